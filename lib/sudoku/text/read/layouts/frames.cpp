#include "frames.hpp"

#include <support/concat.hpp>
#include <support/spreadsheet.hpp>

#include <numeric>

#include "read/regions.hpp"
#include "row.hpp"

namespace gavotte::sudoku {
namespace {

std::string_view label_of(std::string_view text) {
    constexpr std::size_t longest = 16;
    const std::size_t sign = text.substr(0, longest).find_first_of(":=");
    return text.substr(0, sign != std::string_view::npos ? sign + 1 : text.find_first_of(" \t|"));
}

/// Where spaces are the blanks, a row needs the bars at its ends to show how wide it is.
void add_outer_bars(std::vector<std::string>& rows) {
    const auto is_row = [](const std::string& text) {
        return Row({text, 0}).kind() != Row::Kind::rule;
    };
    const std::string first = rows[0];
    const std::size_t bar = first.find('|');
    if (bar == std::string::npos || trim(first).starts_with('|')) return;
    const std::size_t width = (std::ranges::count(first, '|') + 1) * (bar + 1) - 1;
    for (std::string& row : rows)
        if (is_row(row) && row.size() <= width)
            row = concat('|', row, std::string(width - row.size(), ' '), '|');
}

}  // namespace

std::vector<std::string> without_labels(Lines& lines, std::size_t ahead) {
    Fields labels;
    std::vector<std::string> rows;
    std::size_t side = 0;
    for (;
         (side == 0 || labels.size() < side) && rows.size() < 3 * largest_side && lines.peek(ahead);
         ++ahead) {
        const std::string_view text = trim(lines.peek(ahead)->text);
        if (!labels.empty() && std::ranges::none_of(text, is_alphanumeric) &&
            text.find('.') == std::string_view::npos) {
            rows.emplace_back(text);
            continue;
        }
        labels.push_back(label_of(text));
        if (labels.back().size() == text.size() || !are_labels(labels)) return {};
        const std::string_view rest = text.substr(labels.back().size());
        rows.emplace_back(rest.substr(0, rest.find_last_not_of(";,") + 1));
        if (side != 0) continue;
        std::vector<std::string> framed{rows[0]};
        add_outer_bars(framed);
        side = Row({framed[0], 0}).width();
        // A plain row may start with 1 too, and then the rest is a cell short.
        const bool is_usual =
            side == 4 || side == 6 || side == 9 || side == 12 || side == 16 || side == 25;
        if (!is_usual) return {};
    }
    if (side == 0 || labels.size() < side) return {};
    add_outer_bars(rows);
    return rows;
}

void read_walls(std::span<const std::string_view> lines, ParsedPuzzle& parsed) {
    const auto side = static_cast<std::size_t>(parsed.grid.side());
    if (!parsed.error.empty() || side < 4 || lines.size() != 2 * side - 1) return;
    std::vector<std::size_t> posts;
    for (std::size_t at = lines[1].find('+'); at != std::string_view::npos;
         at = lines[1].find('+', at + 1))
        posts.push_back(at);
    if (posts.size() != side + 1) return;
    const auto is_open = [&](std::size_t line, std::size_t at) {
        return at < lines[line].size() && lines[line][at] == ' ';
    };

    // Each cell starts as a region of its own, and an opening in a wall joins two.
    std::vector<std::size_t> regions(side * side);
    std::iota(regions.begin(), regions.end(), 0);
    const auto join = [&](std::size_t a, std::size_t b) {
        std::ranges::replace(regions, std::size_t{regions[a]}, std::size_t{regions[b]});
    };
    bool joins_rows = false;
    for (std::size_t cell = 0; cell < regions.size(); ++cell) {
        const std::size_t row = cell / side, column = cell % side;
        if (column > 0 && is_open(2 * row, posts[column])) join(cell, cell - 1);
        if (row == 0 || !is_open(2 * row - 1, (posts[column] + posts[column + 1]) / 2)) continue;
        join(cell, cell - side);
        joins_rows = true;
    }
    const std::size_t first_size = std::ranges::count(regions, regions[0]);
    if (!joins_rows || first_size == 1) return;
    std::vector<std::string> names;
    names.reserve(regions.size());
    for (const std::size_t region : regions)
        names.push_back(cell_name(static_cast<int>(region), parsed.grid.side()));
    parsed.edit_extras().rules.box_height = 0;
    read_regions(Fields(names.begin(), names.end()), parsed);
}

}  // namespace gavotte::sudoku
