// All the cells on one line, perhaps among other fields:   53..7....6..195...(and so on) ED=1.2
#include <support/spreadsheet.hpp>

#include "layouts.hpp"
#include "read/line_of_cells.hpp"
#include "read/regions.hpp"

namespace gavotte::sudoku {
namespace {

Fields fields_of(std::string_view text) {
    Fields fields;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::find_if(start, text.end(), is_separator);
        if (end != start) fields.emplace_back(start, end);
        start = end == text.end() ? end : end + 1;
    }
    return fields;
}

bool has_blanks(std::string_view field) {
    return std::ranges::any_of(field, [](char mark) { return is_blank(mark); });
}

bool looks_like_cells(std::string_view field) {
    if (without_point(field).size() <= 2) return false;
    Fields marks = marks_of(field.substr(0, 2000));
    std::erase(marks, "+");  // as HoDoKu writes
    // Without givens, it may be a rule or part of a frame.
    if (std::ranges::none_of(field, is_alphanumeric))
        return is_blank(field) &&
               (field[0] == '.' || (field.size() > 80 && side_for(field.size()) != 0));
    return look_like_digits(marks) ||
           (look_like_letters(marks) && (field.size() > 81 || has_blanks(field)));
}

/// The first long field of cells, or else the longest of 16 or more. If the line has both a puzzle
/// and its solution, the puzzle is taken.
std::string_view puzzle_field(const Fields& fields, bool wants_solution) {
    std::string_view best;
    for (const std::string_view field : fields) {
        if (field.size() < 16 || !looks_like_cells(field)) continue;
        const bool longer = best.size() <= longest_other && field.size() > best.size();
        const bool better = field.size() == best.size() && has_blanks(best) == wants_solution &&
                            has_blanks(field) != wants_solution && !looks_like_regions(field);
        if (longer || better) best = field;
    }
    return best;
}

/// A field for each cell, or the cells in groups; none if the line is more like a row.
Fields spread_cells(std::string_view line, const Fields& fields) {
    if (line.size() == 81 && line.find_first_not_of(" 123456789") == std::string::npos &&
        line.find("   ") != std::string::npos && fields.size() != 9)
        return marks_of(line);
    if (line.find_first_of("[{") != std::string::npos) return {};
    Fields marks;
    for (const std::string_view field : fields)
        for (const std::string_view mark : marks_of(without_point(field).substr(0, 100)))
            marks.push_back(mark);
    if (!look_like_digits(marks) || std::ranges::none_of(line, is_alphanumeric)) return {};
    for (const char delimiter : {',', ';', '\t'})
        if (std::ranges::count(line, delimiter) == 80 && fields.size() < 81)
            return split_fields(line, delimiter);
    // Dots may end the rows, as in 5,3,0,0,7,0,0,0,0.6,0,0...
    if (Fields cells = split_at(line, ",. "); fields.size() == 73 && cells.size() == 81)
        return cells;
    if (fields.size() > largest_side + 2) return fields;
    const auto is_all_candidates = [](std::string_view field) { return field == "123456789"; };
    const bool grouped = (fields.size() == 9 || fields.size() == 27) && marks.size() == 81;
    return grouped && !std::ranges::all_of(fields, is_all_candidates) ? marks : Fields();
}

/// HoDoKu puts a '+' before each digit that is not a given. Gives none if the field has no such
/// mark.
Fields hodoku_cells(std::string_view field) {
    Fields cells;
    for (std::size_t at = 0; at < field.size(); ++at) {
        const bool is_placed = field[at] == '+' && at + 1 < field.size() && is_digit(field[at + 1]);
        cells.push_back(is_placed ? "." : field.substr(at, 1));
        at += is_placed ? 1 : 0;
    }
    return cells.size() < field.size() ? cells : Fields();
}

/// The cells of a small grid whose rows are words, as in "3... ..2. ..3. ..42"; or nothing.
std::string joined_rows(const Fields& fields) {
    std::string cells;
    for (const std::string_view row : fields) {
        if (row.size() != fields.size() || fields.size() < 4 || fields.size() > 8) return "";
        cells += row;
    }
    // Without blanks, equal words are pencil marks.
    return has_blanks(cells) || (!cells.empty() && std::ranges::count(fields, fields[0]) == 1)
               ? cells
               : "";
}

/// A solution, or a player's progress, keeps the givens of the puzzle before it.
bool holds_other_puzzle(std::string_view tail, std::string_view puzzle) {
    const auto lacks = [&](char mark) { return tail.find(mark) == std::string_view::npos; };
    if (tail.size() <= puzzle.size() || (lacks('.') && lacks('0'))) return false;
    const auto keeps = [](char given, char mark) { return is_blank(given) || given == mark; };
    return std::ranges::any_of(fields_of(tail), [&](std::string_view field) {
        return field.size() == puzzle.size() && has_blanks(field) && looks_like_cells(field) &&
               !looks_like_regions(field) && !std::ranges::equal(puzzle, field, keeps);
    });
}

enum class Reading { row, puzzle, either };

/// What the symbols of a line of 16, 25 or 36 cells say that it is.
Reading reading_of(std::string_view field) {
    const int side = side_for(field.size());
    DigitSet seen = 0;
    bool repeats = false;
    const bool has_letters =
        std::ranges::any_of(field, [](char mark) { return is_letter(mark) && !is_blank(mark); });
    for (const char mark : field) {
        if (is_blank(mark)) continue;
        const int digit = is_digit(mark) ? mark - '0' : to_upper(mark) - 'A' + 1;
        if (!is_alphanumeric(mark) || digit > side || is_letter(mark) != has_letters)
            return Reading::row;
        repeats |= (std::exchange(seen, seen | only(digit)) & only(digit)) != 0;
    }
    return repeats ? Reading::puzzle : has_letters ? Reading::row : Reading::either;
}

class OneLine : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (context.last_format && !context.expected.solutions && text.starts_with("Solution:")) {
            context.lines.skip();
            return Match::skipped;
        }
        // The header of a table with a column for each cell: c0,c1,c2...
        if (text.size() > 160 && is_letter(text[0]) && are_labels(fields_of(text))) {
            context.lines.skip();
            return Match::skipped;
        }
        const bool classic = read_classic_line(text, context.expected, parsed);
        std::string_view field = text.substr(0, 81);
        const bool plain =
            classic && (text.size() <= 162 || (!context.expected.solutions && has_blanks(field)));
        if (!plain && !read_any(text, field, context, parsed)) return Match::no;
        if (field.size() < text.size()) {
            const std::string_view tail = text.substr(field.data() + field.size() - text.data());
            read_regions_in_tail(tail, parsed);
            if (holds_other_puzzle(tail, field))
                fail(parsed, parsed.line,
                     "the line holds a second puzzle; give each a line of its own");
        }
        finish(field, context, parsed);
        return Match::puzzle;
    }

    bool read_on(ReadContext& context, ParsedPuzzle& parsed) override {
        const std::optional<Line> line = context.lines.peek();
        if (!line || line->text.size() != 81 ||
            !read_classic_line(line->text, context.expected, parsed))
            return false;
        parsed.line = line->number;
        finish(line->text, context, parsed);
        return true;
    }

    std::size_t read_plain_lines(std::span<const Line> lines, std::vector<Grid>& grids) override {
        if (had_regions_ || lines[0].number != line_below_ || lines[0].text.size() != 81) return 0;
        std::size_t count = 0;
        for (; count + 1 < lines.size(); ++count) {
            const std::string_view below = lines[count + 1].text;
            if (below.size() != 81 || looks_like_regions(below) ||
                !append_classic_line(lines[count].text, grids))
                break;
        }
        line_below_ = lines[count].number;
        return count;
    }

