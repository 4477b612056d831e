// JSON, JSON Lines, and arrays as programs write them:   board = [["5","3",".", ...], ...]
#include "layouts.hpp"
#include "read/cells.hpp"
#include "read/data/document.hpp"
#include "read/data/puzzle_search.hpp"

namespace gavotte::sudoku {
namespace {

constexpr int enough_cells = 3;

int weight_as_cells(const Token& token) {
    const std::string_view text = without_point(trim(token.text));
    const bool is_string = token.kind == Token::Kind::string;
    if (is_blank(text) && text.size() < 16) return text.empty() && !is_string ? 0 : 1;
    const Fields marks = marks_of(text.substr(0, 200));
    if (is_string && marks.size() == 1) return 1;
    if (!look_like_digits(marks) &&
        !(is_string && look_like_letters(marks) && text.find('.') != std::string_view::npos))
        return 0;
    return text.size() >= 16 ? enough_cells : 1;
}

/// A bracket after a puzzle's cells is part of its tail, as in "53..7.... [easy]".
bool seek_data(TextCursor& cursor) {
    TextCursor found = cursor;
    if (!seek_literal(found, weight_as_cells, enough_cells)) return false;
    std::string_view before = cursor.rest().substr(0, found.column() - cursor.column());
    if (const std::size_t comment_end = before.rfind("*/"); comment_end != std::string_view::npos)
        before.remove_prefix(comment_end);
    if (std::ranges::count_if(before, [](char mark) { return is_digit(mark) || mark == '.'; }) >=
        16)
        return false;
    cursor = found;
    return true;
}

/// The one row that a value is, perhaps inside a call, or null.
const Value* row_in(const Value& value) {
    if (value.is_partial || value.is_record) return nullptr;
    if (value.parts.size() == 1) return row_in(value.parts[0]);
    const auto is_cell = [](const Value& part) {
        return part.is_atom() && (part.text.size() <= 2 || is_blank(part.text));
    };
    if (value.parts.size() < 4 || value.parts.size() > largest_side ||
        !std::ranges::all_of(value.parts, is_cell))
        return nullptr;
    // Sixteen cells with a repeat are a whole 4×4 puzzle.
    const auto repeats = [&](const Value& cell) {
        return !is_blank(cell.text) && std::ranges::count(value.parts, cell.text, &Value::text) > 1;
    };
    return side_for(value.parts.size()) >= 4 && std::ranges::any_of(value.parts, repeats) ? nullptr
                                                                                          : &value;
}

std::size_t atoms_in(const Value& value) {
    std::size_t atoms = value.is_atom() ? 1 : 0;
    for (const Value& part : value.parts) atoms += atoms_in(part);
    return atoms;
}

/// Whether the next line is a record of JSON Lines that was cut short. What is left of it could be
/// the start of a bigger value, and would swallow the records after it.
bool is_cut_record(Lines& lines) {
    const auto starts_record = [&](std::size_t ahead) {
        return lines.peek(ahead) && lines.peek(ahead)->text.starts_with("{\"");
    };
    if (!starts_record(0) || lines.peek()->is_continued) return false;
    const std::string_view text = trim(lines.peek()->text);
    const bool opens_list = text.ends_with(":[") || text.ends_with(": [") || text.ends_with("},");
    return !text.ends_with('}') && !opens_list &&
           std::ranges::count(text, '{') > std::ranges::count(text, '}') && starts_record(1);
}

class Brackets : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (text.empty() || starts_with_cells(text)) return Match::no;
        if (skip_commented_literal(context.lines)) return Match::skipped;
        if (is_cut_record(context.lines)) {
            parsed.error = "the object that starts here has no closing }";
            context.lines.skip();
            return Match::puzzle;
        }
        TextCursor cursor(context.lines);
        if (!seek_data(cursor)) return Match::no;
        if (!search_) search_.emplace(context);
        start(cursor);
        if (read_on(context, parsed)) return Match::puzzle;
        parsed.error = "these brackets hold no puzzle; give a string of 81 cells, or 9 arrays of 9";
        return could_be_title_ ? Match::title : Match::puzzle;
    }

    bool read_on(ReadContext& context, ParsedPuzzle& parsed) override {
        while (next_ == ready_.size() && document_) read_slice(context);
        if (next_ == ready_.size()) return false;
        parsed = std::move(ready_[next_++]);
        return true;
    }

private:
    void start(const TextCursor& cursor) {
        document_.emplace(cursor);
        const std::size_t size = std::min<std::size_t>(cursor.column(), 30);
        before_ = cursor.line().text.substr(cursor.column() - size, size);
        search_->start_document();
    }

    void read_slice(ReadContext& context) {
        Value slice = document_->next_slice();
        if (document_->is_done() && row_in(slice) != nullptr) slice = gather_rows(*row_in(slice));
        ready_ = search_->search(slice);
        next_ = 0;
        if (!document_->is_done()) return;
        could_be_title_ = ready_.empty() && (slice.is_record || atoms_in(slice) < smallest_grid);
        if (document_->is_cut_short()) {
            ParsedPuzzle& broken = ready_.emplace_back();
            broken.format = slice.is_record ? Format::line : Format::leetcode;
            fail(broken, document_->first_line(),
                 slice.is_record ? "the object that starts here has no closing }"
                                 : "the array that starts here has no closing ]");
        }
        if (!ready_.empty() && is_transposed(before_, document_->cursor().rest()))
            context.note(document_->first_line(),
                         "the grid is read as it is written, and is not transposed");
        end_document(context.lines);
    }

    /// Rows may stand one below another with no brackets round them all.
    Value gather_rows(const Value& first) {
        Value grid{.line = first.line, .bracket = '[', .parts = {first}};
        while (grid.parts.size() < first.parts.size()) {
            TextCursor cursor = document_->cursor();
            if (!seek_data(cursor) && !(cursor.next_line() && seek_data(cursor))) break;
            // Only a row of that length is read, so that nothing else is used up.
            if (!is_one_row(cursor, first.parts.size())) break;
            document_.emplace(cursor);
            const Value next = document_->next_slice();
            if (const Value* const row = row_in(next)) grid.parts.push_back(*row);
        }
        return grid.parts.size() == 1 ? first : grid;
    }

    static bool is_one_row(const TextCursor& cursor, std::size_t cells) {
        const std::string_view rest = cursor.rest();
        const std::size_t end = rest.find_first_of("]})");
        return end < 8 * cells &&
               rest.substr(0, end).find_first_of("[{(", 2) == std::string_view::npos &&
               !rest.starts_with("[[");
    }

    /// Another document may start on the same line.
    void end_document(Lines& lines) {
        TextCursor cursor = document_->cursor();
        cursor.commit();
        const bool is_at_next =
            document_->is_cut_short() && cursor.column() == 0 && !cursor.rest().empty();
        document_.reset();
        if (is_at_next) return;
        if (seek_data(cursor))
            start(cursor);
        else
            lines.skip();
    }

    std::optional<Document> document_;
    std::string before_;  // the end of the text before the document
    std::optional<PuzzleSearch> search_;
    std::vector<ParsedPuzzle> ready_;
    std::size_t next_ = 0;         // of those
    bool could_be_title_ = false;  // the last document
};

}  // namespace

std::unique_ptr<Layout> brackets_layout() { return std::make_unique<Brackets>(); }

}  // namespace gavotte::sudoku
