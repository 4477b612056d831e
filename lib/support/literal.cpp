#include <support/concat.hpp>
#include <support/literal.hpp>
#include <support/text.hpp>

namespace gavotte {
namespace {

using Kind = Token::Kind;

constexpr std::size_t deepest = 16, farthest_trial = 100;  // brackets, and lines

bool is_opener(char mark) { return mark == '[' || mark == '{' || mark == '('; }
bool is_closer(char mark) { return mark == ']' || mark == '}' || mark == ')'; }
bool is_quote(char mark) { return mark == '"' || mark == '\''; }

std::string_view after_spaces(std::string_view text) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    return text;
}

bool starts_comment(std::string_view text) {
    return text.starts_with('#') || text.starts_with('%') || text.starts_with("//");
}

std::string_view opening_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of("[{"));
}

std::size_t size_of_word(std::string_view text) {
    std::size_t size = 1;
    for (; size < text.size(); ++size) {
        const char mark = text[size];
        if (is_alphanumeric(mark)) continue;
        if (text.substr(size, 2) == "::")
            ++size;
        else if (is_space(mark) || is_opener(mark) || is_closer(mark) || is_quote(mark) ||
                 std::string_view(",;|:=#%/").find(mark) != std::string_view::npos)
            break;
    }
    return size;
}

/// Reads the string at the front into `content`. Returns its size with its quotes, or 0 if it does
/// not end on this line.
std::size_t read_string(std::string_view text, std::string& content) {
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == text[0]) return at + 1;
        const bool is_escape = text[at] == '\\' && at + 1 < text.size();
        if (is_escape) ++at;
        content += is_escape && text[at] == 'n' ? '\n' : text[at];
    }
    return 0;
}

}  // namespace

bool TextCursor::next_line() {
    const std::optional<Line> next = lines_->peek(ahead_ + 1);
    column_ = next ? 0 : line_.text.size();
    if (!next) return false;
    line_ = *next;
    ++ahead_;
    return true;
}

LiteralParser::LiteralParser(TextCursor cursor)
    : cursor_(cursor), opening_(cursor.column() == 0 ? opening_of(cursor.rest()) : "") {}

Token LiteralParser::next() {
    std::optional<Token> token;
    while (!token)
        token = skip_spaces() ? read_token() : Token{Kind::unclosed, cursor_.line().number};
    follow(*token);
    return std::move(*token);
}

void LiteralParser::follow(const Token& token) {
    has_begun_ = true;
    if (token.kind == Kind::open) open_ += token.text;
    if (token.kind == Kind::close) open_.pop_back();
    if (token.kind == Kind::unclosed) open_.clear();
    if (open_.size() > deepest)
        throw InputError(token.line, concat("arrays nest more than ", deepest, " deep"));
    const bool is_value = token.kind == Kind::word || token.kind == Kind::string;
    values_in_a_row_ = is_value ? values_in_a_row_ + 1 : 0;
    awaits_value_ = token.kind == Kind::open || token.kind == Kind::key ||
                    (token.kind == Kind::word && token.text.empty());
}

// Gives nothing if it has passed something that means nothing.
std::optional<Token> LiteralParser::read_token() {
    const char mark = cursor_.rest().front();
    const std::size_t line = cursor_.line().number;
    if (is_opener(mark)) return read_opening();
    if (mark != ',' && mark != ';' && mark != '|' && !is_closer(mark)) return read_value();
    cursor_.move(1);
    if (mark != ',') return Token{is_closer(mark) ? Kind::close : Kind::row_end, line};
    return std::exchange(awaits_value_, true) ? std::optional(Token{Kind::word, line})
                                              : std::nullopt;
}

std::optional<Token> LiteralParser::read_opening() {
    const std::string_view rest = cursor_.rest();
    const std::size_t line = cursor_.line().number;
    // The brackets of a type, as in `new int[] {`.
    if (const std::size_t end = rest.find_first_not_of(',', 1);
        has_begun_ && rest[0] == '[' && end != std::string_view::npos && rest[end] == ']') {
        const std::string_view after = after_spaces(rest.substr(end + 1));
        if (!after.empty() && (is_opener(after[0]) || is_letter(after[0]))) {
            cursor_.move(static_cast<std::ptrdiff_t>(end) + 1);
            return std::nullopt;
        }
    }
    // A row that lacks its closing bracket ends where the next row starts.
    if (values_in_a_row_ > 3 && open_.size() > 1 && open_.back() == rest[0] &&
        after_spaces(cursor_.line().text).size() == rest.size())
        return Token{Kind::close, line};
    cursor_.move(1);
    return Token{Kind::open, line, std::string(1, rest[0])};
}

