#include "picture_checks.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>
#include <support/text.hpp>

#include <set>

namespace gavotte::packing {
namespace {

constexpr std::string_view naming_advice =
    "each character draws a cell; to name the cells, write each as [Name], such as [Jan] [Feb] or "
    "[9] [10]";

bool is_drawn(const TextLine& line) {
    return line.text.find_first_of("[,;\t") == std::string::npos;
}

/// Such as "9 10 11", "1   2   3" or "red green blue".
bool holds_words(std::string_view text, std::string_view all_marks) {
    const std::vector<std::string_view> words = words_of(text);
    if (words.size() < 2 || all_marks.size() <= 2) return false;
    const auto is_long_number = [](std::string_view word) {
        return word.size() == 2 && to_number<int>(word) > 9;
    };
    const auto is_one_mark = [](std::string_view word) { return word.size() == 1; };
    const auto is_word = [](std::string_view word) {
        return marks_in(word).size() >= 3 && std::ranges::all_of(word, is_small_letter);
    };
    const bool is_spread = words.size() > 2 && std::ranges::all_of(words, is_one_mark) &&
                           trim(text).size() >= 3 * words.size() - 2 &&
                           marks_in(text).size() == words.size();
    return std::ranges::any_of(words, is_long_number) || is_spread ||
           std::ranges::count_if(words, is_word) >= 2;
}

void check_marks(TextLines lines) {
    std::string marks;
    for (const TextLine& line : lines) {
        if (!is_drawn(line)) continue;
        marks = marks_in(marks + line.text);
        if (holds_words(line.text, marks))
            throw InputError(line.number, std::string(naming_advice));
        const std::size_t code = line.text.find_first_of("(){}=/\\");
        if (code != std::string::npos && marks.size() > 1)
            refuse_mark(line, line.text.substr(code, 1));
    }
    if (std::ranges::is_permutation(marks, std::string_view("XO"), {}, to_upper))
        throw InputError(lines.front().number,
                         "it is not clear whether both X and O are cells; draw gaps with .");
}

/// In a table, each field is one cell. So labels would be cells too, and a string would be only
/// one.
void check_fields(TextLines lines) {
    for (const TextLine& line : lines)
        if (line.text.find(',') != std::string::npos)
            for (const std::string_view field : places_in(line))
                if (field.size() > 1 && field.find('#') != std::string_view::npos &&
                    !field.starts_with('['))
                    throw InputError(line.number,
                                     concat(in_quotes(field),
                                            " is not one cell; give each row a line of its own"));
    if (lines.size() < 2 || lines[0].text.find(',') == std::string::npos) return;
    const std::vector<std::string_view> top = places_in(lines[0]);
    const auto is_binary = [](const TextLine& line) {
        return line.text.find_first_not_of("01, ") == std::string::npos;
    };
    const bool has_corner = top[0].empty() && top.size() > 2 && top[1] == "0";
    if (are_labels(std::span(top).subspan(has_corner ? 1 : 0)) && !is_binary(lines[0]) &&
        (has_corner || std::ranges::all_of(lines.subspan(1), is_binary)))
        throw InputError(lines[0].number, "these are the labels of columns; leave out the labels");
}

/// Some programs mark a gap with -1, and others an empty cell.
void check_no_negatives(TextLines lines) {
    for (const TextLine& line : lines)
        if (const auto words = split_at(line.text, " \t,;[]");
            words.size() > 1 && std::ranges::count(words, "-1") > 0)
            throw InputError(
                line.number,
                "it is not clear whether -1 is a cell; write 1 for a cell, and 0 for a gap");
}

}  // namespace

void check_no_calendar(const TextLine& line) {
    constexpr std::string_view names =
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun";
    const std::vector<std::string_view> words = words_of(line.text);
    if (is_drawn(line) && std::ranges::count_if(words, [&](std::string_view word) {
                              return is_among(word.substr(0, 3), names);
                          }) >= 3)
        throw InputError(line.number, std::string(naming_advice));
}

// Each line has two or three numbers, no two lines are equal, and they make no sense as rows.
void check_no_coordinates(TextLines lines) {
    std::set<std::vector<int>> points;
    std::set<int> numbers;
    for (const TextLine& line : lines) {
        if (line.text.empty()) continue;
        std::vector<int> point;
        for (const std::string_view word : split_at(line.text, " \t,;()[]")) {
            if (!to_number<int>(word)) return;
            numbers.insert(point.emplace_back(*to_number<int>(word)));
        }
        if (point.size() < 2 || point.size() > 3 ||
            (!points.empty() && point.size() != points.begin()->size()) ||
            !points.insert(point).second)
            return;
    }
    if (points.size() < 2) return;
    const auto neighbours = [](const std::vector<int>& a, const std::vector<int>& b) {
        std::int64_t distance = 0;
        for (std::size_t axis = 0; axis < a.size(); ++axis)
            distance += std::abs(std::int64_t{a[axis]} - b[axis]);
        return distance == 1;
    };
    const bool has_neighbours = std::ranges::adjacent_find(points, neighbours) != points.end();
    const TextLine& first = *std::ranges::find_if_not(lines, is_empty);
    // A padded picture may start with an empty row too, but hardly one that is two cells wide.
    const bool starts_at_origin =
        points.begin()->size() == 2 &&
        marks_in(first.text).find_first_of("123456789") == std::string::npos;
    numbers.erase(0);
    if (has_neighbours && (numbers.size() > 1 || starts_at_origin))
        throw InputError(first.number,
                         "these are coordinates; put all the cells of a piece or board on one "
                         "line, as (0,0) (0,1) (1,0), or draw them with #");
}

Drawing checked_drawing(TextLines lines) {
    check_no_coordinates(lines);
    check_marks(lines);
    check_fields(lines);
    check_no_negatives(lines);
    return drawing_of(lines);
}

}  // namespace gavotte::packing
