#include "pictures.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>
#include <support/text.hpp>

#include <numeric>
#include <utility>

#include "picture_checks.hpp"

namespace gavotte::packing {
namespace {

bool is_gap(std::string_view mark) {
    return std::string_view(" .-_0·□░⬜").find(mark) != std::string_view::npos ||
           whole_number_in(mark) == 0 || is_among(mark, "false none null");
}

/// '#' also draws a cell, so it starts a comment only if words follow: "# left side".
std::string_view without_comment(std::string_view text) {
    text = text.substr(0, trim(text).starts_with('%') ? 0 : text.find("//"));
    const std::size_t hash = text.rfind('#');
    if (hash == std::string_view::npos || text.find('[', hash) != std::string_view::npos)
        return text;
    const bool has_words = std::ranges::count_if(marks_in(text.substr(hash)), is_letter) >= 2;
    return has_words && (hash == 0 || is_space(text[hash - 1])) ? text.substr(0, hash) : text;
}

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

/// A line of a program that only opens or closes an array, such as `board = [` or `]);`; or
/// Markdown's fence.
bool is_array_frame(std::string_view text) {
    text = trim(text);
    if (text.empty() || text.starts_with("```")) return !text.empty();
    const bool opens = text.ends_with('[') || text.ends_with('{');
    return opens ? text.find_first_not_of("[{( ") == std::string_view::npos ||
                       text.find('=') != std::string_view::npos
                 : (text[0] == ']' || text[0] == '}') &&
                       text.find_first_not_of("]});") == std::string_view::npos;
}

/// If the cells are drawn with other marks, "# 3" and a lone "#" among comments are comments too.
void drop_short_comments(std::vector<TextLine>& lines) {
    const auto is_short_comment = [](const TextLine& line) {
        return line.text.starts_with("# ") &&
               to_number<int>(trim(std::string_view(line.text).substr(1)));
    };
    const auto draws_with_hash = [&](const TextLine& line) {
        return line.text.find('#') != std::string::npos && !is_short_comment(line) &&
               line.text != "#";
    };
    const bool has_hashes = std::ranges::any_of(lines, draws_with_hash);
    std::vector<TextLine> kept;
    bool follows_number = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool is_among_comments = lines[at].text == "#" && !has_hashes &&
                                       lines[at].number > (at > 0 ? lines[at - 1].number : 0) + 1 &&
                                       at + 1 < lines.size() &&
                                       lines[at + 1].number > lines[at].number + 1;
        if (is_short_comment(lines[at]) && !(has_hashes && lines[at].text == "# 0")) {
            follows_number = true;
        } else if (!is_among_comments) {
            kept.push_back(lines[at]);
            kept.back().follows_number |= std::exchange(follows_number, false);
        }
    }
    lines = std::move(kept);
}

/// Whether every other column is a space, as in "# # .".
bool is_spaced(TextLines lines) {
    std::optional<std::size_t> first;
    std::size_t pitch = 0;
    for (const TextLine& line : lines) {
        const std::vector<std::string_view> places = places_of(line);
        for (std::size_t column = 0; column < places.size(); ++column) {
            if (places[column] == " ") continue;
            first = first.value_or(column);
            pitch = std::gcd(pitch, std::max(column, *first) - std::min(column, *first));
        }
    }
    return pitch == 2;
}

}  // namespace

std::vector<std::string_view> places_of(const TextLine& line) {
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
        if (place == "|" || place == "+" || place == "]" || place == ":")
            throw InputError(
                line.number,
                concat(in_quotes(place),
                       " is neither a cell nor a gap; draw with # and . and no frame"));
        if (!has_names || place != " ") places.push_back(place);
    }
    return places;
}

std::vector<TextLine> lines_without_comments(Lines& lines) {
    constexpr std::size_t most_mib = 16, shortest_rule = 20;
    std::vector<TextLine> kept;
    std::size_t bytes = 0;
    bool follows_number = false;
    for (; const std::optional<Line> line = lines.peek(); lines.skip()) {
        if ((bytes += line->text.size() + 4) > most_mib << 20)
            throw InputError(line->number,
                             concat("the file passes the limit of ", most_mib, " MiB"));
        const std::string_view text = without_comment(line->text);
        if ((text.size() < line->text.size() && trim(text).empty()) || is_array_frame(text)) {
            follows_number |= trim(text).empty() && std::ranges::any_of(line->text, is_digit);
            continue;
        }
        const bool is_rule =
            text.size() >= shortest_rule && text.find_first_not_of("= ") == std::string_view::npos;
        kept.push_back(
            {is_rule ? "" : std::string(text.substr(0, text.find_last_not_of(" \t") + 1)),
             line->number, std::exchange(follows_number, false)});
    }
    drop_short_comments(kept);
    return kept;
}

std::string marks_in(std::string_view text) {
    std::string marks;
    for (const char mark : text)
        if (std::string_view(" \t,;\".-_0").find(mark) == std::string_view::npos &&
            marks.find(mark) == std::string::npos)
            marks += mark;
    return marks;
}

bool has_capitalised_word(std::string_view text) {
    const auto is_small = [](char mark) { return mark >= 'a' && mark <= 'z'; };
    return std::ranges::any_of(words_of(text), [&](std::string_view word) {
        return word.size() >= 3 && is_letter(word[0]) && !is_small(word[0]) && word[1] != word[2] &&
               std::ranges::all_of(word.substr(1, 2), is_small);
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
        columns = std::max(columns, static_cast<int>(places_of(line).size()));
    }
    if (is_spaced(picture)) columns = (columns + 1) / 2;
    return std::minmax(rows, columns) == std::minmax(sizes.front(), sizes.back());
}

Board read_picture(TextLines lines) {
    const int pitch = is_spaced(lines) ? 2 : 1;
    const bool uses_hashes = std::ranges::any_of(
        lines, [](const TextLine& line) { return line.text.find('#') != std::string::npos; });
    check_picture(lines);
    Board board;
    Point at;
    for (const TextLine& line : lines) {
        if (line.text.empty()) {
            if (at.row > 0) at = {at.layer + 1, 0, 0};
            continue;
        }
        const std::vector<std::string_view> places = places_of(line);
        for (int column = 0; column < std::ssize(places); ++column) {
            const bool is_name = places[column].starts_with('[');
            const std::string_view mark =
                is_name ? trim(places[column].substr(1, places[column].size() - 2))
                        : places[column];
            if (mark.empty() || (!is_name && is_gap(mark))) continue;
            at.column = column / pitch;
            board.cells.push_back(at);
            if (!is_name && (whole_number_in(mark) == 1 || is_same_word(mark, "true"))) continue;
            if (is_name || mark != first_character(mark))
                board.names[at] = mark;
            else if (uses_hashes && mark != "#")
                throw InputError(line.number, concat("it is not clear whether ", in_quotes(mark),
                                                     " is a cell, since the picture also has #; "
                                                     "draw cells with one mark, and gaps with ."));
        }
        if (board.cells.size() > most_cells)
            throw InputError(line.number,
                             concat("the picture passes the limit of ", most_cells, " cells"));
        ++at.row;
    }
    return board;
}

}  // namespace gavotte::packing
