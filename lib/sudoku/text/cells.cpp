#include "cells.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include <algorithm>

namespace gavotte::sudoku {

bool looks_like_cells(std::string_view text) {
    const auto marks = std::ssize(text) - std::ranges::count_if(text, is_space);
    return 3 * std::ranges::count_if(text, is_cell) > 2 * marks;
}

std::string read_cells(std::span<const std::string_view> fields, std::span<std::uint8_t> cells,
                       std::string_view what) {
    for (std::size_t i = 0; i < fields.size(); ++i) {
        if (fields[i].size() != 1 || !is_cell(fields[i][0]))
            return concat("cell ", i + 1, " of ", what, " is ", in_quotes(fields[i]),
                          "; use 1 to 9, and 0 or . for a blank");
        if (i < cells.size()) cells[i] = is_blank(fields[i][0]) ? 0 : fields[i][0] - '0';
    }
    if (fields.size() == cells.size()) return "";
    return concat(what, " has ", counted(fields.size(), "cell"), ", but needs ", cells.size());
}

std::vector<std::string_view> marks_of(std::string_view text) {
    std::vector<std::string_view> marks;
    marks.reserve(text.size());
    while (!text.empty()) {
        const std::string_view mark = first_character(text);
        if (!is_space(mark[0])) marks.push_back(mark);
        text.remove_prefix(mark.size());
    }
    return marks;
}

}  // namespace gavotte::sudoku
