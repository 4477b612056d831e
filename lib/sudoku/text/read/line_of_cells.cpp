#include "line_of_cells.hpp"

#include <support/concat.hpp>

#include <bit>
#include <cstring>

#include "regions.hpp"
#include "samurai.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::size_t classic_size = 81, sukaku_size = 729;

/// Nine places for each cell, where place k holds the digit k if that is a candidate.
void read_sukaku(std::string_view field, ParsedPuzzle& parsed) {
    for (int cell = 0; cell < 81; ++cell) {
        const std::string_view places = field.substr(std::size_t{9} * cell, 9);
        std::vector<int> struck;
        for (int digit = 1; digit <= 9; ++digit) {
            if (is_blank(places[digit - 1]))
                struck.push_back(digit);
            else if (places[digit - 1] == '0' + digit)
                parsed.grid.cells()[cell] = digit;
            else
                return fail(parsed, parsed.line,
                            concat("character ", 9 * cell + digit, " of a Sukaku must be ", digit,
                                   " or a blank; if these are nine puzzles, give each a line"));
        }
        if (struck.size() == 8) continue;
        parsed.grid.cells()[cell] = 0;
        for (const int digit : struck) parsed.grid.strike_out(cell / 9, cell % 9, digit);
    }
}

// Big files are made of such lines, so they are read sixteen cells at a time. The last two
// runs overlap.
[[gnu::always_inline]] inline bool read_classic_cells(std::string_view text, Grid& grid) {
    if (text.size() < classic_size ||
        (text.size() > classic_size && !is_separator(text[classic_size])))
        return false;
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    Bytes most{};
    std::uint8_t* const cells = grid.cells().data();
    for (const int start : {0, 16, 32, 48, 64, 65}) {
        Bytes marks;
        std::memcpy(&marks, &text[start], sizeof marks);
        const Bytes digits = (marks - '0') & Bytes(marks != '.');
        std::memcpy(cells + start, &digits, sizeof digits);
        most = most > digits ? most : digits;
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(most > 9);
    if ((halves[0] | halves[1]) == 0) return true;
    std::fill_n(cells, classic_size, 0);
    return false;
}

}  // namespace

bool read_classic_line(std::string_view text, const Expected& expected, ParsedPuzzle& parsed) {
    return allows_classic(expected) && read_classic_cells(text, parsed.grid);
}

bool append_classic_line(std::string_view text, std::vector<Grid>& grids) {
    if (read_classic_cells(text, grids.emplace_back())) return true;
    grids.pop_back();
    return false;
}

void read_line_of_cells(std::string_view field, const Expected& expected, ParsedPuzzle& parsed) {
    const std::size_t half = field.size() / 2;
    if (read_classic_line(field, expected, parsed) && field.size() == classic_size) return;
    if ((expected.side == 0 || expected.is_samurai) && read_samurai_line(field, parsed)) return;
    const auto is_symbol = [](char mark) { return is_letter(mark) && !is_blank(mark); };
    if (field.size() == sukaku_size && (expected.side == 0 || expected.side == 9) &&
        std::ranges::none_of(field, is_symbol))
        return read_sukaku(field, parsed);
    if (field.size() % 2 == 0 && looks_like_regions(field.substr(half))) {
        read_line_of_cells(marks_of(field.substr(0, half)), expected, parsed);
        return read_regions(field.substr(half), parsed);
    }
    read_line_of_cells(marks_of(field), expected, parsed);
}

// A line that is too short or too long may happen to have a square number of cells. Then its
// symbols do not fit that size.
void read_line_of_cells(const Fields& cells, const Expected& expected, ParsedPuzzle& parsed) {
    const int side = side_for(cells.size());
    if (side != 0 && (expected.side == 0 || side == expected.side)) {
        read_cells(cells, {}, expected, parsed);
        if (parsed.error.empty() || expected.side != 0 || side >= 9) return;
        parsed.error += concat(" (the line has ", cells.size(), " cells, so it is read as a ", side,
                               'x', side, " grid)");
        return;
    }
    int nearest = 9;
    for (const int other : {12, 16, 25, 36})
        if (std::abs(std::ssize(cells) - other * other) <= other) nearest = other;
    const std::size_t needed = expected.side != 0 ? expected.side : nearest;
    fail(parsed, parsed.line, wrong_count("the line", cells.size(), "cell", needed * needed));
}

bool is_separator(char mark) {
    static constexpr auto table = [] {
        std::array<bool, 256> marks{};
        for (const char c : std::string_view(" \t,;:|#\"'=/[]{}()")) marks[c] = true;
        return marks;
    }();
    return table[static_cast<unsigned char>(mark)];
}

std::string_view find_regions_in_tail(std::string_view tail, std::size_t cells) {
    for (std::size_t at = 1; at + cells <= tail.size(); ++at) {
        if (!is_separator(tail[at - 1])) continue;
        const bool ends = at + cells == tail.size() || is_separator(tail[at + cells]);
        if (ends && looks_like_regions(tail.substr(at, cells))) return tail.substr(at, cells);
    }
    return "";
}

void read_regions_in_tail(std::string_view tail, ParsedPuzzle& parsed) {
    const std::string_view labels = find_regions_in_tail(tail, parsed.grid.cells().size());
    if (!labels.empty() && parsed.error.empty()) read_regions(labels, parsed);
}

}  // namespace gavotte::sudoku
