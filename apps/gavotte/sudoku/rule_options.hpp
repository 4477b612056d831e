// The options that `sudoku` and `generate` share.
#pragma once

#include <gavotte/sudoku_generator.hpp>
#include <sudoku_text/reader.hpp>

#include "shell/arguments.hpp"

namespace gavotte::cli {

inline constexpr auto grid_formats = std::to_array<Named<sudoku::Format>>({
    {"line", sudoku::Format::line},
    {"grid", sudoku::Format::grid},
    {"spaced", sudoku::Format::spaced},
    {"pretty", sudoku::Format::pretty},
    {"leetcode", sudoku::Format::leetcode},
    {"csv", sudoku::Format::csv},
    {"json", sudoku::Format::json},
});

/// In the order of their values.
inline constexpr auto difficulties = std::to_array<Named<sudoku::Difficulty>>({
    {"easy", sudoku::Difficulty::easy},
    {"medium", sudoku::Difficulty::medium},
    {"hard", sudoku::Difficulty::hard},
    {"expert", sudoku::Difficulty::expert},
});

/// The member of a JSON object that rates a puzzle, with a comma before it.
std::string difficulty_member(const sudoku::Grid& puzzle, const sudoku::Rules& rules);

struct RuleOptions {
    sudoku::Rules rules;
    sudoku::Expected expected;
};

/// Some flags, followed by --to, --variant, --box, --regions and --symbols.
std::vector<Flag> with_rule_flags(std::vector<Flag> flags);
RuleOptions read_rule_options(const Arguments& arguments);

/// Why the rules make no Sudoku of this side, or nothing.
std::string misfit(int side, const sudoku::Rules& rules);

}  // namespace gavotte::cli
