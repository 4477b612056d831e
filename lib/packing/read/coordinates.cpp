#include "coordinates.hpp"

#include <support/text.hpp>

namespace gavotte::packing {
namespace {

std::optional<Point> point_in(std::string_view text) {
    constexpr int farthest = 1'000'000;
    std::vector<int> numbers;
    for (const std::string_view word : split_at(text, ", ")) {
        const std::optional<int> number = to_number<int>(word);
        if (!number || *number < -farthest || *number > farthest) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() < 2 || numbers.size() > 3) return std::nullopt;
    return Point{numbers.size() == 3 ? numbers[2] : 0, numbers[0], numbers[1]};
}

std::optional<ListedShape> listed_in(const TextLine& line) {
    const std::string_view text = line.text;
    const bool has_brackets = text.find('(') != std::string_view::npos;
    const std::size_t colon = text.find_first_of(":=");
    const std::size_t start = has_brackets                      ? text.find_first_of("([{")
                              : colon == std::string_view::npos ? 0
                                                                : colon + 1;
    ListedShape shape{{std::string(trim(text.substr(0, start))), line.number}, {}};
    for (const std::string_view part :
         split_at(text.substr(start), has_brackets ? "()[]{}" : " \t;")) {
        if (part.find_first_not_of(" \t,;") == std::string_view::npos) continue;
        const std::optional<Point> point = point_in(part);
        if (!point) return std::nullopt;
        shape.drawing.cells.push_back({*point, '#', line.number});
        shape.drawing.listed_numbers =
            std::max(shape.drawing.listed_numbers, static_cast<int>(split_at(part, ", ").size()));
    }
    shape.drawing.may_be_shifted = false;
    if (shape.drawing.cells.empty()) return std::nullopt;
    return shape;
}

}  // namespace

std::vector<ListedShape> listed_shapes(TextLines lines) {
    std::vector<ListedShape> shapes;
    bool has_several = false, may_be_rows = true;
    std::optional<std::size_t> repeats;  // the first line that lists a cell twice
    for (const TextLine& line : lines) {
        std::optional<ListedShape> shape = listed_in(line);
        const bool is_title = shapes.empty() && has_capitalised_word(line.text);
        if (!shape && (line.text.empty() || is_title)) continue;
        if (!shape) return {};
        Shape cells;
        for (const Drawing::Cell& cell : shape->drawing.cells) cells.push_back(cell.at);
        std::ranges::sort(cells);
        if (!repeats && std::ranges::adjacent_find(cells) != cells.end()) repeats = line.number;
        has_several |= cells.size() > 1;
        // A picture of 0s and 1s, such as ((1,1),(1,0)), would pass for a list.
        const Point high = high_corner(cells);
        may_be_rows &= std::max({high.layer, high.row, high.column}) <= 1 &&
                       std::ranges::count(cells, Point()) == 0 &&
                       line.text.find("((") != std::string::npos;
        shapes.push_back(std::move(*shape));
    }
    if (!has_several || may_be_rows) return {};
    if (repeats) throw InputError(*repeats, "a cell is listed twice");
    return shapes;
}

}  // namespace gavotte::packing
