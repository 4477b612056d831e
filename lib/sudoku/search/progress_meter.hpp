#pragma once

#include <gavotte/sudoku.hpp>
#include <support/stopper.hpp>
#include <support/throttle.hpp>

#include <atomic>
#include <thread>

namespace gavotte::sudoku {

/// Adds up the work of all the threads of one public call, and tells Settings::on_progress.
class ProgressMeter {
public:
    /// The settings must outlive it.
    explicit ProgressMeter(const Settings& settings)
        : on_progress_(settings.on_progress), stopper_(settings.stop, settings.time_limit) {
        if (!on_progress_) return;
        stop_ = {};
        pass_on_.emplace(settings.stop, [this] { stop_.request_stop(); });
        stopper_ = {stop_.get_token(), settings.time_limit};
    }

    bool is_watched() const { return on_progress_ != nullptr; }
    /// It follows the settings, and also ends the other threads' work if `on_progress` throws.
    const Stopper& stopper() const { return stopper_; }

    /// Any thread may call these.
    void add(std::uint64_t solutions, std::uint64_t nodes) {
        if (!is_watched()) return;
        solutions_ += solutions;
        nodes_ += nodes;
        report();
    }
    void report() {
        if (is_watched() && std::this_thread::get_id() == caller_)
            throttle_.run([this] { tell(); });
    }

    /// A puzzle that has added so many solutions is about to be counted again, up to a limit that
    /// its threads may overshoot. The reported total neither falls nor includes the overshoot.
    void recount(std::uint64_t solutions, std::uint64_t limit) {
        const std::uint64_t others = std::min(solutions_.load(), most_) - solutions;
        solutions_ = others;
        most_ = others + std::min(limit, UINT64_MAX - others);
    }

private:
    void tell() {
        reported_ = std::clamp(solutions_.load(), reported_, std::max(reported_, most_));
        try {
            on_progress_({reported_, false, Outcome::stopped, nodes_});
        } catch (...) {
            stop_.request_stop();
            throw;
        }
    }

    const std::function<void(const Total&)>& on_progress_;
    Stopper stopper_;
    std::stop_source stop_{std::nostopstate};
    std::optional<std::stop_callback<std::function<void()>>> pass_on_;
    std::atomic<std::uint64_t> solutions_ = 0, nodes_ = 0;

    // Only the caller's thread uses these.
    std::thread::id caller_ = std::this_thread::get_id();
    Throttle throttle_;
    std::uint64_t reported_ = 0, most_ = UINT64_MAX;
};

}  // namespace gavotte::sudoku
