#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "coordinates.hpp"
#include "picture_checks.hpp"

namespace gavotte::packing {
namespace {

bool has_many_letters(const TextLine& line) {
    return std::ranges::count_if(marks_in(line.text), is_letter) >= 3;
}

/// Words are a title, unless the whole picture is drawn in letters.
bool is_title(TextLines lines) {
    const std::string& text = lines.front().text;
    if (text.find('[') != std::string::npos) return false;
    if (trim(text).find_first_of(",;\t") != std::string::npos &&
        std::ranges::count(split_fields(text, ','), "") == 0)
        return false;
    std::string below;
    for (const TextLine& line : lines.subspan(1, std::min<std::size_t>(lines.size() - 1, 100)))
        below += line.text;
    const bool is_size = !sizes_in(text).empty() &&
                         text.find_first_of("23456789") != std::string::npos &&
                         below.find_first_of("23456789") == std::string::npos;
    const bool has_plain_picture =
        marks_in(below).size() == 1 || below.find_first_of("#[") != std::string::npos;
    return text.ends_with(':') || has_capitalised_word(text) ||
           ((is_size || has_many_letters(lines.front())) && has_plain_picture);
}

/// How many lines at the start give the size of the picture below them.
std::size_t size_lines_of(TextLines lines) {
    std::vector<int> sizes;
    for (std::size_t count = 1; count <= 2 && count < lines.size(); ++count) {
        const std::vector<int> more = sizes_in(lines[count - 1].text);
        if (more.empty()) break;
        sizes.insert(sizes.end(), more.begin(), more.end());
        const TextLines picture = lines.subspan(count);
        // Above a picture in digits, a line of the same length is one of its rows.
        const bool is_row = lines[0].text.size() == picture[0].text.size() &&
                            picture[0].text.find_first_of("123456789") != std::string::npos;
        if (!is_row && sizes != std::vector{1} && has_size(picture, sizes)) return count;
    }
    return 0;
}

/// A picture of nothing but dots, or of zeros, is an empty board in which every place is a cell.
void fill_if_blank(std::vector<TextLine>& lines) {
    for (const char mark : {'.', '0', '_'}) {
        const std::string others = concat(" ,;\t[]", mark);
        const auto is_blank = [&](const TextLine& line) {
            return line.text.find_first_not_of(others) == std::string::npos;
        };
        if (!std::ranges::all_of(lines, is_blank)) continue;
        for (TextLine& line : lines) std::ranges::replace(line.text, mark, '#');
    }
}

TextLines below_title(TextLines lines) {
    constexpr std::size_t longest_title = 100;  // lines
    for (std::size_t skipped = 0; !lines.empty(); lines = lines.subspan(1)) {
        if (lines.front().text.empty()) continue;
        check_no_calendar(lines.front());
        if (const std::size_t count = ++skipped < longest_title ? size_lines_of(lines) : 0;
            count > 0)
            return lines.subspan(count);
        if (skipped >= longest_title || !is_title(lines)) break;
    }
    return lines;
}

std::optional<Board> board_sized_in(const TextLine& line) {
    try {
        return board_of_size(trim(line.text));
    } catch (const std::logic_error& error) {
        throw InputError(line.number, error.what());
    }
}

Board board_in(TextLines lines) {
    if (const std::vector<ListedShape> listed = listed_shapes(lines); listed.size() == 1)
        return {listed[0].cells};
    if (std::optional<Board> board = lines.size() == 1 ? board_sized_in(lines[0]) : std::nullopt)
        return std::move(*board);
    const TextLines body = below_title(lines);
    std::vector<TextLine> picture(body.begin(), body.end());
    for (const TextLine& line : picture) {
        if (line.text.find_first_of("[,;\t") == std::string::npos &&
            has_capitalised_word(line.text))
            throw InputError(line.number, in_quotes(line.text) +
                                              " is text among the cells; start a comment with //");
    }
    if (!picture.empty() && !sizes_in(picture[0].text).empty() &&
        marks_in(picture.back().text).empty() &&
        picture[0].text.size() < picture.back().text.size())
        throw InputError(picture[0].number,
                         in_quotes(picture[0].text) + " is not the size of the picture below it");
    if (picture.size() > 1) fill_if_blank(picture);
    return read_picture(picture);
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
    Board board = board_in(all);
    if (board.cells.empty()) throw InputError(1, "the picture has no cell; draw each with #");
    const Point size = high_corner(board.cells) + Point{1, 1, 1};
    if (1.0 * size.layer * size.row * size.column > 16.0 * most_cells)
        throw InputError(
            all.back().number,
            concat("with its gaps, the picture passes the limit of ", 16 * most_cells, " places"));
    return board;
}

std::string warning_for(const Board& board) {
    const std::size_t parts = parts_of(board.cells);
    if (parts == 1) return "";
    return concat("the board is disconnected: it has ", parts, " separate parts; a dot or a space ",
                  "is a gap, and layers stand one below another, with an empty line between");
}

}  // namespace gavotte::packing
