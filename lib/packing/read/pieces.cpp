#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <set>

#include "coordinates.hpp"
#include "lettered.hpp"
#include "marks.hpp"
#include "picture_checks.hpp"
#include "readers.hpp"

namespace gavotte::packing {
namespace {

/// A name, and perhaps a count in place of `each`.
Piece read_heading(const TextLine& line, Multiplicity each) {
    std::string_view name = trim(line.text);
    if (const std::vector<std::string_view> words = words_of(name);
        words.size() == 2 && words[0].ends_with('x') && is_letter(words[1][0]))
        if (const auto copies = to_number<std::uint32_t>(words[0].substr(0, words[0].size() - 1)))
            return {std::string(words[1].substr(0, words[1].find(':'))), {}, *copies};  // "2x L"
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
    return {std::string(name), {}, copies.value_or(each)};
}

enum class Role { picture, heading, either };

/// A piece is drawn with one mark, so a line with several is a heading. A lone letter or digit may
/// be either.
Role role_of(TextLines lines, std::size_t at) {
    const std::string_view text = trim(lines[at].text);
    std::string marks = marks_in(text);
    std::ranges::transform(marks, marks.begin(), to_upper);
    // A row of an array.
    if (text.find_first_of("[{(") == 0 && text.find(',') != std::string::npos) return Role::picture;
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

/// Their places. There are none unless some line can only be a heading.
std::vector<std::size_t> headings_in(TextLines lines) {
    std::vector<std::size_t> headings;
    bool is_named = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const Role role = is_empty(lines[at]) ? Role::picture : role_of(lines, at);
        const bool follows_heading =
            !headings.empty() &&
            std::all_of(lines.begin() + headings.back() + 1, lines.begin() + at, is_empty);
        if (role == Role::heading || (role == Role::either && !follows_heading))
            headings.push_back(at);
        is_named |= role == Role::heading;
    }
    return is_named ? headings : std::vector<std::size_t>();
}

/// The pieces of a file, before their grid is known.
class Collection {
public:
    Collection(Multiplicity each, std::string colours)
        : each_(each), colours_(std::move(colours)) {}

    /// With an empty heading, it is named by its number.
    void add(const TextLine& heading, Drawing drawing) {
        add(heading.text.empty() ? Piece{next_number(), {}, each_} : read_heading(heading, each_),
            std::move(drawing), heading.number);
    }

    /// It is named for the letter that draws it, or else by its number.
    void add_nameless(TextLines picture) {
        const std::string mark = marks_in(picture.front().text);
        Drawing drawing = checked_drawing(picture);
        const bool is_own = mark.size() == 1 && is_letter(mark[0]) && !names_.contains(mark) &&
                            colours_.empty() && drawing.shown_grid() != Grid::triangle;
        add({is_own ? mark : next_number(), {}, each_}, std::move(drawing), picture.front().number);
    }

    PieceSet on(std::optional<Grid> known, Grid usual) const {
        PieceSet set{{}, known ? *known : shown_grid().value_or(usual)};
        for (const auto& [heading, drawing] : sketches_) {
            Piece& piece = set.pieces.emplace_back(heading);
            const Grid own = drawing.grid_in(set.grid);
            piece.shape = drawing.on(own);
            for (std::size_t i = 0; i < piece.shape.size(); ++i)
                if (const char mark = to_upper(drawing.cells[i].mark);
                    colours_.find(mark) != std::string::npos)
                    piece.colours[piece.shape[i]] = mark;
            convert(piece, own, set.grid);
        }
        return set;
    }

private:
    struct Sketch {
        Piece piece;
        Drawing drawing;
    };

