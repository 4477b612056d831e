// Bracketed data as programs write it: JSON, and the literals of Python, NumPy, Java, C, MATLAB,
// MiniZinc and their like.
//
//     m = np.array([[1, 0], [0, 1]])      int m[2][2] = {{1, 0}, {0, 1}};      m = [| 1, 0 | 0, 1
//     |];
#pragma once

#include <support/lines.hpp>

#include <utility>

namespace gavotte {

/// A place in some lines. It only looks ahead until it is committed, so a copy can try a reading
/// and be thrown away.
class TextCursor {
public:
    /// At the start of the next line, which must exist.
    explicit TextCursor(Lines& lines) : lines_(&lines), line_(*lines.peek()) {}

    const Line& line() const { return line_; }
    std::size_t column() const { return column_; }
    std::size_t lines_ahead() const { return ahead_; }
    /// The rest of its line.
    std::string_view rest() const { return line_.text.substr(column_); }

    void move(std::ptrdiff_t characters) { column_ += characters; }
    /// Returns false at the end of the input, and then stands at the end of the last line.
    bool next_line();
    /// Skips the lines before its own. Copies of it are then void.
    void commit() { lines_->skip(std::exchange(ahead_, 0)); }

private:
    Lines* lines_;
    Line line_;
    std::size_t ahead_ = 0, column_ = 0;
};

struct Token {
    enum class Kind {
        open,  ///< its text is the bracket
        close,
        key,   ///< the name of the next value
        word,  ///< a value without quotes. It is empty between two commas.
        string,
        row_end,   ///< the ';' of MATLAB, or the '|' of MiniZinc
        unclosed,  ///< the input ends, or another value starts, before this one has ended
    };

    Kind kind;
    std::size_t line;
    std::string text{};
};

/// How much a word or string looks like a cell of the grid that is sought: 0 if not at all.
using CellWeight = std::function<int(const Token&)>;

/// Takes one bracketed value apart. It drops comments, and the names of types and functions.
class LiteralParser {
public:
    /// The cursor must be at an opening bracket.
    explicit LiteralParser(TextCursor cursor);

    /// Throws InputError if the brackets nest too deeply.
    Token next();
    /// Whether the value has ended, so that next() must not be called.
    bool is_done() const { return has_begun_ && open_.empty(); }
    /// The brackets that are open, the outermost first.
    std::string_view open_brackets() const { return open_; }

    TextCursor& cursor() { return cursor_; }
    /// Takes note of a token. Another parser that moves the cursor calls it for those it has read.
    void follow(const Token& token);

    /// Reads just enough to tell whether the value is data, and skips no line. Data is a record
    /// with a quoted key, or a list whose cells in a row weigh `enough`.
    bool holds_data(const CellWeight& weight_of, int enough) &&;

private:
    std::optional<Token> read_token();
    std::optional<Token> read_opening();
    std::optional<Token> read_value();
    bool skip_spaces();
    bool starts_another_value() const;

    TextCursor cursor_;
    std::string open_;
    /// The brackets that the value starts with, if it starts its line.
    std::string opening_;
    std::size_t values_in_a_row_ = 0;
    bool has_begun_ = false, awaits_value_ = false, is_trial_ = false;
};

/// Whether the code before or after a literal transposes it, as `np.transpose(` and `.T` do.
bool is_transposed(std::string_view before, std::string_view after);

/// If the next line starts a comment that holds brackets, skips the comment and returns true. Other
/// comments are left for whoever reads the lines.
bool skip_commented_literal(Lines& lines);

/// Moves the cursor along its line to a bracket that opens data, or returns false. So `int m[9][9]`
/// and `Puzzle (easy)` are passed over.
bool seek_literal(TextCursor& cursor, const CellWeight& weight_of, int enough);

}  // namespace gavotte
