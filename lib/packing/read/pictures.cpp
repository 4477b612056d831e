#include "pictures.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>
#include <support/text.hpp>

#include <numeric>

namespace gavotte::packing {
namespace {

/// The inside of a row of an array, as in `board = [[1, 0, 1],`. Any other line stays as it is.
std::string_view without_array_brackets(const TextLine& line) {
    const std::string_view text = line.text;
    const std::size_t comma = text.find(','), open = text.find_last_of("[{(", comma);
    if (comma == std::string_view::npos || open == std::string_view::npos ||
        text.find_first_of("]})", open) < comma)
        return text;
    const std::size_t close = std::min(text.find_first_of("]})", comma), text.size());
    if (text.find_first_of("[{(", close) != std::string_view::npos)
        throw InputError(line.number, "the line holds several rows; give each a line of its own");
    return text.substr(open + 1, close - open - 1);
}

/// As Drawing::Cell has it.
char plain_mark(std::string_view mark, bool has_triangles) {
    if (mark == "^" || mark == "▲" || mark == "△") return '^';
    if (mark == "▼" || mark == "▽" || (mark == "V" && has_triangles)) return 'v';
    return mark.size() == 1 && is_alphanumeric(mark[0]) ? mark[0] : '#';
}

/// Notes how the marks of a row are spaced. `parities` gets a bit for that of each mark's place.
void note_spacing(Drawing& drawing, std::span<const std::string_view> places, int row,
                  int& parities) {
    for (int column = 0; column < std::ssize(places); ++column) {
        if (places[column] == " ") continue;
        if (column > 0 && places[column - 1] != " ") drawing.has_spaces_between = false;
        parities |= 1 << (row + column) % 2;
    }
    if (parities == 0b11) drawing.may_be_shifted = false;
}

}  // namespace

bool is_gap(std::string_view mark) {
    return std::string_view(" .-_0·□░⬜").find(mark) != std::string_view::npos ||
           whole_number_in(mark) == 0 || is_among(mark, "false none null");
}

void refuse_mark(const TextLine& line, std::string_view mark) {
    throw InputError(
        line.number,
        in_quotes(mark) + " is neither a cell nor a gap; draw with # and . and no frame");
}

bool is_spaced(TextLines lines) {
    std::optional<std::size_t> first;
    std::size_t pitch = 0;
    for (const TextLine& line : lines) {
        const std::vector<std::string_view> places = places_in(line);
        for (std::size_t column = 0; column < places.size(); ++column) {
            if (places[column] == " ") continue;
            first = first.value_or(column);
            pitch = std::gcd(pitch, std::max(column, *first) - std::min(column, *first));
        }
    }
    return pitch == 2;
}

std::vector<std::string_view> places_in(const TextLine& line) {
    std::string_view text = without_array_brackets(line);
    for (const char delimiter : {',', ';', '\t'})
        if (trim(text).find(delimiter) != std::string_view::npos ||
            (delimiter != '\t' && text.starts_with(delimiter)))
            return split_fields(text, delimiter);
    const bool has_names = text.find('[') != std::string_view::npos;
    std::vector<std::string_view> places;
    while (!text.empty()) {
        std::string_view place = first_character(text);
        if (place == "[" && text.find(']') == std::string_view::npos)
            throw InputError(line.number, "a name has no closing ]");
        if (place == "[") place = text.substr(0, text.find(']') + 1);
        text.remove_prefix(place.size());
        if (place == "\t")
            throw InputError(
                line.number,
                "the row starts with a tab, whose width is not known; use spaces or dots");
        if (place == "|" || place == "+" || place == "]" || place == ":") refuse_mark(line, place);
        if (!has_names || place != " ") places.push_back(place);
    }
    return places;
}

std::string marks_in(std::string_view text) {
    std::string marks;
    for (const char mark : text)
        if (std::string_view(" \t,;\".-_0").find(mark) == std::string_view::npos &&
            marks.find(mark) == std::string::npos)
            marks += mark;
    return marks;
}

std::string marks_in(TextLines lines) {
    std::string marks;
    for (const TextLine& line : lines) marks = marks_in(marks + line.text);
    return marks;
}

bool any_holds(TextLines lines, std::string_view characters) {
    return std::ranges::any_of(lines, [&](const TextLine& line) {
        return line.text.find_first_of(characters) != std::string::npos;
    });
}

bool has_zero_as_letter(TextLines lines) {
    constexpr std::ptrdiff_t many = 45;
    return std::ranges::count_if(marks_in(lines), is_letter) >= many;
}

bool is_solved_board(TextLines lines) {
    if (lines.size() < 2) return false;
    std::string marks = marks_in(lines);
    std::erase(marks, '|');
    const auto is_as_wide = [&](const TextLine& line) {
        return is_empty(line) || line.text.size() == lines[0].text.size();
    };
    return std::ranges::all_of(marks, is_alphanumeric) &&
           (std::ranges::count_if(marks, is_capital) == 26 ||
            (std::ranges::all_of(lines, is_as_wide) && marks_in(lines.subspan(1)).size() > 2));
}

bool has_capitalised_word(std::string_view text) {
    return std::ranges::any_of(words_of(text), [&](std::string_view word) {
        return word.size() >= 3 && is_capital(word[0]) && word[1] != word[2] &&
               std::ranges::all_of(word.substr(1, 2), is_small_letter);
    });
}

std::vector<int> sizes_in(std::string_view text) {
    std::vector<int> sizes;
    for (const std::string_view word : split_at(text, " \t,xX×")) {
        if (word[0] == '0' || !(to_number<int>(word) > 0) || sizes.size() == 3) return {};
        sizes.push_back(*to_number<int>(word));
    }
    return sizes;
}

bool has_size(TextLines picture, std::span<const int> sizes) {
    if (sizes.empty() || sizes.size() > 2) return false;
    int rows = 0, columns = 0;
    for (const TextLine& line : picture) {
        rows += line.text.empty() ? 0 : 1;
        columns = std::max(columns, static_cast<int>(places_in(line).size()));
    }
    if (is_spaced(picture)) columns = (columns + 1) / 2;
    return std::minmax(rows, columns) == std::minmax(sizes.front(), sizes.back());
}

Drawing drawing_of(TextLines lines) {
    const bool uses_hashes = any_holds(lines, "#"), has_triangles = any_holds(lines, "^"),
               has_zero = has_zero_as_letter(lines);
    Drawing drawing{.cells = {}, .pitch = is_spaced(lines) ? 2 : 1};
    Point at;
    int parities = 0;  // in this layer
    for (const TextLine& line : lines) {
        if (line.text.empty()) {
            if (at.row > 0) at = {at.layer + 1, 0, 0};
            parities = 0;
            continue;
        }
        const std::vector<std::string_view> places = places_in(line);
        const std::size_t cells_before = drawing.cells.size();
        for (at.column = 0; at.column < std::ssize(places); ++at.column) {
            const std::string_view place = places[at.column];
            const bool is_name = place.starts_with('[');
            const std::string_view mark = is_name ? trim(place.substr(1, place.size() - 2)) : place;
            if (mark.empty() || (!is_name && is_gap(mark) && !(has_zero && mark == "0"))) continue;
            drawing.cells.push_back(
                {at, is_name ? '#' : plain_mark(mark, has_triangles), line.number});
            if (!is_name && (whole_number_in(mark) == 1 || is_same_word(mark, "true"))) continue;
            drawing.has_lost_indents |= is_name && line.text.starts_with(' ');
            if (is_name || mark != first_character(mark))
                drawing.names[drawing.cells.size() - 1] = mark;
            else if (const char plain = drawing.cells.back().mark;
                     uses_hashes && mark != "#" && plain != '^' && plain != 'v')
                throw InputError(line.number, concat("it is not clear whether ", in_quotes(mark),
                                                     " is a cell, since the picture also has #; "
                                                     "draw cells with one mark, and gaps with ."));
        }
        if (drawing.cells.size() > most_cells)
            throw InputError(line.number,
                             concat("the picture passes the limit of ", most_cells, " cells"));
        if (drawing.cells.size() > cells_before) note_spacing(drawing, places, at.row, parities);
        ++at.row;
    }
    return drawing;
}

}  // namespace gavotte::packing
