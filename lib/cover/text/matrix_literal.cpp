#include "matrix_literal.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

namespace gavotte::text {
namespace {

/// The columns of MiniZinc's `array2d(1..3, 1..4, [`, or of C's `m[3][4] = {1, 0`. Otherwise 0.
std::size_t columns_declared(std::string_view before) {
    const std::string_view mark = before.find("array2d") != std::string_view::npos ? "1.." : "][";
    if (before.rfind(mark) == std::string_view::npos) return 0;
    const std::string_view last = before.substr(before.rfind(mark) + mark.size());
    return to_number<std::size_t>(trim(last.substr(0, last.find_first_of(",]")))).value_or(0);
}

/// The last few characters before the cursor.
std::string_view text_before(const TextCursor& cursor) {
    const std::size_t size = std::min<std::size_t>(cursor.column(), 100);
    return cursor.line().text.substr(cursor.column() - size, size);
}

/// A row is an innermost list, a string, or a part of a list that has no others inside it.
class RowReader {
public:
    RowReader(TextCursor cursor, MatrixBuilder& matrix)
        : parser_(cursor),
          matrix_(matrix),
          was_empty_(matrix.is_empty()),
          declared_(columns_declared(text_before(cursor))) {}

    TextCursor read() {
        const std::size_t first_line = parser_.cursor().line().number;
        for (bool has_key = false; !parser_.is_done();) {
            const Token token = parser_.next();
            switch (token.kind) {
                case Token::Kind::open: lists_.push_back({++opened_}); break;
                case Token::Kind::close: close(); break;
                case Token::Kind::row_end: end_row(lists_.size() - 1); break;
                case Token::Kind::key: check_key(token); break;
                case Token::Kind::unclosed:
                    throw InputError(first_line, "the array that starts here has no closing ]");
                default:
                    if (!has_key ||
                        (token.kind == Token::Kind::string && !bits_in(token.text).empty()))
                        add(token);
            }
            has_key = token.kind == Token::Kind::key;
        }
        pass_on(0);
        return parser_.cursor();
    }

private:
    struct List {
        std::size_t number;
        bool holds_rows = false, holds_names = false;
    };
    struct Written {
        MatrixBuilder::Row row{};
        std::string cells{}, line_text{};
        std::size_t first_line = 0, last_line = 0;
    };

    static void check_key(const Token& key) {
        for (const std::string_view word : split_at(key.text, " _-"))
            if (is_among(word, "primary secondary optional cost costs weights nrow ncol byrow"))
                throw InputError(key.line, concat("a matrix cannot hold ", in_quotes(key.text),
                                                  "; write DLX text"));
    }

    void add(const Token& token) {
        const std::size_t depth = lists_.size() - 1;
        const std::string_view text = trim(token.text);
        const bool is_string = token.kind == Token::Kind::string;
        // A list of strings, such as the names of the columns.
        lists_.back().holds_names |= is_string && row_.row.columns == 0 &&
                                     std::ranges::any_of(text, is_letter) && bits_in(text).empty();
        if (lists_.back().holds_names && is_string) return;

        // In a list with no others inside, each line is a row.
        const bool is_whole_row = is_string && text.size() > 1 && bits_in(text).size() != 1;
        const bool starts_row = declared_ > 0 && depth == 0
                                    ? row_.row.columns == declared_
                                    : depth == 0 && token.line != row_.last_line;
        if (is_whole_row || starts_row) end_row(depth);
        if (row_.row.columns == 0) {
            row_.first_line = token.line;
            if (token.line != ended_.last_line) row_.line_text = trim(parser_.cursor().line().text);
        }
        row_.last_line = token.line;
        for (const std::string_view field :
             is_whole_row ? split_at(text, " ,") : std::vector{text}) {
            row_.row.add(field, token.line);
            (row_.cells += field) += ' ';
        }
        if (is_whole_row) end_row(depth);
    }

    void close() {
        const std::size_t depth = lists_.size() - 1;
        if (lists_.back().holds_rows)
            end_row(depth);
        else
            end_row(depth > 0 ? std::optional(depth - 1) : std::nullopt);
        lists_.pop_back();
    }

    /// `depth` is that of the list that holds the row, if one does.
    void end_row(std::optional<std::size_t> depth) {
        if (row_.row.columns == 0) return;
        if (depth) lists_[*depth].holds_rows = true;
        const std::size_t holder = depth ? lists_[*depth].number : 0;
        // A value that is just one row may follow others, as in `rows.append([1, 0])`.
        if (holder_ && (holder != holder_ || !was_empty_))
            throw InputError(row_.first_line,
                             "a second matrix starts here; give each a file of its own");
        holder_ = holder;
        pass_on(row_.first_line);
        ended_ = std::exchange(row_, {});
    }

    /// A row that has a line to itself is shown as it was written, and any other by its cells.
    void pass_on(std::size_t line_of_next) {
        if (ended_.row.columns == 0) return;
        const bool is_alone = !ended_.line_text.empty() && ended_.first_line == ended_.last_line &&
                              ended_.last_line != line_of_next;
        matrix_.add(ended_.row,
                    {is_alone ? ended_.line_text : trim(ended_.cells), ended_.first_line});
    }

    LiteralParser parser_;
    MatrixBuilder& matrix_;
    bool was_empty_;
    std::size_t declared_, opened_ = 0;
    std::vector<List> lists_;            // that are open
    std::optional<std::size_t> holder_;  // the number of the list that holds the rows
    Written row_, ended_;
};

}  // namespace

bool seek_rows(TextCursor& cursor) {
    const auto weight_of = [](const Token& token) {
        if (token.kind == Token::Kind::string && token.text.size() > 1 &&
            token.text.find_first_not_of("01 ,") == std::string::npos)
            return 2;
        return bits_in(token.text).empty() ? 0 : 1;
    };
    return seek_literal(cursor, weight_of, 2);
}

void read_rows(TextCursor& cursor, MatrixBuilder& matrix) {
    const std::string before(text_before(cursor));
    cursor = RowReader(cursor, matrix).read();
    const std::string_view rest = cursor.rest().substr(0, 100),
                           after = rest.substr(0, rest.find_first_of("#%/"));
    const bool is_changed = after.find("reshape") != std::string_view::npos ||
                            after.find_first_of("*+") != std::string_view::npos ||
                            before.find("1 - ") != std::string::npos ||
                            before.find("1-np") != std::string::npos ||
                            before.find('~') != std::string::npos;
    if (is_changed || is_transposed(before, after))
        throw InputError(cursor.line().number,
                         "the code round the array changes it, and is not carried out; give the "
                         "rows as they are meant");
}

}  // namespace gavotte::text
