#include "variants.hpp"

#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include "read/data/rule_keys.hpp"

namespace gavotte::sudoku {
namespace {

struct StringFormat {
    bool (*matches)(std::string_view);
    Variant (*read)(std::string_view);
};

constexpr auto string_formats = std::to_array<StringFormat>({{is_link, read_link},
                                                             {is_iss_string, read_iss},
                                                             {is_killer_string, read_killer_string},
                                                             {is_solo_id, read_solo_id}});

const StringFormat* format_of(std::string_view text) {
    for (const StringFormat& format : string_formats)
        if (format.matches(text)) return &format;
    return nullptr;
}

}  // namespace

void Variant::add_diagonal(bool rises) {
    const Clue own(rises ? "rising-diagonal" : "falling-diagonal"),
        other(rises ? "falling-diagonal" : "rising-diagonal");
    rules.diagonal |= std::erase(rules.clues, other) > 0;
    if (!rules.diagonal) add_clue(rules, own);
}

void Variant::add_regions(std::span<const int> labels, bool keeps_boxes) {
    const int side = grid.side();
    std::vector<int> known;
    std::vector<std::vector<Clue::Cell>> regions;
    std::vector<std::uint8_t> numbers;
    for (int cell = 0; cell < side * side; ++cell) {
        if (labels[cell] == no_region) continue;
        numbers.push_back(std::ranges::find(known, labels[cell]) - known.begin());
        if (numbers.back() == known.size()) {
            known.push_back(labels[cell]);
            regions.emplace_back();
        }
        regions[numbers.back()].push_back({cell / side, cell % side});
    }
    for (const std::vector<Clue::Cell>& cells : regions)
        if (std::ssize(cells) != side)
            refuse("the region at ", cell_name(cells[0]), " has ", counted(cells.size(), "cell"),
                   ", but needs ", side);
    if (!keeps_boxes && std::ssize(regions) == side) {
        rules.regions = std::move(numbers);
        return;
    }
    if (!keeps_boxes) rules.box_height = 1;
    for (std::vector<Clue::Cell>& cells : regions) add("region", {}, std::move(cells));
}

// A given that pencil marks rule out stays, and leaves the puzzle with no solution.
void Variant::allow(Clue::Cell cell, DigitSet digits) {
    if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= grid.side())
        refuse("the grid has no ", cell_name(cell));
    if (is_single(digits) && grid(cell.row, cell.column) == 0)
        grid(cell.row, cell.column) = lowest_digit(digits);
    if (only(grid(cell.row, cell.column)) == digits && digits != 0) return;
    for (int digit = 1; digit <= grid.side(); ++digit)
        if ((digits & only(digit)) == 0) grid.strike_out(cell.row, cell.column, digit);
}

std::vector<Clue::Cell> Variant::line_from(Clue::Cell outside,
                                           std::optional<Clue::Cell> step) const {
    const int side = grid.side();
    const auto inwards = [&](int at) { return at < 0 ? 1 : at >= side ? -1 : 0; };
    const auto [down, right] =
        step.value_or(Clue::Cell{inwards(outside.row), inwards(outside.column)});
    std::vector<Clue::Cell> cells;
    for (Clue::Cell cell{outside.row + down, outside.column + right};
         (step || (down == 0) != (right == 0)) && inwards(cell.row) == 0 &&
         inwards(cell.column) == 0;
         cell = {cell.row + down, cell.column + right})
        cells.push_back(cell);
    if (cells.empty())
        refuse("the clue at ", cell_name(outside), " does not point into the grid from outside");
    return cells;
}

Grid grid_of_side(int side) {
    if (side < 1 || side > largest_side)
        refuse("the size must be from 1 to ", largest_side, ", not ", side);
    return Grid(side);
}

int number_in(std::string_view text, std::string_view what) {
    if (const std::optional<int> number = to_number<int>(trim(text))) return *number;
    refuse(what, " must be a whole number, not ", in_quotes(text));
}

void refuse_rule(std::string_view name) { refuse(lacking_rule(name)); }

bool is_variant_string(std::string_view text) { return format_of(text) != nullptr; }

void read_variant_string(std::string_view text, const ReadContext& context, ParsedPuzzle& parsed) {
    take_variant([&] { return format_of(text)->read(text); }, context, parsed);
}

void take_variant(const std::function<Variant()>& read, const ReadContext& context,
                  ParsedPuzzle& parsed) {
    parsed.format = Format::line;
    try {
        Variant variant = read();
        const int side = variant.grid.side();
        const Expected& expected = context.expected;
        if (expected.side != 0 && expected.side != side)
            refuse("the puzzle has a side of ", side, ", not ", expected.side);
        // In these formats, a grid of prime side simply has no boxes.
        if (variant.rules.regions.empty() && box_height(side, variant.rules) == 1)
            variant.rules.box_height = 1;
        parsed.grid = std::move(variant.grid);
        const std::string_view symbols = !expected.symbols.empty() ? expected.symbols
                                         : side <= 9               ? usual_symbols(side)
                                                                   : "";
        parsed.extras =
            std::make_shared<Extras>(Extras{std::string(symbols), std::move(variant.rules)});
        for (const std::string& note : variant.notes) context.note(parsed.line, note);
    } catch (const std::invalid_argument& error) {
        parsed.error = error.what();
    }
}

}  // namespace gavotte::sudoku
