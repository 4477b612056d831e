#include "regions.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

namespace gavotte::sudoku {
namespace {

/// Numbers the labels in order of appearance. Returns what is wrong, or nothing.
std::string number_regions(const Fields& labels, std::vector<std::uint8_t>& regions) {
    const int side = side_for(labels.size());
    if (side == 0)
        return concat("the regions have ", counted(labels.size(), "cell"), ", which fits no grid");
    Fields names;
    for (const std::string_view label : labels) {
        const auto name = std::ranges::find(names, label);
        regions.push_back(name - names.begin());
        if (name != names.end()) continue;
        names.push_back(label);
        if (const auto size = std::ranges::count(labels, label); size != side)
            return wrong_count("region " + in_quotes(label), size, "cell", side);
    }
    return "";
}

}  // namespace

// Every line of a big file comes here, so the first tests are those that puzzles fail soonest.
bool looks_like_regions(std::string_view labels) {
    const std::size_t side = labels.size() == 81 ? 9 : side_for(labels.size());
    if (side < 4 || labels[0] == '.' || (labels[0] != labels[1] && labels[0] != labels[side]))
        return false;
    const auto most = static_cast<std::ptrdiff_t>(side + 2);  // allows for a slip
    std::uint8_t alike = 0;
    for (const char label : labels.substr(0, 32)) alike += label == labels[0] ? 1 : 0;
    if (alike > most) return false;
    std::size_t joints = 0;
    for (std::size_t cell = 0; cell < labels.size(); ++cell) {
        if (!is_alphanumeric(labels[cell]) || std::ranges::count(labels, labels[cell]) > most)
            return false;
        joints += cell % side > 0 && labels[cell - 1] == labels[cell] ? 1 : 0;
        joints += cell >= side && labels[cell - side] == labels[cell] ? 1 : 0;
    }
    return 2 * joints >= labels.size();
}

void read_regions(const Fields& labels, ParsedPuzzle& parsed) {
    if (!parsed.error.empty()) return;
    std::vector<std::uint8_t> regions;
    parsed.error = number_regions(labels, regions);
    parsed.edit_extras().rules.regions = std::move(regions);
}

void read_regions(std::string_view labels, ParsedPuzzle& parsed) {
    read_regions(marks_of(labels), parsed);
}

std::vector<std::uint8_t> read_regions(Lines& lines) {
    constexpr std::size_t most_marks = 4 * largest_side * largest_side;
    std::string text;
    std::size_t first = 0;
    for (; const std::optional<Line> line = lines.peek(); lines.skip()) {
        std::string labels(line->text.substr(0, line->text.find('#')));
        std::ranges::replace_if(labels, std::not_fn(is_alphanumeric), ' ');
        const Fields words = words_of(labels);
        const auto is_word = [](std::string_view word) {
            return !look_like_letters(marks_of(word));
        };
        if (words.empty() || (first == 0 && std::ranges::any_of(words, is_word))) continue;
        if (first == 0) first = line->number;
        for (const std::string_view word : words) text += concat(word, ' ');
        if (text.size() > most_marks)
            throw InputError(line->number, "the regions have too many cells");
    }
    std::ranges::transform(text, text.begin(), to_upper);

    // Labels are words if there is a word for each cell, and otherwise characters.
    Fields labels = words_of(text);
    std::vector<std::uint8_t> regions;
    if (labels.size() >= 100 && number_regions(labels, regions).empty()) return regions;
    labels = marks_of(text);
    std::erase(labels, " ");
    regions.clear();
    if (std::string error = number_regions(labels, regions); !error.empty())
        throw InputError(std::max<std::size_t>(first, 1), error);
    return regions;
}

}  // namespace gavotte::sudoku
