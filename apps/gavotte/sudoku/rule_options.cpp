#include "rule_options.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <cmath>
#include <set>

#include "shell/input.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Rules;

constexpr auto variants = std::to_array<Named<bool Rules::*>>({{"diagonal", &Rules::diagonal},
                                                               {"windoku", &Rules::windoku},
                                                               {"anti-knight", &Rules::anti_knight},
                                                               {"anti-king", &Rules::anti_king}});

std::pair<int, int> read_box(std::string_view text) {
    const std::vector<std::string_view> parts = split_at(text, "xX");
    const int height = parts.size() == 2 ? to_number<std::uint8_t>(parts[0]).value_or(0) : 0;
    const int width = parts.size() == 2 ? to_number<std::uint8_t>(parts[1]).value_or(0) : 0;
    if (height * width >= 1 && height * width <= sudoku::largest_side) return {height, width};
    throw std::runtime_error(
        "--box needs rows and columns, such as 2x3, with at most 36 cells, not " + in_quotes(text));
}

void check_symbols(const std::string& symbols) {
    std::set<char> seen;
    for (const char symbol : symbols)
        if (!is_alphanumeric(symbol) || !seen.insert(to_upper(symbol)).second)
            throw std::runtime_error(
                "--symbols needs a different letter or digit for each value, not " +
                in_quotes(symbols));
    if (symbols.empty())
        throw std::runtime_error("--symbols needs some symbols, such as 0123456789ABCDEF");
}

}  // namespace

std::string difficulty_member(const sudoku::Grid& puzzle, const Rules& rules) {
    const auto level = static_cast<std::size_t>(sudoku::difficulty(puzzle, rules));
    return concat(R"(,"difficulty":")", difficulties[level].name, '"');
}

std::vector<Flag> with_rule_flags(std::vector<Flag> flags) {
    flags.insert(
        flags.end(),
        {{"to", "FORMAT", "line, grid, spaced, pretty, leetcode, csv or json"},
         {"variant", "A,B", "diagonal, windoku, anti-knight, anti-king, in any mix", common, true},
         {"box", "RxC", "the rows and columns of a box", rare},
         {"regions", "FILE", "jigsaw regions: a label for each cell", rare},
         {"symbols", "TEXT", "a character for each digit: 0123456789ABCDEF", rare}});
    return flags;
}

RuleOptions read_rule_options(const Arguments& arguments) {
    RuleOptions options;
    std::string_view sized_by;
    const auto set_side = [&](std::string_view flag, int side) {
        if (!sized_by.empty() && side != options.expected.side)
            throw std::runtime_error(concat(sized_by, " gives a side of ", options.expected.side,
                                            ", but ", flag, " one of ", side));
        sized_by = flag;
        options.expected.side = side;
    };
    const std::string names = arguments.text("variant").value_or("");
    for (const std::string_view name : split_at(names, ", "))
        options.rules.*Arguments::row_named("variant", name, variants).value = true;
    if (const auto box = arguments.text("box")) {
        const auto [height, width] = read_box(*box);
        options.rules.box_height = height;
        set_side("--box", height * width);
    }
    if (const auto path = arguments.text("regions")) {
        read_lines(*path, {}, sudoku::longest_line,
                   [&](Lines& lines) { options.rules.regions = sudoku::read_regions(lines); });
        set_side("--regions", static_cast<int>(std::sqrt(options.rules.regions.size())));
    }
    if (const auto symbols = arguments.text("symbols")) {
        check_symbols(options.expected.symbols = *symbols);
        set_side("--symbols", static_cast<int>(symbols->size()));
    }
    return options;
}

std::string misfit(int side, const Rules& rules) {
    if (side > 3 && rules.box_height == 0 && rules.regions.empty() &&
        sudoku::box_height(side, rules) == 1)
        return concat("a grid of side ", side, " has no boxes; give --regions, or --box 1x", side,
                      " for a Latin square");
    try {
        sudoku::Geometry::of(side, rules);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

}  // namespace gavotte::cli
