// A samurai as 21 rows, whose gaps may be filled in, left blank or left out; or as its 369 cells on
// one line. A dot is a gap in some files and a blank in others, so only a mark's place can tell.
#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "layouts.hpp"
#include "read/cells.hpp"
#include "read/samurai.hpp"

namespace gavotte::sudoku {
namespace {

/// The line without its spaces and any frame.
std::string samurai_marks(std::string_view line) {
    constexpr std::size_t longest = 1000;
    std::string marks(line.substr(0, longest));
    if (marks.find('+') != std::string::npos && std::ranges::none_of(marks, is_alphanumeric))
        return "";
    std::erase_if(marks, [](char mark) {
        return is_space(mark) || mark == '|' || mark == ',' || mark == ';';
    });
    return marks;
}

/// The marks of the row's own cells, or nothing if there are too many or too few.
std::optional<std::string> cells_of_row(int row, const std::string& marks) {
    const Board& board = samurai_board();
    std::string own;
    std::size_t needed = 0;
    for (int column = 0; column < samurai_side; ++column) {
        const char mark = marks.size() == samurai_side ? marks[column] : '.';
        if (board.has(row, column)) {
            own += mark;
            ++needed;
        } else if (mark != '0' && is_alphanumeric(mark) && !is_blank(mark)) {
            return std::nullopt;
        }
    }
    if (marks.size() == samurai_side) return own;
    return marks.size() == needed ? std::optional(marks) : std::nullopt;
}

bool is_cell_mark(char mark) { return is_digit(mark) || is_blank(mark); }

class Samurai : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        constexpr std::size_t widest_row = 80;
        const std::size_t cells = samurai_board().cells.size();
        if (context.expected.side != 0 && !context.expected.is_samurai) return Match::no;
        if (text.size() > widest_row) {
            std::string_view rest = text;
            const std::string_view word = text.size() >= cells ? pop_word(rest) : "";
            if (word.size() != cells || !look_like_digits(marks_of(word))) return Match::no;
            read_samurai_line(word, parsed);
            context.lines.skip();
            return Match::puzzle;
        }
        return read_rows(context, parsed) ? Match::puzzle : Match::no;
    }

private:
    // It looks at a further line only while the earlier ones fit. Once the shape is plain, a row
    // that does not fit is an error.
    static bool read_rows(ReadContext& context, ParsedPuzzle& parsed) {
        constexpr std::size_t most_lines = 3 * samurai_side;
        constexpr int telling_rows = 10;
        std::string cells;
        std::size_t ahead = 0;
        bool has_gaps = false;
        for (int row = 0; row < samurai_side; ++ahead) {
            const std::optional<Line> line =
                ahead < most_lines ? context.lines.peek(ahead) : std::nullopt;
            const std::string marks = line ? samurai_marks(line->text) : "";
            if (line && marks.empty() && (row > 0 || ahead == 0)) continue;
            const std::optional<std::string> own = cells_of_row(row, marks);
            const bool fits = own && std::ranges::all_of(*own, is_cell_mark);
            const bool is_plain = has_gaps && row >= 7;
            if (!fits && !is_plain && row < telling_rows) return false;
            if (!fits && !is_plain && std::ranges::any_of(marks, is_letter)) return false;
            if (!fits) return read_broken(row, line, ahead, context, parsed);
            has_gaps |= marks.size() < samurai_side;
            cells += *own;
            ++row;
        }
        // Without gaps or givens, it is as likely an empty 21×21 grid.
        if (!has_gaps && std::ranges::all_of(cells, [](char mark) { return is_blank(mark); }))
            return false;
        read_samurai_line(cells, parsed);
        parsed.format = Format::grid;
        context.lines.skip(ahead);
        return true;
    }

    /// Says what is wrong with the row, and skips the rest of the samurai.
    static bool read_broken(int row, const std::optional<Line>& line, std::size_t ahead,
                            ReadContext& context, ParsedPuzzle& parsed) {
        parsed.format = Format::grid;
        if (!line)
            fail(parsed, parsed.line, wrong_count("the samurai", row, "row", samurai_side));
        else
            fail(parsed, line->number,
                 concat(in_quotes(trim(line->text)), " does not fit row ", row + 1,
                        " of a samurai"));
        for (; row < samurai_side && context.lines.peek(ahead); ++ahead)
            row += samurai_marks(context.lines.peek(ahead)->text).empty() ? 0 : 1;
        context.lines.skip(ahead);
        return true;
    }
};

void make_samurai(ParsedPuzzle& parsed) {
    parsed.extras = std::make_shared<Extras>(
        Extras{std::string(usual_symbols(9)), parsed.rules({.samurai = true})});
}

}  // namespace

bool read_samurai_line(std::string_view cells, ParsedPuzzle& parsed) {
    const Board& board = samurai_board();
    if (cells.size() != board.cells.size()) return false;
    parsed.grid = Grid(samurai_side);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (is_digit(cells[i]))
            parsed.grid.cells()[board.cells[i]] = cells[i] - '0';
        else if (!is_blank(cells[i]))
            fail(parsed, parsed.line,
                 concat(cell_name(board.cells[i], samurai_side), " is ",
                        in_quotes(cells.substr(i, 1)), ", not a digit or a blank"));
    }
    make_samurai(parsed);
    return true;
}

void recognise_samurai(ParsedPuzzle& parsed) {
    if (parsed.grid.side() != samurai_side || parsed.grid == Grid(samurai_side)) return;
    for (int cell = 0; const int digit : parsed.grid.cells())
        if (digit > (samurai_board().boxes[cell++] == Board::gap ? 0 : 9)) return;
    make_samurai(parsed);
}

std::unique_ptr<Layout> samurai_layout() { return std::make_unique<Samurai>(); }

}  // namespace gavotte::sudoku
