#include <support/spelling.hpp>

#include "cells.hpp"
#include "layouts/layouts.hpp"

namespace gavotte::sudoku {

LayoutReader::LayoutReader(Lines& lines, Expected expected) : context_{lines, std::move(expected)} {
    for (MakeLayout* const make : layouts) layouts_.push_back(make());
}

LayoutReader::~LayoutReader() = default;

bool LayoutReader::read(ParsedPuzzle& parsed) {
    constexpr int most_in_title = 24;  // digits
    Lines& lines = context_.lines;
    std::size_t stray_line = 0;
    std::string stray;
    for (bool damaged = false; !damaged;) {
        const std::optional<Line> line = lines.peek();
        if (!line && (stray.empty() || context_.last_format)) return false;
        if (!line) break;
        const std::string_view text = trim(line->text);
        // A row of a spreadsheet may be all tabs.
        if (text.starts_with('#') || (text.empty() && line->text.find('\t') == std::string::npos)) {
            lines.skip();
            continue;
        }
        parsed.line = line->number;
        Match match = Match::no;
        for (auto layout = layouts_.begin(); match == Match::no && layout != layouts_.end();
             ++layout)
            match = (*layout)->read(text, context_, parsed);
        if (match == Match::puzzle) {
            context_.last_format = parsed.format;
            if (parsed.error.empty()) context_.last_side = parsed.grid.side();
            return true;
        }
        if (match == Match::skipped) continue;

        // Other text is a title, except in a list of one-line puzzles, where each line has its
        // answer, or in a file that has nothing else.
        lines.skip();
        const bool has_wide_digits = text.find("\xef\xbc") != std::string::npos;
        if ((std::ranges::none_of(text, is_alphanumeric) && !has_wide_digits) ||
            (context_.last_format && text == "end"))
            continue;
        damaged = context_.last_format == Format::line ||
                  std::ranges::count_if(text, is_digit) > most_in_title;
        if (stray.empty() || damaged) {
            stray = in_quotes(text);
            stray_line = line->number;
        }
    }
    parsed.line = stray_line;
    parsed.error = stray + " is not a puzzle; give 81 cells on a line, or 9 rows of 9";
    return true;
}

}  // namespace gavotte::sudoku
