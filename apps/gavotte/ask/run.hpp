#pragma once

#include <support/stopper.hpp>

#include <mutex>

#include "options/search_options.hpp"
#include "shell/exit.hpp"

namespace gavotte::cli {

/// The exit status and the statistics of a run, or of a part of one.
struct Tally {
    Exit exit = Exit::answered;
    Count solutions{};
    std::uint64_t nodes = 0;

    void add(Exit other) { exit = worse(exit, other); }
    void add(const Tally& other);
    /// A search that was stopped makes the exit status `stopped`.
    void add(const Total& total);
};

/// One run of a searching command, from its start to its exit status.
class Run {
public:
    explicit Run(SearchOptions options, const std::optional<RemoteWorkers>& remote_workers = {});

    /// Requests a stop at the time limit or on a signal.
    const Stopper& stopper() const { return stopper_; }

    const SearchOptions& options() const { return options_; }
    unsigned threads() const { return threads_; }
    bool is_under_mpi() const { return is_under_mpi_; }
    /// The library's settings for a search that starts now.
    Settings settings() const;

    /// Any thread may tell it what a method has achieved.
    void note(const MethodReport& report) const;
    /// Whether some method has a solution of the first problem that --any would have given.
    bool has_spare_solution() const;

    /// Prints the statistics, if they were asked for, and returns the exit status.
    /// `engine` is the one that was used, if that says more than the option does.
    Exit finish(const Tally& tally, std::optional<EngineChoice> engine = {}) const;

private:
    SearchOptions options_;
    Stopper::Clock::time_point start_ = Stopper::Clock::now();
    Stopper stopper_;
    bool is_under_mpi_;
    RemoteWorkers remote_workers_;
    unsigned threads_;

    mutable std::mutex mutex_;              // it protects these two
    mutable std::string_view last_method_;  // to answer
    mutable bool has_spare_solution_ = false;
};

}  // namespace gavotte::cli
