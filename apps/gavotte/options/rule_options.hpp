// The options that `sudoku` and `generate` share.
#pragma once

#include <gavotte/sudoku_generator.hpp>
#include <sudoku_text/reader.hpp>

#include "arguments.hpp"

namespace gavotte::cli {

struct RuleOptions {
    sudoku::Rules rules;
    sudoku::Expected expected;
    /// Only for making puzzles.
    bool is_killer = false;
};

/// Some flags, followed by --to, --variant, --box, --regions and --symbols.
std::vector<FlagUse> with_rule_flags(std::vector<FlagUse> flags);
RuleOptions read_rule_options(const Arguments& arguments);
/// The value of --to.
std::optional<OutputFormat> read_sudoku_format(const Arguments& arguments);

}  // namespace gavotte::cli
