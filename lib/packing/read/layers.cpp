// Layers that stand side by side, as `pack` prints them.
#include <support/text.hpp>

#include <utility>

#include "pictures.hpp"

namespace gavotte::packing {
namespace {

using Blocks = std::vector<std::string_view>;

Blocks between_bars(std::string_view text) {
    Blocks blocks;
    for (std::size_t bar = text.find('|'); bar != std::string_view::npos; bar = text.find('|')) {
        blocks.push_back(text.substr(0, bar));
        text.remove_prefix(bar + (text.substr(bar).starts_with("| ") ? 2 : 1));
    }
    blocks.push_back(text);
    return blocks;
}

/// None, unless they are equally wide, and wider than one mark.
Blocks between_spaces(std::string_view text) {
    Blocks blocks;
    for (text = trim(text); !text.empty(); text = trim(text.substr(blocks.back().size())))
        blocks.push_back(text.substr(0, text.find("  ")));
    const auto is_as_wide = [&](std::string_view block) {
        return block.size() == blocks[0].size() && block.size() > 1;
    };
    return std::ranges::all_of(blocks, is_as_wide) ? blocks : Blocks();
}

/// Each row has a block for each layer.
std::vector<TextLine> stacked(TextLines rows, std::span<const Blocks> blocks) {
    std::vector<TextLine> lines;
    for (std::size_t layer = 0; layer < blocks[0].size(); ++layer) {
        if (layer > 0) lines.push_back({"", rows[0].number});
        for (std::size_t row = 0; row < rows.size(); ++row)
            lines.push_back({std::string(blocks[row][layer]), rows[row].number});
    }
    return lines;
}

}  // namespace

std::vector<TextLine> with_layers_stacked(TextLines lines, bool is_surely_solid) {
    std::vector<TextLine> rows(lines.begin(), lines.end());
    while (!rows.empty() && is_empty(rows.back())) rows.pop_back();
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, is_empty));
    const std::string marks = marks_in(rows);
    const bool has_bars = marks.find('|') != std::string::npos;
    const bool is_lettered =
        rows.size() > 1 && marks.size() > 1 && std::ranges::all_of(marks, is_alphanumeric);
    if (rows.empty() || (!has_bars && !is_lettered && !is_surely_solid)) return rows;

    std::vector<Blocks> blocks;
    for (const TextLine& row : rows) {
        blocks.push_back(has_bars ? between_bars(row.text) : between_spaces(row.text));
        if (blocks.back().size() < 2 || blocks.back().size() != blocks[0].size() ||
            (!has_bars && blocks.back()[0].size() != blocks[0][0].size()))
            return rows;
    }
    // Then the bars are a frame.
    if (std::ranges::all_of(blocks, [](const Blocks& row) { return trim(row[0]).empty(); }))
        return rows;

    for (Blocks& row : blocks)
        for (std::string_view& block : row)
            block = trim(block).empty() ? "." : block.substr(0, block.find_last_not_of(' ') + 1);
    return stacked(rows, blocks);
}

std::vector<TextLine> with_layers_of_board_stacked(TextLines rows, const Board& board) {
    const Point last = high_corner(places_of(board));
    const std::size_t width = last.column + 1, pitch = width + 2;
    std::size_t layers = 1;
    bool fits = board.grid == Grid::square && std::ssize(rows) <= last.row + 1;
    for (const TextLine& row : rows) {
        layers = std::max(layers, row.text.size() / pitch + 1);
        for (std::size_t at = 0; at < row.text.size(); ++at)
            fits &= at % pitch < width || row.text[at] == ' ';
    }
    if (!fits || layers == 1 || std::cmp_greater(layers, last.layer + 1))
        return with_layers_stacked(rows, true);

    std::vector<Blocks> blocks;
    for (const TextLine& row : rows) {
        const std::string_view text = row.text;
        Blocks& own = blocks.emplace_back(layers, " ");
        for (std::size_t from = 0; from < text.size(); from += pitch)
            own[from / pitch] = text.substr(from, width);
    }
    return stacked(rows, blocks);
}

}  // namespace gavotte::packing
