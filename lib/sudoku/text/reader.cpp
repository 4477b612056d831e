#include <support/spelling.hpp>

#include "cells.hpp"
#include "layouts/layouts.hpp"

namespace gavotte::sudoku {

Reader::Reader(Lines& lines, Expected expected) : page_{lines, std::move(expected)} {
    for (MakeLayout* const make : layouts) layouts_.push_back(make());
}

Reader::~Reader() = default;

bool Reader::read(Record& record) {
    constexpr int most_in_title = 24;  // digits
    Lines& lines = page_.lines;
    std::size_t stray_line = 0;
    std::string stray;
    for (bool damaged = false; !damaged;) {
        const std::optional<Line> line = lines.peek();
        if (!line && (stray.empty() || page_.last_format)) return false;
        if (!line) break;
        const std::string_view text = trim(line->text);
        // A row of a spreadsheet may be all tabs.
        if (text.starts_with('#') || (text.empty() && line->text.find('\t') == std::string::npos)) {
            lines.skip();
            continue;
        }
        record.line = line->number;
        Match match = Match::no;
        for (auto layout = layouts_.begin(); match == Match::no && layout != layouts_.end();
             ++layout)
            match = (*layout)->read(text, page_, record);
        if (match == Match::puzzle) {
            page_.last_format = record.format;
            if (record.error.empty()) page_.last_side = record.grid.side();
            return true;
        }
        if (match == Match::skipped) continue;

        // Other text is a title, except in a list of one-line puzzles, where each line has its
        // answer, or in a file that has nothing else.
        lines.skip();
        const bool has_wide_digits = text.find("\xef\xbc") != std::string::npos;
        if ((std::ranges::none_of(text, is_alphanumeric) && !has_wide_digits) ||
            (page_.last_format && text == "end"))
            continue;
        damaged = page_.last_format == Format::line ||
                  std::ranges::count_if(text, is_digit) > most_in_title;
        if (stray.empty() || damaged) {
            stray = in_quotes(text);
            stray_line = line->number;
        }
    }
    record.line = stray_line;
    record.error = stray + " is not a puzzle; give 81 cells on a line, or 9 rows of 9";
    return true;
}

}  // namespace gavotte::sudoku