    void add(Piece piece, Drawing drawing, std::size_t line) {
        if (drawing.cells.empty())
            throw InputError(
                line, concat("the piece ", in_quotes(piece.name), " has no picture below it"));
        if (!names_.insert(piece.name).second)
            throw InputError(
                line,
                concat("there is already a piece named ", in_quotes(piece.name),
                       "; a number after a name is its count, so write Piece1 and not Piece 1"));
        if (names_.size() > most_pieces)
            throw InputError(line, concat("the file passes the limit of ", most_pieces, " pieces"));
        if (piece.copies.most > 0) sketches_.push_back({std::move(piece), std::move(drawing)});
    }

    std::string next_number() const { return std::to_string(names_.size() + 1); }

    /// One picture may look shifted by chance, as squares that touch at their corners do.
    std::optional<Grid> shown_grid() const {
        const bool may_be_shifted =
            std::ranges::all_of(sketches_, &Drawing::may_be_shifted, &Sketch::drawing);
        for (const Sketch& sketch : sketches_)
            if (const std::optional<Grid> grid = sketch.drawing.shown_grid();
                grid && (may_be_shifted || grid != Grid::hexagon))
                return grid;
        return std::nullopt;
    }

    Multiplicity each_;
    std::string colours_;
    std::vector<Sketch> sketches_;
    std::set<std::string> names_;
};

/// Below a heading, empty lines separate layers.
Collection read_named(TextLines lines, const std::vector<std::size_t>& headings,
                      Collection collection) {
    if (const auto stray = std::ranges::find_if_not(lines.first(headings.front()), is_empty);
        stray != lines.begin() + headings.front())
        throw InputError(
            stray->number,
            "this picture has no name, though others have; put one on the line above it");
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const TextLine& heading = lines[headings[i]];
        const std::size_t end = i + 1 < headings.size() ? headings[i + 1] : lines.size();
        const TextLines picture = lines.subspan(headings[i] + 1, end - headings[i] - 1);
        if (picture.empty() && end < lines.size() && marks_in(lines[end].text).size() == 2 &&
            words_of(lines[end].text).size() == 1)
            throw InputError(heading.number,
                             concat(in_quotes(heading.text),
                                    " has no picture below it; if its letters are colours, start "
                                    "the file with a line such as: colours X O"));
        collection.add(heading, checked_drawing(with_layers_stacked(picture)));
    }
    return collection;
}

/// Without headings, they separate pieces, and so does a comment with a number.
Collection read_nameless(TextLines lines, Collection collection) {
    for (auto first = std::ranges::find_if_not(lines, is_empty); first != lines.end();) {
        const auto end = std::find_if(first + 1, lines.end(), [](const TextLine& line) {
            return is_empty(line) || line.follows_number;
        });
        collection.add_nameless({first, end});
        first = std::find_if_not(end, lines.end(), is_empty);
    }
    return collection;
}

Collection read_listed(std::span<const ListedShape> shapes, Collection collection) {
    for (const auto& [heading, drawing] : shapes) collection.add(heading, drawing);
    return collection;
}

/// Empties the lines that give the size of the picture below them, if every picture has one. A
/// first line may give the number of pictures.
void drop_size_lines(std::vector<TextLine>& lines) {
    std::vector<TextLine*> size_lines;
    const auto first = std::ranges::find_if_not(lines, is_empty);
    if (first == lines.end()) return;
    const std::optional<std::size_t> total = to_number<std::size_t>(trim(first->text));
    for (auto line = std::find_if_not(first + (total ? 1 : 0), lines.end(), is_empty);
         line != lines.end();) {
        const std::vector<int> sizes = sizes_in(line->text);
        const auto is_end = [](const TextLine& next) {
            return is_empty(next) ||
                   (sizes_in(next.text).size() == 2 && marks_in(next.text) != "1");
        };
        const auto end = std::find_if(line + 1, lines.end(), is_end);
        if (sizes.size() != 2 || !has_size({line + 1, end}, sizes)) return;
        size_lines.push_back(&*line);
        line = std::find_if_not(end, lines.end(), is_empty);
    }
    if (size_lines.size() < 2) return;  // it may be a name and a count
    if (total && total != size_lines.size())
        throw InputError(first->number, concat("this line promises ", counted(*total, "piece"),
                                               ", but ", size_lines.size(), " follow"));
    if (total) first->text.clear();
    for (TextLine* const line : size_lines) line->text.clear();
}

/// Coordinates on a line each would pass for headings.
void check_blocks(TextLines lines) {
    const auto is_numeric = [](const TextLine& line) {
        return line.text.find_first_not_of("0123456789-,()[] \t") == std::string::npos &&
               split_at(line.text, ", \t").size() > 1;
    };
    for (auto first = std::ranges::find_if(lines, is_numeric); first != lines.end();) {
        const auto end = std::find_if_not(first, lines.end(), is_numeric);
        check_no_coordinates({first, end});
        first = std::find_if(end, lines.end(), is_numeric);
    }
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

Collection read_drawn(std::vector<TextLine> lines, Multiplicity each, const std::string& colours) {
    drop_size_lines(lines);
    check_blocks(lines);
    const std::vector<TextLine> plain = with_one_mark(lines, colours);
    const TextLines body = TextLines(lines).last(without_title(plain).size());
    const std::vector<std::size_t> headings = headings_in(TextLines(plain).last(body.size()));
    const Collection empty(each, colours);
    return headings.empty() ? read_nameless(body, empty) : read_named(body, headings, empty);
}

/// Names above pictures can pass for one lettered picture. They are meant if each has its picture,
/// unless the first is capitals that go on in the next row, as "LII" does above "LL".
bool has_named_pictures(const std::vector<TextLine>& lines) {
    const std::vector<std::size_t> headings = headings_in(lines);
    if (headings.empty() || headings[0] + 1 == lines.size()) return false;
    const std::string& first = lines[headings[0]].text;
    const bool is_row =
        marks_in(first).size() > 1 &&
        std::ranges::all_of(first, [](char c) { return c == '.' || is_capital(c); }) &&
        marks_in(first).find_first_of(marks_in(lines[headings[0] + 1].text)) != std::string::npos;
    if (is_row) return false;
    try {
        read_drawn(lines, {}, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

std::optional<Multiplicity> copies_in(std::string_view word) {
    if (word == "any" || word == "any:" || word == "*") return Multiplicity::at_least(0);
    for (const std::string_view times : {"x", "X", "×", "*"})
        if (word.starts_with(times)) word.remove_prefix(times.size());
    if (word.empty() || !is_digit(word[0])) return std::nullopt;
    const std::vector<std::string_view> ends = split_at(word, "-.:+");
    const auto least = to_number<std::int64_t>(ends.front()),
               most = to_number<std::int64_t>(ends.back());
    if (ends.size() > 2 || !least || !most) return std::nullopt;
    return word.ends_with('+') ? Multiplicity::at_least(*least) : Multiplicity(*least, *most);
}

PieceSet read_pieces(TextLines lines, std::optional<Grid> grid, Grid usual, Multiplicity each) {
    std::vector<TextLine> all = lines_without_comments(lines);
    std::string colours = take_colour_line(all);
    if (const std::vector<ListedShape> listed = listed_shapes(all); !listed.empty()) {
        if (!colours.empty())
            throw InputError(listed[0].heading.number,
                             "listed cells have no colours; draw the pieces with their letters");
        return read_listed(listed, {each, ""}).on(grid, usual);
    }
    if (PieceSet set = colours.empty() ? read_lettered(all, grid, usual) : PieceSet();
        !set.pieces.empty() && !has_named_pictures(all)) {
        for (Piece& piece : set.pieces) piece.copies = each;
        return set;
    }
    if (colours.empty() && is_chequered(all)) colours = "BW";
    PieceSet set = read_drawn(std::move(all), each, colours).on(grid, usual);
    if (set.pieces.empty())
        throw InputError(1, "there is no piece; give each a name, and a picture below it");
    return set;
}

}  // namespace gavotte::packing
