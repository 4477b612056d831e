// A table with a header, and a puzzle in one column:   id,puzzle,solution,difficulty
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>

#include "layouts.hpp"
#include "read/data/rule_keys.hpp"
#include "read/line_of_cells.hpp"
#include "read/variants/variants.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view puzzle_names =
    "PUZZLE PUZZLES QUIZ QUIZZES QUESTION QUESTIONS GIVENS SUDOKU BOARD GRID";
constexpr std::string_view solution_names = "SOLUTION SOLUTIONS ANSWER ANSWERS";

/// The place of the first of the known names that is there.
std::size_t find_name(const Fields& names, std::string_view known) {
    for (const std::string_view wanted : words_of(known))
        for (std::size_t place = 0; place < names.size(); ++place)
            if (is_same_word(names[place], wanted)) return place;
    return names.size();
}

/// A comment with a puzzle in a later field is probably a row whose first field starts with '#'.
void note_hidden_row(std::string_view comment, const ReadContext& context) {
    const std::size_t end = comment.find_first_of(",;\t ");
    ParsedPuzzle unused;
    if (end < smallest_grid && comment[end] != ' ' &&
        read_classic_line(comment.substr(end + 1), {}, unused))
        context.note(context.lines.peek()->number,
                     "the line starts with '#', so it is skipped; to make it a row, give the table "
                     "a header such as id,puzzle");
}

/// A column of regions is read, but no other rule.
void note_rules(const Fields& names, const ReadContext& context) {
    for (const std::string_view name : names)
        if ((names_rule(as_key(name)) || is_among(name, "variant variants rules")) &&
            !is_among(name, "region regions jigsaw"))
            context.note(context.lines.peek()->number, "the column " + ignored_rule_note(name));
}

class Table : public Layout {
public:
    bool reads_comments() const override { return true; }

    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        const std::string_view line = context.lines.peek()->text;
        if (delimiter_ == 0) {
            const Match match = read_header(text, context);
            if (match == Match::no && text.starts_with('#')) note_hidden_row(text, context);
            return match;
        }
        if (text.starts_with('#') && !starts_with_cell_error(text) &&
            split_fields(line, delimiter_).size() != width_)
            return Match::no;
        if (read_on(context, parsed)) return Match::puzzle;
        if (std::exchange(is_row_broken_, false)) {
            context.lines.skip();
            return Match::skipped;
        }
        return read_header(text, context) == Match::skipped ? Match::skipped
                                                            : read_row(context, parsed);
    }

    bool read_on(ReadContext& context, ParsedPuzzle& parsed) override {
        const std::optional<Line> line = context.lines.peek();
        if (!line ||
            (line->text.starts_with('#') && split_fields(line->text, delimiter_).size() != width_))
            return false;
        const std::string_view rest = from_column(line->text);
        if (!read_classic_line(rest, context.expected, parsed)) return false;
        if (has_open_quote(rest.substr(81))) {
            parsed.grid = Grid();
            return false;
        }
        parsed.line = line->number;
        read_regions_in_tail(rest.substr(81), parsed);
        is_row_broken_ = rest.ends_with(broken_end);
        context.lines.skip();
        return true;
    }

    std::size_t read_plain_lines(std::span<const Line> lines, std::vector<Grid>& grids) override {
        std::size_t count = 0;
        for (; count + 1 < lines.size() && !is_row_broken_; ++count) {
            const std::string_view rest = from_column(lines[count].text);
            if (rest.size() < 81 || lines[count].text.starts_with('#') ||
                has_open_quote(rest.substr(81)) || rest.ends_with(broken_end) ||
                !find_regions_in_tail(rest.substr(81), 81).empty() ||
                !append_classic_line(rest, grids))
                break;
        }
        return count;
    }