private:
    void finish(std::string_view field, ReadContext& context, ParsedPuzzle& parsed) {
        if (parsed.line != line_below_ && context.last_format && looks_like_regions(field))
            parsed.error =
                "these regions do not follow a puzzle that awaits them; put both on one line";
        context.lines.skip();
        read_regions_below(context, parsed);
    }

    static bool read_any(std::string_view text, std::string_view& field, ReadContext& context,
                         ParsedPuzzle& parsed) {
        const Fields fields = fields_of(text);
        field = puzzle_field(fields, context.expected.solutions);
        parsed.grid = Grid();
        if (read_other_form(text, fields, field, context.expected, parsed)) {
            field = text;
            return true;
        }
        if (field.size() <= longest_other) {
            const Fields cells = spread_cells(context.lines.peek()->text, fields);
            if (!cells.empty()) {
                field = text;
                read_line_of_cells(cells, context.expected, parsed);
                return true;
            }
            const Reading reading =
                field.empty() ? Reading::row : short_reading(field, text, context);
            if (reading == Reading::row) return false;
            if (reading == Reading::either) {
                context.lines.skip(field.size() - 1);
                parsed.error =
                    "these lines could be small puzzles, or the rows of one big grid; say which "
                    "with --box";
                return true;
            }
        }
        read_line_of_cells(field, context.expected, parsed);
        return true;
    }

    /// The forms whose cells are not simply the characters of `field`, which is the likeliest one.
    static bool read_other_form(std::string_view text, const Fields& fields, std::string_view field,
                                const Expected& expected, ParsedPuzzle& parsed) {
        const auto rounded = std::ranges::find_if(fields, is_rounded_puzzle);
        const std::string rows = joined_rows(fields);
        const auto is_symbol = [&](char mark) {
            return expected.symbols.find(mark) != std::string::npos;
        };
        if (field.empty() && rounded != fields.end())
            parsed.error = why_no_puzzle(*rounded);
        else if (const Fields cells = hodoku_cells(field); cells.size() > longest_other)
            read_line_of_cells(cells, expected, parsed);
        else if (!rows.empty() && (expected.side != 0 ? expected.side == std::ssize(fields)
                                                      : reading_of(rows) == Reading::puzzle))
            read_line_of_cells(rows, expected, parsed);
        else if (expected.side > 1 && std::ssize(text) == expected.side * expected.side &&
                 std::ranges::all_of(text, is_symbol))
            read_line_of_cells(text, expected, parsed);
        else
            return false;
        return true;
    }

    /// Tells a small or broken puzzle from a row of a big one.
    static Reading short_reading(std::string_view field, std::string_view text,
                                 ReadContext& context) {
        const std::size_t size = field.size(), side = context.expected.side;
        if (side != 0)
            return size > side + 2 && (size >= 20 || size == side * side) ? Reading::puzzle
                                                                          : Reading::row;
        const auto row_at = [&](std::size_t ahead) {
            const std::optional<Line> line = context.lines.peek(ahead);
            const std::string_view row = line ? trim(line->text) : "";
            return row.size() + 2 >= size && row.size() <= size + 2 ? row : "";
        };
        const Reading first = side_for(size) != 0 ? reading_of(field) : Reading::row;
        if (first == Reading::row) {
            const bool alone = text.starts_with(field) && size >= 20 &&
                               look_like_digits(marks_of(field)) &&
                               std::ranges::any_of(field, is_digit) && row_at(1).empty();
            const bool joined = looks_like_regions(field.substr(size / 2));
            return alone || joined ? Reading::puzzle : Reading::row;
        }
        if (first == Reading::puzzle || context.last_side == side_for(size)) return Reading::puzzle;
        for (std::size_t ahead = 1; ahead < size; ++ahead) {
            const std::string_view row = row_at(ahead);
            if (row.size() != size) return Reading::puzzle;
            if (reading_of(row) != Reading::either) return reading_of(row);
        }
        return Reading::either;
    }

    /// An answer must not wait for a line that may never come. So the next line is awaited only if
    /// the last puzzle had regions, and for a moment after the first.
    void read_regions_below(ReadContext& context, ParsedPuzzle& parsed) {
        using namespace std::chrono_literals;
        const bool awaited = std::exchange(had_regions_, false);
        const std::optional<Line> next = context.lines.glance(awaited               ? 10s
                                                              : context.last_format ? 0ms
                                                                                    : 25ms);
        line_below_ = next ? next->number : 0;
        const std::string_view labels = next ? trim(next->text) : "";
        if (labels.size() != parsed.grid.cells().size() || !looks_like_regions(labels)) return;
        if (parsed.error.empty()) {
            read_regions(labels, parsed);
            if (!parsed.error.empty()) parsed.line = next->number;
        }
        context.lines.skip();
        had_regions_ = true;
    }

    bool had_regions_ = false;
    std::size_t line_below_ = 0;  // that has been looked at for regions
};

}  // namespace

std::unique_ptr<Layout> one_line_layout() { return std::make_unique<OneLine>(); }

}  // namespace gavotte::sudoku
