// What online judges read and want written.
#pragma once

#include <sudoku_text/parsed_puzzle.hpp>

namespace gavotte::sudoku {

struct Judge {
    std::string_view name, title;
    Format format;
    /// 0 if each case starts with the side of its boxes.
    int side = 9;
    std::string_view symbols{};
    /// Before each answer, with its number for "{}"; between answers; and after each.
    std::string_view heading{}, between{}, after{};
    /// What stands in place of a grid, if the judge has words for these.
    std::string_view if_none{}, if_several{};
    /// It takes only the smallest of several solutions.
    bool wants_smallest = false;
    /// It wants only the sum of the numbers that the first three cells of each solution make.
    bool wants_sum = false;
    /// Other names for it, with spaces between them.
    std::string_view aliases{};

    bool has_words_for(Verdict verdict) const {
        return (verdict == Verdict::none && !if_none.empty()) ||
               (verdict == Verdict::several && !if_several.empty());
    }
    /// What a solution adds to that sum.
    static int term_of(const Grid& solution) {
        return 100 * solution(0, 0) + 10 * solution(0, 1) + solution(0, 2);
    }
};

inline constexpr std::string_view sixteen_letters = "ABCDEFGHIJKLMNOP";

// clang-format off
inline constexpr auto judges = std::to_array<Judge>({
    {.name = "huawei", .title = "Huawei OJ, Nowcoder HJ44, Luogu P1784, Baekjoon 2580",
     .format = Format::spaced, .after = "\n", .aliases = "nowcoder hj44 luogu-p1784 boj2580"},
    {.name = "leetcode", .title = "LeetCode 37", .format = Format::leetcode},
    {.name = "poj2676", .title = "POJ 2676", .format = Format::grid},
    {.name = "poj2918", .title = "POJ 2918, Baekjoon 7517",
     .format = Format::grid, .heading = "Scenario #{}:\n", .after = "\n", .aliases = "boj7517"},
    {.name = "poj3074", .title = "POJ 3074", .format = Format::line},
    {.name = "poj3076", .title = "POJ 3076",
     .format = Format::grid, .side = 16, .symbols = sixteen_letters, .between = "\n"},
    {.name = "uva1309", .title = "UVa 1309",
     .format = Format::grid, .side = 16, .symbols = sixteen_letters, .between = "\n"},
    {.name = "spoj-sudoku", .title = "SPOJ SUDOKU",
     .format = Format::grid, .side = 16, .symbols = sixteen_letters, .between = "\n"},
    {.name = "hdu1426", .title = "HDU 1426", .format = Format::spaced, .between = "\n"},
    {.name = "hdu3111", .title = "HDU 3111",
     .format = Format::grid, .between = "---\n", .if_none = "impossible"},
    {.name = "boj2239", .title = "Baekjoon 2239", .format = Format::grid, .wants_smallest = true},
    {.name = "uva989", .title = "UVa 989", .format = Format::spaced, .side = 0,
     .between = "\n", .if_none = "NO SOLUTION", .wants_smallest = true},
    {.name = "kattis-sudokunique", .title = "Kattis Sudokunique", .format = Format::spaced,
     .between = "\n", .if_none = "Find another job", .if_several = "Non-unique"},
    {.name = "euler96", .title = "Project Euler 96", .format = Format::line, .wants_sum = true},
});
// clang-format on

}  // namespace gavotte::sudoku
