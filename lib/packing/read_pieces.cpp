#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <set>

#include "pictures.hpp"

namespace gavotte::packing {
namespace {

using TextLines = std::span<const TextLine>;

bool is_empty(const TextLine& line) { return line.text.empty(); }

/// "3", "x3", "1-3", "1..3", "2+" or "any".
std::optional<Multiplicity> copies_in(std::string_view word) {
    if (word == "any" || word == "*") return Multiplicity::at_least(0);
    for (const std::string_view times : {"x", "X", "×", "*"})
        if (word.starts_with(times)) word.remove_prefix(times.size());
    if (word.empty() || !is_digit(word[0])) return std::nullopt;
    const std::vector<std::string_view> ends = split_at(word, "-.:+");
    const auto least = to_number<std::int64_t>(ends.front()),
               most = to_number<std::int64_t>(ends.back());
    if (ends.size() > 2 || !least || !most) return std::nullopt;
    return word.ends_with('+') ? Multiplicity::at_least(*least) : Multiplicity(*least, *most);
}

Piece read_heading(const TextLine& line) {
    std::string_view name = trim(line.text);
    const std::size_t gap = name.find_last_of(" \t") != std::string::npos
                                ? name.find_last_of(" \t")
                                : name.find_first_of(":=");
    std::optional<Multiplicity> copies;
    if (gap != std::string::npos) {
        const std::vector<std::string_view> word = split_at(name.substr(gap + 1), "()");
        copies = word.size() == 1 ? copies_in(word[0]) : std::nullopt;
        const bool is_count = !word.empty() && (is_digit(word[0][0]) || word[0][0] == '-');
        if (copies ? copies->least > copies->most : is_count)
            throw InputError(line.number, in_quotes(name.substr(gap + 1)) +
                                              " is not a count; write 3, 1-3, 2+ or any");
    }
    if (copies) name = name.substr(0, gap);
    name = name.substr(0, name.find_last_not_of(" \t:=,") + 1);
    if (copies && name.ends_with(" x")) name.remove_suffix(2);
    if (name.empty()) throw InputError(line.number, "the piece has no name");
    return {std::string(name), {}, copies.value_or(Multiplicity())};
}

enum class Role { picture, heading, either };

/// A piece is drawn with one mark, so a line with several is a heading. A lone letter or digit may
/// be either.
Role role_of(TextLines lines, std::size_t at) {
    const std::string_view text = trim(lines[at].text);
    std::string marks = marks_in(text);
    std::ranges::transform(marks, marks.begin(), to_upper);
    if (text.ends_with(':')) return Role::heading;
    if (std::ranges::none_of(marks, is_alphanumeric) || marks.find('#') != std::string::npos)
        return Role::picture;
    if (marks.find_first_not_of(marks[0]) != std::string::npos ||
        (is_letter(marks[0]) && text.ends_with(" 0")))
        return Role::heading;
    const auto next = std::find_if_not(lines.begin() + at + 1, lines.end(), is_empty);
    if (next == lines.end() || text.find_first_of(" .") != std::string::npos) return Role::picture;
    const std::string below = marks_in(next->text);
    const bool adjacent = next == lines.begin() + at + 1,
               starts_block = at == 0 || is_empty(lines[at - 1]);
    const bool ends_picture = !starts_block && marks_in(lines[at - 1].text) == marks_in(text);
    if (!ends_picture && below != marks_in(text) && below.size() <= 3 &&
        (adjacent || std::ranges::none_of(below, is_alphanumeric)))
        return Role::heading;
    return text.size() == 1 && starts_block && adjacent ? Role::either : Role::picture;
}

class Collection {
public:
    void add(Piece piece, TextLines picture, std::size_t line) {
        piece.shape = normalised(read_picture(picture).cells);
        if (piece.shape.empty())
            throw InputError(
                line, concat("the piece ", in_quotes(piece.name), " has no picture below it"));
        if (!names_.insert(piece.name).second)
            throw InputError(
                line,
                concat("there is already a piece named ", in_quotes(piece.name),
                       "; a number after a name is its count, so write Piece1 and not Piece 1"));
        if (names_.size() > most_pieces)
            throw InputError(line, concat("the file passes the limit of ", most_pieces, " pieces"));
        if (piece.copies.most > 0) pieces.push_back(std::move(piece));
    }

    /// It is named for the letter that draws it, or else by its number.
    void add_nameless(TextLines picture) {
        const std::string mark = marks_in(picture.front().text);
        const bool is_own = mark.size() == 1 && is_letter(mark[0]) && !names_.contains(mark);
        add({is_own ? mark : std::to_string(names_.size() + 1), {}}, picture,
            picture.front().number);
    }

    std::vector<Piece> pieces;

private:
    std::set<std::string> names_;
};

/// Below a heading, empty lines separate layers.
std::vector<Piece> read_named(TextLines lines, const std::vector<std::size_t>& headings) {
    if (const auto stray = std::ranges::find_if_not(lines.first(headings.front()), is_empty);
        stray != lines.begin() + headings.front())
        throw InputError(
            stray->number,
            "this picture has no name, though others have; put one on the line above it");
    Collection collection;
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const TextLine& heading = lines[headings[i]];
        const std::size_t end = i + 1 < headings.size() ? headings[i + 1] : lines.size();
        collection.add(read_heading(heading), lines.subspan(headings[i] + 1, end - headings[i] - 1),
                       heading.number);
    }
    return collection.pieces;
}

/// Without headings, they separate pieces.
std::vector<Piece> read_nameless(TextLines lines) {
    Collection collection;
    for (auto first = std::ranges::find_if_not(lines, is_empty); first != lines.end();) {
        const auto end = std::find_if(first, lines.end(), is_empty);
        collection.add_nameless({first, end});
        first = std::find_if_not(end, lines.end(), is_empty);
    }
    return collection.pieces;
}

/// A title is words that no picture follows at once.
TextLines without_title(TextLines lines) {
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        if (is_empty(lines[at])) continue;
        const auto next = std::find_if_not(lines.begin() + at + 1, lines.end(), is_empty);
        const bool is_title = marks_in(lines[at].text).size() > 3 &&
                              role_of(lines, at) == Role::heading && next != lines.end() &&
                              role_of(lines, next - lines.begin()) != Role::picture;
        if (!is_title) return lines.subspan(at);
    }
    return lines;
}

}  // namespace

std::vector<Piece> read_pieces(Lines& lines) {
    const std::vector<TextLine> all = lines_without_comments(lines);
    const TextLines body = without_title(all);
    std::vector<std::size_t> headings;
    bool is_named = false;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const Role role = is_empty(body[at]) ? Role::picture : role_of(body, at);
        const bool follows_heading =
            !headings.empty() &&
            std::all_of(body.begin() + headings.back() + 1, body.begin() + at, is_empty);
        if (role == Role::heading || (role == Role::either && !follows_heading))
            headings.push_back(at);
        is_named |= role == Role::heading;
    }
    std::vector<Piece> pieces = is_named ? read_named(body, headings) : read_nameless(body);
    if (pieces.empty())
        throw InputError(1, "there is no piece; give each a name, and a picture below it");
    return pieces;
}

}  // namespace gavotte::packing
