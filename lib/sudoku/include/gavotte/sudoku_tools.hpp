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

/// A change of one given. Rows and columns count from 0.
struct Repair {
    int row = 0, column = 0;
    /// What the cell is to hold instead, or 0 for a blank.
    int digit = 0;

    friend bool operator==(const Repair&, const Repair&) = default;
};

/// What repair() gives.
struct Repairs {
    /// That of the puzzle as it was given, or `stopped` if the list may lack some.
    Verdict verdict = Verdict::stopped;
    std::vector<Repair> found{};
};

/// Each change or removal of one given that leaves exactly one solution, by cell and then by digit.
/// The givens may clash.
Repairs repair(const Grid& puzzle, const Settings& settings = {});

/// What diagnose() gives.
struct Diagnosis {
    Verdict verdict = Verdict::stopped;
    /// After `several`: "solutions differ in r1c2 r1c5 r3c2 r3c5". After `none`, if the cause is
    /// plain: "r1c9 has no candidate left", or what find_clash() says. Otherwise it is empty.
    std::string cause{};
};

/// Why a puzzle does not have exactly one solution.
Diagnosis diagnose(const Grid& puzzle, const Settings& settings = {});

/// The minlex form: of all the puzzles that come from this one by transposing, by reordering bands,
/// stacks and the lines within them, and by renaming digits, the smallest in reading order. Throws
/// std::invalid_argument unless it is 9×9, with no pencil marks and no givens that clash.
Grid canonical(const Grid& puzzle);

}  // namespace gavotte::sudoku