private:
    static constexpr std::string_view broken_end = "is not possible to solve.";

    Match read_row(ReadContext& context, ParsedPuzzle& parsed) const {
        constexpr std::size_t most_lines = 100;
        std::string row(context.lines.peek()->text);
        std::size_t lines = 1;
        for (; has_open_quote(row) && lines < most_lines && context.lines.peek(lines) &&
               !is_sound_row(context.lines.peek(lines)->text);
             ++lines)
            row += concat('\n', context.lines.peek(lines)->text);
        if (has_open_quote(row)) {
            lines = 1;
            row = context.lines.peek()->text;
        }
        const Fields fields = split_fields(row, delimiter_);
        // Other layouts may follow a table, but a lone number is a row that has lost its fields.
        if ((fields.size() == 1 && !to_number<int>(fields[0])) ||
            std::ranges::all_of(fields, &std::string_view::empty))
            return Match::no;
        context.lines.skip(lines);

        const std::string_view field =
            column_ < fields.size() ? fields[column_] : std::string_view(row).substr(row.size());
        const bool is_tiny =
            context.expected.side * context.expected.side == std::ssize(field) && !field.empty();
        if (is_variant_string(field)) {
            read_variant_string(field, context, parsed);
        } else if ((field.size() < smallest_grid && !is_tiny) || is_rounded_puzzle(field)) {
            parsed.error = field.empty() ? "the row has no puzzle" : why_no_puzzle(field);
        } else if (field.find_first_of("[{,;|\n='") == std::string_view::npos &&
                   (words_of(field).size() == 1 || field.size() == 81)) {
            read_line_of_cells(field, context.expected, parsed);
        } else {
            std::vector<ParsedPuzzle> found = read_embedded(field, parsed.line, context.expected);
            if (found.size() == 1) parsed = std::move(found[0]);
            if (found.size() != 1) parsed.error = why_no_puzzle(field);
        }
        read_regions_in_tail(std::string_view(row).substr(field.data() + field.size() - row.data()),
                             parsed);
        return Match::puzzle;
    }

    /// Whether a quoted field starts in the text, and goes on to the next line.
    bool has_open_quote(std::string_view text) const {
        const std::array<char, 2> opening{delimiter_, '"'};
        const std::size_t first = text.find('"');
        if (first == std::string_view::npos) return false;
        const std::size_t start = first == 0 && text.size() > 1 && text[1] != delimiter_
                                      ? 0
                                      : text.find(std::string_view(opening.data(), opening.size()));
        return start != std::string_view::npos &&
               std::ranges::count(text.substr(start), '"') % 2 == 1;
    }

    /// A stray quote must not swallow the rows after it.
    bool is_sound_row(std::string_view line) const {
        ParsedPuzzle unused;
        return read_classic_line(from_column(line), {}, unused);
    }

    /// The line from the puzzle on, or nothing if quotes are in the way.
    std::string_view from_column(std::string_view line) const {
        std::size_t at = 0;
        for (std::size_t column = 0; column < column_; ++column, ++at)
            for (; at >= line.size() || line[at] != delimiter_; ++at)
                if (at >= line.size() || line[at] == '"') return "";
        return line.substr(at < line.size() && line[at] == '"' ? at + 1 : at);
    }

    /// A title may hold a comma and the word "puzzle" too, but has no puzzle below it.
    Match read_header(std::string_view text, ReadContext& context) {
        if (text.empty() || is_digit(text[0]) || text[0] == '.' || text[0] == '{' || text[0] == '[')
            return Match::no;
        for (const char delimiter : {',', ';', '\t'}) {
            const Fields names = split_fields(context.lines.peek()->text, delimiter);
            const std::size_t solution = find_name(names, solution_names);
            const std::size_t column = context.expected.solutions && solution < names.size()
                                           ? solution
                                           : find_name(names, puzzle_names);
            if (names.size() < 2 || column == names.size() ||
                !has_puzzle_below(context.lines, delimiter, column, solution < names.size()))
                continue;
            delimiter_ = delimiter;
            column_ = column;
            width_ = names.size();
            context.is_in_table = true;
            note_rules(names, context);
            context.lines.skip();
            return Match::skipped;
        }
        return Match::no;
    }

    static bool has_puzzle_below(Lines& lines, char delimiter, std::size_t column,
                                 bool has_solutions) {
        const std::size_t farthest = has_solutions ? 1000 : 3;
        for (std::size_t ahead = 1; ahead <= farthest && lines.peek(ahead); ++ahead) {
            const Fields below = split_fields(lines.peek(ahead)->text, delimiter);
            if (below.size() < 2 || column >= below.size()) continue;
            const std::string_view field = below[column];
            if (has_solutions || field.size() >= smallest_grid || is_rounded_puzzle(field) ||
                starts_with_cell_error(field))
                return true;
        }
        return false;
    }

    bool is_row_broken_ = false;  // qqwing goes on in a new line after 'not possible to solve.'
    char delimiter_ = 0;
    std::size_t column_ = 0, width_ = 0;
};

}  // namespace

std::unique_ptr<Layout> table_layout() { return std::make_unique<Table>(); }

}  // namespace gavotte::sudoku
