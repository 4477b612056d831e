// Tools for those who set puzzles. They take any size and any rules, unless they say otherwise.
#pragma once

#include <gavotte/sudoku.hpp>

namespace gavotte::sudoku {

/// A puzzle that a tool has worked on.
struct Revision {
    /// That of the puzzle as it was given: `unique`, `several`, `none` or `stopped`.
    Verdict verdict = Verdict::stopped;
    Grid grid{};
};

/// The puzzle, with every digit struck out of a blank cell that no solution has there. After `none`
/// and `stopped`, it is unchanged.
Revision candidates(const Grid& puzzle, const Settings& settings = {});

/// Takes away each given, in reading order, that the solution stays unique without. A puzzle that
/// is not `unique` is unchanged.
Revision minimise(const Grid& puzzle, const Settings& settings = {});
std::vector<Revision> minimise(std::span<const Grid> puzzles, const Settings& settings = {});

/// What repair() gives.
struct Repairs {
    /// That of the puzzle as it was given, or `stopped` if the list may lack some.
    Verdict verdict = Verdict::stopped;
    /// What one cell could hold in place of its given. A digit of 0 is a blank.
    std::vector<Candidate> found{};
};

/// Each change or removal of one given that leaves exactly one solution, by cell and then by digit.
/// The givens may clash. A puzzle that is `unique` needs none, and gets none.
Repairs repair(const Grid& puzzle, const Settings& settings = {});

/// What diagnose() gives.
struct Diagnosis {
    Verdict verdict = Verdict::stopped;
    /// After `several`: "solutions differ in r1c2 r1c5 r3c2 r3c5". After `none`, if the cause is
    /// plain: "r1c9 has no candidate left", or what find_clash() says. Otherwise it is empty.
    std::string cause{};
    /// After `several`: all the cells in which those two solutions differ.
    std::vector<Clue::Cell> cells{};
};

/// Why a puzzle does not have exactly one solution.
Diagnosis diagnose(const Grid& puzzle, const Settings& settings = {});

/// The minlex form: of all the puzzles that come from this one by transposing, by reordering bands,
/// stacks and the lines within them, and by renaming digits, the smallest in reading order. Throws
/// std::invalid_argument unless it is 9×9, with no pencil marks and no givens that clash.
Grid canonical(const Grid& puzzle);

}  // namespace gavotte::sudoku
