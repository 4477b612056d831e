#pragma once

#include <chrono>

namespace gavotte {

/// Runs an action no more than ten times a second, for reports of progress.
class Throttle {
public:
    /// Does nothing if the last action ended less than a tenth of a second ago.
    void run(const auto& action) {
        if (Clock::now() - last_ < std::chrono::milliseconds(100)) return;
        action();
        last_ = Clock::now();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point last_{};
};

}  // namespace gavotte
