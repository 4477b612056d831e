#include <sudoku_text/reader.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <algorithm>

#include "layouts/layouts.hpp"

namespace gavotte::sudoku {

bool Reader::read(Record& record) {
    constexpr int most_in_title = 16;  // digits
    std::size_t stray_line = 0;
    std::string stray;
    bool damaged = false;
    while (!damaged && lines_.peek()) {
        const std::optional<Line> line = lines_.peek();
        const std::string_view text = trim(line->text);
        if (text.empty() || text.starts_with('#')) {
            lines_.skip();
            continue;
        }
        record.line = line->number;
        for (Layout* const read_layout : layouts) {
            if (!read_layout(lines_, record)) continue;
            last_format_ = record.format;
            return true;
        }
        // Other text is a title, except in a list of one-line puzzles, where each line has its
        // answer, or in a file that has nothing else.
        if (stray.empty()) {
            stray = in_quotes(text);
            stray_line = line->number;
        }
        lines_.skip();
        damaged =
            last_format_ == Format::line || std::ranges::count_if(text, is_digit) > most_in_title;
    }
    if (stray.empty() || (last_format_ && !damaged)) return false;
    record.line = stray_line;
    record.error = stray + " is not a puzzle; give 81 cells on a line, or 9 rows of 9";
    return true;
}

}  // namespace gavotte::sudoku
