// What the layouts have in common: the marks that stand for cells.
#pragma once

#include <support/text.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace gavotte::sudoku {

constexpr bool is_blank(char mark) {
    return std::string_view(".0-_*xX?").find(mark) != std::string_view::npos;
}
constexpr bool is_cell(char mark) { return is_digit(mark) || is_blank(mark); }

/// Whether the text is meant as cells, though it may hold a slip: most of its marks are cells.
bool looks_like_cells(std::string_view text);

/// Reads one field into each cell. Returns what is wrong, or nothing; `what` names the whole.
std::string read_cells(std::span<const std::string_view> fields, std::span<std::uint8_t> cells,
                       std::string_view what);

/// The characters of a text that are not spaces.
std::vector<std::string_view> marks_of(std::string_view text);

}  // namespace gavotte::sudoku