std::optional<Token> LiteralParser::read_value() {
    const std::string_view rest = cursor_.rest();
    Token token{is_quote(rest[0]) ? Kind::string : Kind::word, cursor_.line().number};
    const bool is_word = token.kind == Kind::word;
    const std::size_t size = is_word ? size_of_word(rest) : read_string(rest, token.text);
    cursor_.move(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(size), 1));
    if (size == 0) return std::nullopt;  // a quote round several lines, or an apostrophe
    if (is_word) token.text = rest.substr(0, size);

    const std::string_view after = after_spaces(cursor_.rest());
    if (after.starts_with(':') || after.starts_with('=')) {
        cursor_.move(after.data() - cursor_.rest().data() + (after.starts_with("=>") ? 2 : 1));
        token.kind = Kind::key;
    } else if (is_word && !is_digit(rest[0])) {
        const bool names_a_type =
            is_letter(rest[0]) && !after.empty() &&
            (is_opener(after[0]) || token.text == "new" || token.text == "Just");
        const bool continues_line = token.text == "..." && after.empty() && !awaits_value_ &&
                                    after_spaces(cursor_.line().text).size() > rest.size();
        if (names_a_type || continues_line) return std::nullopt;
    }
    return token;
}

// Returns false if the value cannot go on.
bool LiteralParser::skip_spaces() {
    for (bool in_comment = false;;) {
        const std::string_view rest = cursor_.rest();
        const std::string_view text =
            in_comment ? rest.substr(std::min(rest.find("*/"), rest.size())) : after_spaces(rest);
        cursor_.move(std::ssize(rest) - std::ssize(text));
        if (text.starts_with(in_comment ? "*/" : "/*")) {
            cursor_.move(2);
            in_comment = !in_comment;
        } else if (!text.empty() && !starts_comment(text)) {
            return true;
        } else if ((is_trial_ && cursor_.lines_ahead() > farthest_trial) || !cursor_.next_line() ||
                   starts_another_value()) {
            return false;
        } else if (!is_trial_) {
            cursor_.commit();
        }
    }
}

// In a file with a value on each line, one that is cut short must not swallow the others.
bool LiteralParser::starts_another_value() const {
    const std::string_view line = cursor_.rest();
    return !awaits_value_ && opening_of(line) == opening_ &&
           (opening_.size() > 1 || line.starts_with("{\""));
}

bool LiteralParser::holds_data(const CellWeight& weight_of, int enough) && {
    constexpr int most_tokens = 200;
    is_trial_ = true;
    const bool starts_line = after_spaces(cursor_.line().text).size() == cursor_.rest().size();
    bool has_key = false;
    for (int tokens = 0, weight = 0; tokens < most_tokens && !is_done(); ++tokens) {
        const Token token = next();
        const int more =
            token.kind == Kind::word || token.kind == Kind::string ? weight_of(token) : 0;
        // Each cell may have brackets of its own, as in Some(5).
        if (token.kind != Kind::close && token.text != "(") weight = more > 0 ? weight + more : 0;
        // Fewer cells will do in a nested list, or in one that starts its line.
        if (weight > 0 && weight + (starts_line || open_.size() > 1 ? 1 : 0) >= enough) return true;
        if (token.kind == Kind::word && more == 0 && !has_key) return false;
        has_key = token.kind == Kind::key;
        const std::string_view before_colon = cursor_.line().text.substr(0, cursor_.column() - 1);
        if (has_key && open_.back() == '{' && trim(before_colon).ends_with('"')) return true;
    }
    return false;
}

bool is_transposed(std::string_view before, std::string_view after) {
    const auto holds = [](std::string_view text, std::string_view word) {
        return text.find(word) != std::string_view::npos;
    };
    after = after.substr(0, std::min<std::size_t>(after.find_first_of("#%/[{"), 100));
    before = before.substr(before.size() - std::min<std::size_t>(before.size(), 30));
    return after.starts_with("';") || after == "'" || holds(after, ".T") ||
           holds(after, "transpose") || holds(after, "order=") || holds(before, "transpose") ||
           holds(before, "zip(*");
}

bool skip_commented_literal(Lines& lines) {
    const std::string_view first = after_spaces(lines.peek()->text);
    const bool is_block = first.starts_with("/*");
    if (!is_block && !starts_comment(first)) return false;
    bool has_brackets = false;
    for (std::size_t ahead = 0; ahead < farthest_trial && lines.peek(ahead); ++ahead) {
        const std::string_view text = trim(lines.peek(ahead)->text);
        has_brackets |= text.find_first_of("[{") != std::string_view::npos;
        const std::size_t end = text.find("*/");
        if (is_block && end == std::string_view::npos) continue;
        if (!has_brackets || (is_block && end + 2 < text.size())) return false;
        lines.skip(ahead + 1);
        return true;
    }
    return false;
}

bool seek_literal(TextCursor& cursor, const CellWeight& weight_of, int enough) {
    constexpr int most_brackets = 32;
    TextCursor at = cursor;
    for (int brackets = 0; brackets < most_brackets && !at.rest().empty(); at.move(1)) {
        const std::string_view rest = at.rest();
        const bool is_number_sign = rest.size() > 1 && rest[0] == '#' && is_digit(rest[1]);
        if (starts_comment(rest) && !is_number_sign) break;
        if (const std::size_t end = rest.starts_with("/*") ? rest.find("*/", 2) : 0;
            end != std::string_view::npos)
            at.move(static_cast<std::ptrdiff_t>(end));
        if (!is_opener(rest[0])) continue;
        ++brackets;
        if (!LiteralParser(at).holds_data(weight_of, enough)) continue;
        cursor = at;
        return true;
    }
    return false;
}

}  // namespace gavotte
