// 81 cells on one line, perhaps with a tail:   53..7....6..195...(and so on) ED=1.2/1.2/1.2
#include <bit>
#include <cstring>

#include "cells.hpp"
#include "layouts.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view tail_marks = " \t,;:|#";

/// A first field that is shorter than this is a row, or no puzzle at all.
constexpr std::size_t shortest = 20;

// Big files are made of such lines, so they are read sixteen cells at a time.
bool read_well_formed(std::string_view text, Grid& grid) {
    constexpr std::size_t size = 81;
    if (text.size() < size) return false;
    if (text.size() > size && tail_marks.find(text[size]) == std::string_view::npos) return false;
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    Bytes wrong{};
    for (const int start : {0, 16, 32, 48, 64, 65}) {
        Bytes marks;
        std::memcpy(&marks, &text[start], sizeof marks);
        const Bytes digits = (marks - '0') & Bytes(marks != '.');
        std::memcpy(&grid.cells()[start], &digits, sizeof digits);
        wrong |= Bytes(digits > 9);
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(wrong);
    return (halves[0] | halves[1]) == 0;
}

}  // namespace

bool read_one_line(Lines& lines, Record& record) {
    const std::string_view text = trim(lines.peek()->text);
    if (!read_well_formed(text, record.grid)) {
        const std::string_view field = text.substr(0, text.find_first_of(tail_marks));
        if (field.size() < shortest || !looks_like_cells(field)) return false;
        record.error = read_cells(marks_of(field), record.grid.cells(), "the line");
    }
    record.format = Format::line;
    lines.skip();
    return true;
}

}  // namespace gavotte::sudoku
