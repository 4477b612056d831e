// Grids whose answers are known from elsewhere.
#pragma once

#include <string>

namespace test {

/// The example of Wikipedia's article and of LeetCode 37.
inline const std::string classic =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
inline const std::string classic_solution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// The Huawei judge's grid, which has four solutions.
inline const std::string huawei =
    "726904051080607432341085009052468007037000680090003010000000000900021500800300000";
inline const std::string huawei_smallest =
    "726934851589617432341285769152468397437192685698573214213756948964821573875349126";

/// From Norvig's "Solving Every Sudoku Puzzle". No givens clash, yet it has no solution.
inline const std::string impossible =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

inline const std::string empty(81, '.');
/// The first of all full grids in reading order.
inline const std::string empty_smallest =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

inline const std::string clashing = "5.....5" + std::string(74, '.');

}  // namespace test
