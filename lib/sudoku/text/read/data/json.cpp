// nlohmann/json pushes a whole document at a handler, but puzzles are asked for one by one. So the
// handler halts it after a value, and it is started again later on a made-up prefix that opens the
// same brackets:   [{"":""   and then the real text   , "level": 3}, ...
#include "json.hpp"

#ifdef GAVOTTE_HAS_NLOHMANN_JSON
#include <sudoku_text/reader.hpp>
#include <support/concat.hpp>

#include <nlohmann/json.hpp>

namespace gavotte::sudoku {
namespace {

/// The prefix, and then the text from a cursor on.
class JsonText {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        explicit Iterator(JsonText* text) : text_(text) {}
        char operator*() const { return text_->peek(); }
        Iterator& operator++() { return text_->advance(), *this; }
        /// It is only ever compared with the end.
        bool operator==(const Iterator& /*end*/) const { return !text_->has_more(); }

    private:
        JsonText* text_;
    };

    JsonText(std::string_view prefix, TextCursor its_cursor)
        : cursor(its_cursor), prefix_(prefix) {}

    TextCursor cursor;
    char last = 0;  // that has been read

private:
    bool is_at_line_end() const {
        return cursor.rest().empty() && !cursor.line().is_continued && last != '\n';
    }

    bool has_more() {
        while (prefix_.empty() && cursor.rest().empty() && !is_at_line_end()) {
            size_ += cursor.line().text.size() + 16;
            if (!cursor.next_line()) return false;
            if (size_ > 2 * longest_line)
                throw InputError(
                    cursor.line().number,
                    concat("a value is longer than the limit of ", longest_line, " bytes"));
        }
        return true;
    }
    char peek() const {
        return !prefix_.empty() ? prefix_[0] : is_at_line_end() ? '\n' : cursor.rest()[0];
    }
    void advance() {
        last = peek();
        if (!prefix_.empty())
            prefix_.remove_prefix(1);
        else if (last != '\n')
            cursor.move(1);
    }

    std::string_view prefix_;
    std::size_t size_ = 0;
};

class TokenCollector : public nlohmann::json_sax<nlohmann::json> {
public:
    TokenCollector(JsonText& text, std::size_t tokens_in_prefix)
        : text_(text), to_skip_(tokens_in_prefix) {}

    bool null() override { return add(Token::Kind::word, "null"); }
    bool boolean(bool value) override { return add(Token::Kind::word, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add_number(concat(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add_number(concat(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override {
        return add_number(text);
    }
    bool string(string_t& text) override { return add(Token::Kind::string, text); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool key(string_t& text) override { return add(Token::Kind::key, text); }
    bool start_object(std::size_t /*size*/) override { return add(Token::Kind::open, "{"); }
    bool start_array(std::size_t /*size*/) override { return add(Token::Kind::open, "["); }
    bool end_object() override { return add(Token::Kind::close, ""); }
    bool end_array() override { return add(Token::Kind::close, ""); }

    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        tokens.clear();
        return false;
    }

    std::vector<Token> tokens;

private:
    static constexpr std::size_t most_tokens = 1000;

    /// Returns whether to go on.
    bool add(Token::Kind kind, std::string text) {
        if (to_skip_ > 0) return --to_skip_, true;
        tokens.push_back({kind, text_.cursor.line().number, std::move(text)});
        if (kind == Token::Kind::close) return false;
        // It halts only after a value, unless the brackets nest far too deeply.
        const bool is_value = kind == Token::Kind::word || kind == Token::Kind::string;
        return tokens.size() < (is_value ? 1 : 2) * most_tokens;
    }

    /// The character after a number has been read too, and must be given back before a halt.
    bool add_number(std::string text) {
        if (add(Token::Kind::word, std::move(text))) return true;
        if (text_.last != '\n') text_.cursor.move(-1);
        return false;
    }

    JsonText& text_;
    std::size_t to_skip_;
};

}  // namespace

bool read_json(LiteralParser& parser, std::deque<Token>& tokens) {
    std::string prefix;
    std::size_t tokens_in_prefix = 0;
    for (const char bracket : parser.open_brackets()) {
        prefix += bracket == '{' ? R"({"":)" : "[";
        tokens_in_prefix += bracket == '{' ? 2 : 1;
    }
    if (!prefix.empty()) {
        prefix += R"("")";
        ++tokens_in_prefix;
    }
    JsonText text(prefix, parser.cursor());
    TokenCollector collector(text, tokens_in_prefix);
    nlohmann::json::sax_parse(JsonText::Iterator(&text), JsonText::Iterator(&text), &collector);
    if (collector.tokens.empty()) return false;
    (parser.cursor() = text.cursor).commit();
    for (Token& token : collector.tokens) parser.follow(tokens.emplace_back(std::move(token)));
    return true;
}

}  // namespace gavotte::sudoku
#else
bool gavotte::sudoku::read_json(LiteralParser& /*parser*/, std::deque<Token>& /*tokens*/) {
    return false;
}
#endif
