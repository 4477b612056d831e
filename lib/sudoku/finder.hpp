#pragma once

#include <gavotte/sudoku.hpp>
#include <support/stopper.hpp>

#include <limits>

namespace gavotte::sudoku {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// What a search is to find out about each puzzle.
struct Wanted {
    std::uint64_t limit;  // of solutions
    bool example = true;
};

/// What a search found out about one puzzle.
struct Finding {
    std::uint64_t solutions = 0;
    std::uint64_t nodes = 0;
    bool stopped = false;
    Grid example;  // any solution, if there is one and it is wanted
};

/// Answers the one basic question: up to N solutions of each puzzle. Solving, counting and setting
/// are all built on it, so that they are written once for all engines and rules.
class Finder {
public:
    /// The settings must outlive it.
    Finder(const Settings& settings, Stopper stopper);

    /// On one thread.
    std::vector<Finding> find(std::span<const Grid> puzzles, Wanted wanted) const;

    bool suits_lanes(const Grid& puzzle) const {
        return has_lanes_ && puzzle.side() == 9 && !puzzle.has_pencil_marks();
    }
    Finding find_by_encoding(const Grid& puzzle, Wanted wanted, unsigned threads) const;
    /// For a search of the encoding that starts now.
    gavotte::Settings search_settings(std::uint64_t limit, unsigned threads) const;

    const Settings& settings() const { return settings_; }
    const Stopper& stopper() const { return stopper_; }

private:
    const Settings& settings_;
    Stopper stopper_;
    bool has_lanes_;
};

/// Cuts a batch into shares, and calls `work(first, size)` for each, on up to `threads` threads.
void for_each_share(std::size_t puzzles, unsigned threads,
                    const std::function<void(std::size_t, std::size_t)>& work);

}  // namespace gavotte::sudoku
