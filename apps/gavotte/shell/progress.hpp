#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

namespace gavotte::cli {

/// "[#####...............]", for a fraction from 0 to 1.
std::string bar_text(double fraction);

/// A bar on standard error for work that has lasted a second, if that is a terminal.
class ProgressBar {
public:
    /// `noun` is what it counts: "puzzle".
    ProgressBar(std::string_view noun, bool quiet);

    /// Any thread may call it. `fraction` is 0 if it is not known.
    void update(std::uint64_t done, double fraction);

private:
    using Clock = std::chrono::steady_clock;

    void draw(const std::stop_token& stop);

    std::string_view noun_;
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> has_begun_ = false;
    // The rate is measured from the first update, since a resumed search does not start at zero.
    std::atomic<std::uint64_t> first_done_ = 0;
    std::atomic<double> first_fraction_ = 0;
    std::atomic<Clock::time_point> first_time_{Clock::now()};
    std::jthread drawer_;
};

}  // namespace gavotte::cli
