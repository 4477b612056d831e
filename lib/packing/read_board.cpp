#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "pictures.hpp"

namespace gavotte::packing {
namespace {

bool has_many_letters(const TextLine& line) {
    return std::ranges::count_if(marks_in(line.text), is_letter) >= 3;
}

/// Words are a title, unless the whole picture is drawn in letters.
bool is_title(std::span<const TextLine> lines) {
    const std::string& text = lines.front().text;
    if (text.find('[') != std::string::npos) return false;
    if (trim(text).find_first_of(",;\t") != std::string::npos &&
        std::ranges::count(split_fields(text, ','), "") == 0)
        return false;
    std::string below;
    for (const TextLine& line : lines.subspan(1, std::min<std::size_t>(lines.size() - 1, 100)))
        below += line.text;
    const bool is_size = text.find_first_not_of("0123456789xX ") == std::string::npos &&
                         text.find_first_of("23456789") != std::string::npos &&
                         below.find_first_of("23456789") == std::string::npos;
    const bool has_plain_picture =
        marks_in(below).size() == 1 || below.find_first_of("#[") != std::string::npos;
    return text.ends_with(':') || has_capitalised_word(text) ||
           ((is_size || has_many_letters(lines.front())) && has_plain_picture);
}

}  // namespace

std::optional<Board> board_of_size(std::string_view text) {
    std::vector<int> sides;
    double cells = 1;
    for (const std::string_view part : split_at(text, "xX×")) {
        if (!std::ranges::all_of(part, is_digit)) return std::nullopt;
        const double side = to_number<double>(part).value_or(most_cells + 1);
        cells *= side;
        sides.push_back(static_cast<int>(std::min<double>(side, most_cells)));
    }
    if (sides.size() < 2 || sides.size() > 3) return std::nullopt;
    if (cells > most_cells)
        throw std::length_error(
            concat("the board ", in_quotes(text), " passes the limit of ", most_cells, " cells"));
    if (!(cells > 0))
        throw std::invalid_argument(concat("the board ", in_quotes(text), " has no cell"));
    if (const auto thin = std::ranges::find(sides, 1); sides.size() == 3 && thin != sides.end())
        sides.erase(thin);
    sides.resize(3, 1);

    Board board;
    for (int layer = 0; layer < sides[2]; ++layer)
        for (int row = 0; row < sides[0]; ++row)
            for (int column = 0; column < sides[1]; ++column)
                board.cells.push_back({layer, row, column});
    return board;
}

Board read_board(Lines& lines) {
    const std::vector<TextLine> all = lines_without_comments(lines);
    std::span<const TextLine> picture = all;
    constexpr std::size_t longest_title = 100;  // lines
    while (!picture.empty() && (picture.front().text.empty() ||
                                (all.size() - picture.size() < longest_title && is_title(picture))))
        picture = picture.subspan(1);
    for (const TextLine& line : picture)
        if (line.text.find_first_of("[,;\t") == std::string::npos &&
            has_capitalised_word(line.text))
            throw InputError(line.number, in_quotes(line.text) +
                                              " is text among the cells; start a comment with //");

    Board board = read_picture(picture);
    if (board.cells.empty()) throw InputError(1, "the picture has no cell; draw each with #");
    const Point size = high_corner(board.cells) + Point{1, 1, 1};
    if (1.0 * size.layer * size.row * size.column > 16.0 * most_cells)
        throw InputError(
            picture.back().number,
            concat("with its gaps, the picture passes the limit of ", 16 * most_cells, " places"));
    return board;
}

}  // namespace gavotte::packing
