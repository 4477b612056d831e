#pragma once

#include <support/stopper.hpp>

#include "exit.hpp"
#include "search_options.hpp"

namespace gavotte::cli {

/// What a run, or a part of one, has come to.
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
    explicit Run(const SearchOptions& options, const std::optional<Crew>& crew = {});

    /// Requests a stop at the time limit or on a signal.
    const Stopper& stopper() const { return stopper_; }

    const SearchOptions& options() const { return options_; }
    /// The library's settings for a search that starts now.
    Settings settings() const;

    /// Prints the statistics, if they were asked for, and returns the exit status.
    /// `engine` is the one that was used, if that says more than the option does.
    Exit finish(const Tally& tally, std::string_view engine = "") const;

private:
    SearchOptions options_;
    Stopper::Clock::time_point start_ = Stopper::Clock::now();
    Stopper stopper_;
    Crew crew_;
};

/// "12", or "at least 12".
std::string count_text(const Total& total);

/// The members of a JSON object that tells a count.
std::string count_members(const Total& total);

}  // namespace gavotte::cli
