#include "skipped_text.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "cells.hpp"

namespace gavotte::sudoku {
namespace {

/// The most digits and blanks that follow each other, with at most spaces, commas and bars between.
std::size_t longest_run_of_cells(std::string_view text) {
    std::size_t longest = 0, run = 0;
    for (const char mark : text) {
        if (is_digit(mark) || mark == '.' || mark == '_')
            longest = std::max(longest, ++run);
        else if (std::string_view(" \t,;|\"'").find(mark) == std::string_view::npos)
            run = 0;
    }
    return longest;
}

}  // namespace

void SkippedText::add(const Line& line, const OnNote& on_note) {
    constexpr std::size_t smallest_side = 4, widest_gap = 2;
    if (lines_ == 0 || line.number > last_line_ + widest_gap) {
        *this = {};
        first_text_ = in_quotes(trim(line.text));
        first_line_ = line.number;
    }
    last_line_ = line.number;
    ++lines_;
    const std::size_t cells = longest_run_of_cells(line.text);
    const std::size_t size = line.text.size() - std::ranges::count_if(line.text, is_space);
    lines_of_cells_ = cells >= smallest_side ? lines_of_cells_ + 1 : 0;
    lines_alike_ = size == std::exchange(last_size_, size) ? lines_alike_ + 1 : 1;
    const bool could_be_grid = cells >= smallest_side * smallest_side ||
                               std::max(lines_of_cells_, lines_alike_) >= smallest_side;
    if (could_be_grid && !std::exchange(is_told_, true) && on_note)
        on_note(first_line_,
                concat("the text from ", first_text_, " on is skipped, though it may hold a ",
                       "puzzle; give 81 cells on a line, or 9 rows of 9"));
}

bool is_remark(std::string_view text) {
    constexpr auto starts = std::to_array<std::string_view>(
        {"NUMBER OF ",
         "DIFFICULTY: ", "TIME: ", "ROUND: ", ". ROUND: ", "THE SOLUTION TO THE PUZZLE",
         "THERE ARE ", "PUZZLE IS NOT POSSIBLE", "PUZZLE HAS NO SOLUTION", "NO SOLVE INSTRUCTIONS",
         "HISTORY WAS NOT", "COULD NOT GENERATE", " PUZZLE GENERATED IN", " PUZZLES GENERATED IN",
         " PUZZLE SOLVED IN", " PUZZLES SOLVED IN"});
    text.remove_prefix(std::ranges::find_if_not(text, is_digit) - text.begin());
    return std::ranges::any_of(starts, [&](std::string_view start) {
        return is_same_word(text.substr(0, start.size()), start);
    });
}

}  // namespace gavotte::sudoku
