#pragma once

#include <atomic>
#include <chrono>
#include <string>
#include <thread>

namespace gavotte::cli {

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
    // A search that is resumed does not start from nothing.
    std::atomic<std::uint64_t> first_done_ = 0;
    std::atomic<double> first_fraction_ = 0;
    std::atomic<Clock::time_point> first_time_{Clock::now()};
    std::jthread painter_;
};

/// "40 s", "12 min", "3.5 days"
std::string duration_text(double seconds);
/// "950", "12.3k", "4.1M"
std::string rounded_text(double number);

}  // namespace gavotte::cli
