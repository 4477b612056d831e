#pragma once

#include <support/literal.hpp>

#include "value.hpp"

namespace gavotte::sudoku {

/// One bracketed value of a file. A small one is read whole, and a big one in *slices*, so that
/// memory stays small. A slice has the lists and records that are open, with just those of their
/// parts that have ended since the last slice.
class Document {
public:
    /// The cursor must be at an opening bracket.
    explicit Document(TextCursor cursor) : parser_(cursor), first_line_(cursor.line().number) {}

    bool is_done() const { return parser_.is_done() && tokens_.empty(); }
    /// Throws InputError.
    Value next_slice();
    /// The same, for a text that is known to be small enough.
    Value whole() {
        biggest_frame_ = SIZE_MAX;
        return next_slice();
    }

    /// Whether it has ended without its closing bracket.
    bool is_cut_short() const { return is_cut_short_; }
    std::size_t first_line() const { return first_line_; }
    /// Once it is done, this is just after it.
    TextCursor& cursor() { return parser_.cursor(); }

private:
    struct Frame {
        Value value;
        std::size_t size = 0;  // a measure of the memory that its parts take
        std::size_t rows = 0;  // how many of its parts are rows that ';' or '|' has ended
    };

    Token next_token();
    Value start_value(const Token& token);
    bool add(Value value, std::size_t size);
    void end_row();
    Value take_slice();

    LiteralParser parser_;
    std::size_t first_line_, values_ = 0;
    std::size_t biggest_frame_ = 30'000;  // far more than any grid takes
    bool is_json_ = true, is_cut_short_ = false;
    std::deque<Token> tokens_;
    std::optional<std::string> key_;  // of the next value
    std::vector<Frame> open_;
};

}  // namespace gavotte::sudoku
