#pragma once

#include <sudoku/geometry.hpp>

#include "lanes/finding.hpp"
#include "progress_meter.hpp"

namespace gavotte::sudoku {

/// Answers the one basic question: up to N solutions of each puzzle. Solving, counting and
/// generating are all built on it, so that they are written once for all engines and rules.
class Finder {
public:
    /// The settings and the meter must outlive it. The meter, if there is one, always gets the
    /// nodes, and gets the solutions when no example is wanted, as in a count.
    Finder(const Settings& settings, Stopper stopper, ProgressMeter* meter = nullptr);
    /// It obeys the settings' own stop, and their time limit from now on.
    explicit Finder(const Settings& settings)
        : Finder(settings, {settings.stop, settings.time_limit}) {}

    /// The solutions of each puzzle, up to the limit.
    std::vector<Finding> count(std::span<const Grid> puzzles, std::uint64_t limit) const;
    /// The same, and the grid of each answer gets an example. Only searches of the encoding use the
    /// threads. With several, the example that is found may differ from run to run.
    std::vector<Finding> find(std::span<const Grid> puzzles, Wanted wanted,
                              std::span<Answer> answers, unsigned threads = 1) const;
    /// Checks the digits of each puzzle, and finds whether it has no solution, one or several. The
    /// grid of the answer is any solution.
    std::vector<Answer> judge(std::span<const Grid> puzzles) const;
    Answer judge(const Grid& puzzle) const { return judge({&puzzle, 1}).front(); }

    /// Counts with no lanes or masks, to any size. It can also give an example.
    Total search_encoding(const Grid& puzzle, std::optional<std::uint64_t> limit, unsigned threads,
                          Grid* example = nullptr) const;

    bool suits_lanes(const Grid& puzzle) const {
        return has_lanes_ && puzzle.side() == 9 && !puzzle.has_pencil_marks();
    }
    /// Without clues, the encoding is better at counting, and keeps the solutions of its seeds.
    bool suits_masks(const Grid& puzzle, std::uint64_t limit) const {
        const Rules& rules = settings_.rules;
        return is_automatic_ && digit_count(puzzle.side(), rules) <= most_digits &&
               (!rules.clues.empty() || (limit <= 2 && !(settings_.any && settings_.seed)));
    }
    /// Cuts a batch into chunks, and calls `work(first, size)` for each, on the settings' threads.
    void for_each_chunk(std::span<const Grid> puzzles,
                        const std::function<void(std::size_t, std::size_t)>& work) const;
    /// For a search of the encoding that starts now.
    gavotte::Settings search_settings(std::optional<std::uint64_t> limit, unsigned threads) const;

    const Settings& settings() const { return settings_; }
    const Stopper& stopper() const { return stopper_; }

private:
    void fill_in(std::span<const Grid> puzzles, Wanted wanted, std::span<Finding> findings,
                 unsigned threads) const;
    void find_by_encoding(const Grid& puzzle, Wanted wanted, Finding& finding,
                          unsigned threads) const;
    void find_by_masks(const Grid& puzzle, Wanted wanted, Finding& finding) const;
    void report(std::string_view method, bool has_answered) const;
    void find_by_lanes(std::span<const Grid> puzzles, Wanted wanted,
                       std::span<Finding> findings) const;

    const Settings& settings_;
    Stopper stopper_;
    ProgressMeter* meter_;  // null if nobody is watching
    bool is_automatic_, has_lanes_;
};

}  // namespace gavotte::sudoku
