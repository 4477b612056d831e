#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "coordinates.hpp"
#include "picture_checks.hpp"
#include "readers.hpp"

namespace gavotte::packing {
namespace {

bool has_many_letters(const TextLine& line) {
    return std::ranges::count_if(marks_in(line.text), is_letter) >= 3;
}

bool has_spaces(const TextLine& line) {
    return trim(line.text).find(' ') != std::string_view::npos;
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

Drawing board_drawing(TextLines lines) {
    if (const std::vector<ListedShape> listed = listed_shapes(lines); listed.size() == 1)
        return listed[0].drawing;
    // Words with spaces between them are more likely the names of cells, which the checks refuse.
    if (const std::vector<TextLine> rows = with_layers_stacked(lines);
        is_solved_board(rows) && std::ranges::none_of(rows, has_spaces))
        return drawing_of(rows);
    const TextLines body = below_title(lines);
    std::vector<TextLine> picture = with_layers_stacked(body);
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
    return checked_drawing(picture);
}

}  // namespace

BoardSketch::BoardSketch(const Source& source) {
    const std::vector<TextLine> lines = lines_without_comments(source.lines);
    if (source.is_word) size_ = BoardSize::in(source.name);
    if (lines.size() == 1) {
        size_ = BoardSize::in(trim(lines[0].text));
        size_line_ = lines[0].number;
    }
    if (size_) return;
    drawing_ = board_drawing(lines);
    if (drawing_.cells.empty()) throw InputError(1, "the picture has no cell; draw each with #");
    // `pack` parts layers of cubes by spaces, and those of balls by bars.
    const Point top = drawing_.cells.back().at;
    const auto reaches_further = [&](const Drawing::Cell& cell) { return cell.at.row > top.row; };
    is_printed_pyramid_ = any_holds(lines, "|") && top.layer > 0 && !drawing_.shown_grid() &&
                          std::ranges::any_of(drawing_.cells, reaches_further);
}

std::optional<Grid> BoardSketch::grid(std::optional<Grid> wanted) const {
    const bool wants_balls = wanted && Lattice::of(*wanted).is_round;
    if (size_) {
        if (size_->grid() && (!wanted || wants_balls)) return size_->grid();
        return wants_balls && size_->usual_grid() == Grid::hexagon ? Grid::hexagonal_sphere
                                                                   : wanted;
    }
    if (wanted) return drawing_.grid_in(*wanted);
    if (is_printed_pyramid_) return Grid::sphere;
    const Drawing::Cell& last = drawing_.cells.back();
    if (drawing_.shown_grid() == Grid::hexagon && last.at.layer > 0)
        throw InputError(last.line,
                         "these layers may be of balls or of hexagonal prisms; give --grid sphere "
                         "or --grid hexagon");
    return drawing_.shown_grid();
}

Board BoardSketch::on(Grid grid) const {
    try {
        if (size_) return size_->on(grid);
    } catch (const std::logic_error& error) {
        if (size_line_ == 0) throw;
        throw InputError(size_line_, error.what());
    }
    Board board{.cells = drawing_.on(grid), .grid = grid};
    for (const auto& [place, name] : drawing_.names) board.names[board.cells[place]] = name;
    for (std::size_t place = 0; place < board.cells.size(); ++place)
        if (const char mark = drawing_.cells[place].mark; is_letter(mark))
            board.colours.emplace_hint(board.colours.end(), board.cells[place], to_upper(mark));
    std::ranges::sort(board.cells);
    if (const std::string fault = size_fault(board.cells); !fault.empty())
        throw InputError(drawing_.cells.back().line, fault);
    return board;
}

}  // namespace gavotte::packing
