// A table with a header, and a puzzle in one column:   id,puzzle,solution,difficulty
#include "layouts.hpp"
#include "read/line_of_cells.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view puzzle_names =
    "PUZZLE PUZZLES QUIZ QUIZZES QUESTION QUESTIONS GIVENS SUDOKU BOARD GRID";
constexpr std::string_view solution_names = "SOLUTION SOLUTIONS ANSWER ANSWERS";

class Table : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (delimiter_ == 0) return read_header(text, context);
        const std::string_view line = context.lines.peek()->text, rest = from_column(line);
        std::string_view field = rest.substr(0, 81);
        if (!read_classic_line(rest, context.expected, parsed)) {
            if (read_header(text, context) == Match::skipped) return Match::skipped;
            const Fields fields = split_fields(line, delimiter_);
            if (fields.size() == 1 || std::ranges::all_of(fields, &std::string_view::empty))
                return Match::no;
            field = column_ < fields.size() ? fields[column_] : line.substr(line.size());
            read_line_of_cells(field, context.expected, parsed);
        }
        read_regions_in_tail(line.substr(field.data() + field.size() - line.data()), parsed);
        context.lines.skip();
        return Match::puzzle;
    }

private:
    /// The line from the puzzle on, or nothing if quotes are in the way.
    std::string_view from_column(std::string_view line) const {
        std::size_t at = 0;
        for (std::size_t column = 0; column < column_; ++column, ++at)
            for (; at >= line.size() || line[at] != delimiter_; ++at)
                if (at >= line.size() || line[at] == '"') return "";
        return line.substr(at < line.size() && line[at] == '"' ? at + 1 : at);
    }

    /// A title may hold a comma and the word "puzzle" too, but has no long field below it.
    Match read_header(std::string_view text, ReadContext& context) {
        if (text.empty() || is_digit(text[0]) || text[0] == '.') return Match::no;
        for (const char delimiter : {',', ';', '\t'}) {
            const Fields names = split_fields(context.lines.peek()->text, delimiter);
            std::size_t column =
                context.expected.solutions ? find(names, solution_names) : names.size();
            if (column == names.size()) column = find(names, puzzle_names);
            if (names.size() < 2 || column == names.size()) continue;
            for (std::size_t ahead = 1; ahead <= 3 && context.lines.peek(ahead); ++ahead) {
                const Fields below = split_fields(context.lines.peek(ahead)->text, delimiter);
                if (below.size() < 2 || column >= below.size() || below[column].size() < 16)
                    continue;
                delimiter_ = delimiter;
                column_ = column;
                context.lines.skip();
                return Match::skipped;
            }
        }
        return Match::no;
    }

    /// The place of the first of the known names that is there.
    static std::size_t find(const Fields& names, std::string_view known) {
        for (const std::string_view wanted : words_of(known))
            for (std::size_t place = 0; place < names.size(); ++place)
                if (std::ranges::equal(names[place], wanted, {}, to_upper)) return place;
        return names.size();
    }

    char delimiter_ = 0;
    std::size_t column_ = 0;
};

}  // namespace

std::unique_ptr<Layout> table_layout() { return std::make_unique<Table>(); }

}  // namespace gavotte::sudoku
