#include "document.hpp"

#include "grids.hpp"
#include "json.hpp"

namespace gavotte::sudoku {

Value Document::next_slice() {
    while (true) {
        Token token = next_token();
        switch (token.kind) {
            case Token::Kind::key: key_ = std::move(token.text); break;
            case Token::Kind::open: open_.push_back({start_value(token)}); break;
            case Token::Kind::row_end: end_row(); break;
            case Token::Kind::unclosed: is_cut_short_ = true; return take_slice();
            case Token::Kind::close: {
                if (open_.back().rows > 0) end_row();
                Frame closed = std::move(open_.back());
                open_.pop_back();
                key_.reset();
                if (open_.empty()) return std::move(closed.value);
                if (add(std::move(closed.value), closed.size + 1)) return take_slice();
                break;
            }
            default:
                if (add(start_value(token), 1 + token.text.size() / 64)) return take_slice();
        }
    }
}

// Where the text stops being JSON, as at a last comma or at Python's None, it goes on as a literal.
Token Document::next_token() {
    if (tokens_.empty() && is_json_) is_json_ = read_json(parser_, tokens_);
    if (tokens_.empty()) return parser_.next();
    Token token = std::move(tokens_.front());
    tokens_.pop_front();
    return token;
}

Value Document::start_value(const Token& token) {
    Value value{.line = token.line, .is_quoted = token.kind == Token::Kind::string};
    value.number = ++values_;
    if (token.kind == Token::Kind::open)
        value.bracket = token.text[0];
    else
        value.text = token.text;
    if (key_) {
        open_.back().value.is_record = true;
        value.key = as_key(*key_);
        value.key_as_written = *std::exchange(key_, std::nullopt);
    }
    return value;
}

// Returns whether it is time for a slice. A list of records gives one for each, to be answered at
// once.
bool Document::add(Value value, std::size_t size) {
    const bool stands_alone = open_.size() == 1 && open_[0].value.bracket == '[' &&
                              value.is_record && !is_cell_object(value);
    Frame& frame = open_.back();
    frame.value.parts.push_back(std::move(value));
    return (frame.size += size) > biggest_frame_ || stands_alone;
}

void Document::end_row() {
    Frame& frame = open_.back();
    std::vector<Value>& parts = frame.value.parts;
    if (frame.value.bracket != '[' || parts.size() == frame.rows) return;
    const auto first = parts.begin() + static_cast<std::ptrdiff_t>(frame.rows);
    if (!std::all_of(first, parts.end(), std::mem_fn(&Value::is_atom))) return;
    Value row{.line = first->line,
              .bracket = '[',
              .parts = {std::move_iterator(first), std::move_iterator(parts.end())}};
    parts.erase(first, parts.end());
    parts.push_back(std::move(row));
    ++frame.rows;
}

Value Document::take_slice() {
    std::optional<Value> slice;
    for (auto frame = open_.rbegin(); frame != open_.rend(); ++frame) {
        frame->value.is_partial = true;
        std::vector<Value> parts = std::exchange(frame->value.parts, {});
        Value outer = frame->value;
        // The rest of a record that is cut short might have changed its puzzle.
        if (!is_cut_short_ || !outer.is_record) outer.parts = std::move(parts);
        if (slice) outer.parts.push_back(std::move(*slice));
        slice = std::move(outer);
        frame->size = frame->rows = 0;
    }
    return std::move(*slice);
}

}  // namespace gavotte::sudoku
