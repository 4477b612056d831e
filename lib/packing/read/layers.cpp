// Layers that stand side by side, as `pack` prints them.
#include <support/text.hpp>

#include "pictures.hpp"

namespace gavotte::packing {
namespace {

using Blocks = std::vector<std::string_view>;

Blocks between_bars(std::string_view text) {
    Blocks blocks;
    for (std::size_t bar = 0; bar != std::string_view::npos; text.remove_prefix(bar + 1)) {
        blocks.push_back(text.substr(0, bar = text.find('|')));
        if (bar == std::string_view::npos) break;
        if (text.substr(bar + 1).starts_with(' ')) ++bar;
    }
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

    std::vector<TextLine> stacked;
    for (std::size_t layer = 0; layer < blocks[0].size(); ++layer) {
        if (layer > 0) stacked.push_back({"", rows[0].number});
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string_view text = blocks[row][layer];
            stacked.push_back({trim(text).empty()
                                   ? "."
                                   : std::string(text.substr(0, text.find_last_not_of(' ') + 1)),
                               rows[row].number});
        }
    }
    return stacked;
}

}  // namespace gavotte::packing
