#include "pictures.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <numeric>

namespace gavotte::packing {
namespace {

bool is_gap(std::string_view mark) {
    return std::string_view(" .-_0·□░⬜").find(mark) != std::string_view::npos;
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

/// The places of a row: a character each, a [name], or a field of a spreadsheet.
std::vector<std::string_view> places_of(const TextLine& line) {
    std::string_view text = line.text;
    // A row of an array, as in [[1, 0, 1],
    if (trim(text).starts_with('[') && text.find(',') < text.find(']')) {
        text.remove_prefix(text.find_first_not_of(" \t["));
        text = text.substr(0, text.find(']'));
    }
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

/// Whether every other column is a space, as in "# # .".
bool is_spaced(std::span<const TextLine> lines) {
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

void check_marks(std::span<const TextLine> lines) {
    std::string marks;
    for (const TextLine& line : lines) {
        if (line.text.find_first_of("[,;\t") != std::string::npos) continue;
        marks = marks_in(marks + line.text);
        const auto is_long_number = [](std::string_view word) {
            return word.size() == 2 && to_number<int>(word) > 9;
        };
        const std::vector<std::string_view> words = words_of(line.text);
        if (marks.size() > 2 && words.size() > 1 && std::ranges::any_of(words, is_long_number))
            throw InputError(line.number,
                             "each character draws a cell; to number the cells, write [9] [10]");
    }
    if (std::ranges::is_permutation(marks, std::string_view("XO"), {}, to_upper))
        throw InputError(lines.front().number,
                         "it is not clear whether both X and O are cells; draw gaps with .");
}

}  // namespace

std::vector<TextLine> lines_without_comments(Lines& lines) {
    constexpr std::size_t most_mib = 16;
    std::vector<TextLine> kept;
    std::size_t bytes = 0;
    for (; const std::optional<Line> line = lines.peek(); lines.skip()) {
        if ((bytes += line->text.size() + 4) > most_mib << 20)
            throw InputError(line->number,
                             concat("the file passes the limit of ", most_mib, " MiB"));
        const std::string_view text = without_comment(line->text);
        if (text.size() == line->text.size() || !trim(text).empty())
            kept.push_back(
                {std::string(text.substr(0, text.find_last_not_of(" \t") + 1)), line->number});
    }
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

Board read_picture(std::span<const TextLine> lines) {
    const int pitch = is_spaced(lines) ? 2 : 1;
    const bool uses_hashes = std::ranges::any_of(
        lines, [](const TextLine& line) { return line.text.find('#') != std::string::npos; });
    check_marks(lines);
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
