#include "rule_options.hpp"

#include <sudoku/named_rules.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <cmath>

#include "shell/input.hpp"

namespace gavotte::cli {
namespace {

/// Each is "killer", or a rule that has no cells.
void read_variants(std::string_view names, RuleOptions& options) {
    std::vector<Named<const sudoku::NamedRule*>> known{{"killer", nullptr}};
    for (const sudoku::NamedRule& rule : sudoku::named_rules())
        if (rule.cells.most == 0) known.push_back({rule.name, &rule});
    for (const std::string_view name : split_at(names, ", ")) {
        const sudoku::NamedRule* const rule =
            Arguments::row_named(Flag::variant, name, known).value;
        if (rule == nullptr)
            options.is_killer = true;
        else
            add_clue(options.rules, sudoku::Clue(rule->name));
    }
}

std::pair<int, int> read_box(std::string_view text) {
    const std::vector<std::string_view> parts = split_at(text, "xX");
    const int height = parts.size() == 2 ? to_number<std::uint8_t>(parts[0]).value_or(0) : 0;
    const int width = parts.size() == 2 ? to_number<std::uint8_t>(parts[1]).value_or(0) : 0;
    if (height * width >= 1 && height * width <= sudoku::largest_side) return {height, width};
    refuse_usage("--box needs rows and columns, such as 2x3, with at most 36 cells, not " +
                 in_quotes(text));
}

void check_symbols(const std::string& symbols) {
    if (!sudoku::are_symbols(symbols))
        refuse_usage("--symbols needs a different letter or digit for each value, not ",
                     in_quotes(symbols));
    if (symbols.empty()) refuse_usage("--symbols needs some symbols, such as 0123456789ABCDEF");
}

}  // namespace

std::vector<FlagUse> with_rule_flags(std::vector<FlagUse> flags) {
    flags.insert(
        flags.end(),
        {{Flag::to, "FORMAT", "line grid spaced pretty leetcode csv json svg or html"},
         {Flag::variant, "A,B", "diagonal, windoku, anti-knight, anti-king and more", common, true},
         {Flag::box, "RxC", "the rows and columns of a box", rare},
         {Flag::regions, "FILE", "jigsaw regions: a label for each cell", rare},
         {Flag::symbols, "TEXT", "a character for each digit: 0123456789ABCDEF", rare}});
    return flags;
}

RuleOptions read_rule_options(const Arguments& arguments) {
    RuleOptions options;
    std::string_view sized_by;
    const auto set_side = [&](std::string_view flag, int side) {
        if (!sized_by.empty() && side != options.expected.side)
            refuse_usage(sized_by, " gives a side of ", options.expected.side, ", but ", flag,
                         " one of ", side);
        sized_by = flag;
        options.expected.side = side;
    };
    read_variants(arguments.text(Flag::variant).value_or(""), options);
    if (const auto box = arguments.text(Flag::box)) {
        const auto [height, width] = read_box(*box);
        options.rules.box_height = height;
        set_side("--box", height * width);
    }
    if (const auto path = arguments.text(Flag::regions)) {
        options.rules.regions = read_lines(*path, {}, sudoku::longest_line, [](Lines& lines) {
            return sudoku::read_regions(lines);
        });
        set_side("--regions", static_cast<int>(std::sqrt(options.rules.regions.size())));
    }
    if (const auto symbols = arguments.text(Flag::symbols)) {
        check_symbols(options.expected.symbols = *symbols);
        set_side("--symbols", static_cast<int>(symbols->size()));
    }
    return options;
}

std::optional<OutputFormat> read_sudoku_format(const Arguments& arguments) {
    using enum OutputFormat;
    return arguments.format({line, grid, spaced, pretty, leetcode, csv, json, svg, booklet});
}

}  // namespace gavotte::cli
