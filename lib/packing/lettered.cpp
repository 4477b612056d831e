#include "lettered.hpp"

#include <support/text.hpp>

namespace gavotte::packing {

std::vector<Piece> read_lettered(TextLines lines) {
    std::string order;
    std::map<char, Shape> shapes;
    bool has_mixed_rows = false;
    bool needs_letters = false;  // since empty lines do not part the pieces
    for (int row = 0; row < std::ssize(lines); ++row) {
        const std::string& text = lines[row].text;
        const std::string marks = marks_in(text);
        if (!std::ranges::all_of(marks, is_letter) ||
            text.find_first_of(",;\t") != std::string::npos)
            return {};
        has_mixed_rows |= marks.size() > 1;
        needs_letters |=
            marks.size() > 1 || (row > 0 && !marks.empty() && !lines[row - 1].text.empty() &&
                                 marks != marks_in(lines[row - 1].text));
        for (int column = 0; column < std::ssize(text); ++column)
            if (is_letter(text[column])) shapes[text[column]].push_back({0, row, column});
        order = marks_in(order + marks);
    }
    std::vector<Piece> pieces;
    std::size_t single_cells = 0;
    for (const char letter : order) {
        const Shape& shape = shapes[letter];
        // A letter that stands alone, or several that stand once, are a name.
        const bool is_name = shape.size() == 1 &&
                             (++single_cells > 1 || marks_in(lines[shape[0].row].text).size() == 1);
        if (is_name || parts_of(shape) > 1 || shape.size() > most_cells) return {};
        pieces.push_back({std::string(1, letter), normalised(shape)});
    }
    // X and O may be a cell and a gap.
    const bool is_unclear =
        std::ranges::is_permutation(order, std::string_view("XO"), {}, to_upper);
    // Above pictures that are drawn with X or O, the other letters are names.
    const bool are_names = !has_mixed_rows && order.size() > 1 &&
                           std::string_view("xXoO").find(order[1]) != std::string_view::npos;
    return needs_letters && !is_unclear && !are_names ? pieces : std::vector<Piece>();
}

}  // namespace gavotte::packing
