#include <sudoku_text/picture.hpp>
#include <support/text.hpp>

#include <cmath>

#include "clue_shapes.hpp"

namespace gavotte::sudoku {
namespace {

std::string svg_element(Point corner, Point size, std::string_view inside) {
    return concat(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width=")", size.x, R"(" height=")", size.y,
        R"(" viewBox=")", corner.text(), ' ', size.text(),
        R"(" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif" text-anchor="middle">)",
        inside, "</svg>");
}

/// Thin lines between cells, and thick ones between boxes.
void draw_lines(Canvas& canvas, const Board& board) {
    const auto box_at = [&](int row, int column) {
        if (!board.has(row, column)) return Board::gap;
        return board.has_boxes ? board.boxes[row * board.side + column] : 0;
    };
    std::string thin, thick;
    for (int row = 0; row <= board.side; ++row) {
        for (int column = 0; column <= board.side; ++column) {
            const int own = box_at(row, column);
            for (const auto& [other, way] :
                 {std::pair{box_at(row - 1, column), 'h'}, {box_at(row, column - 1), 'v'}})
                if (own != Board::gap || other != Board::gap)
                    (own == other ? thin : thick) +=
                        concat('M', column * cell_size, ' ', row * cell_size, way, cell_size);
        }
    }
    canvas.path(thin, "#999", 1);
    canvas.path(thick, "#222", 3);
}

void draw_pencil_marks(Canvas& canvas, const Grid& puzzle, Clue::Cell cell, int digits,
                       std::string_view symbols) {
    const int across = static_cast<int>(std::ceil(std::sqrt(digits))), step = 42 / across;
    Canvas marks;
    bool has_struck = false;
    for (int digit = 1; digit <= digits; ++digit) {
        const Point centre = centre_of(cell);
        const auto offset = [&](int place) { return (2 * place + 1 - across) * step / 2; };
        if (puzzle.is_struck_out(cell.row, cell.column, digit))
            has_struck = true;
        else
            marks.text(
                {centre.x + offset((digit - 1) % across), centre.y + offset((digit - 1) / across)},
                step, "#555", spelled(digit, symbols));
    }
    if (has_struck) canvas.svg += marks.svg;
}

/// Names the rules, since several look alike and some have no picture. Returns its height.
int draw_key(Canvas& canvas, const ClueShapes& shapes, int top, int width) {
    constexpr int line_height = 22, letter_width = 8;
    Point at{0, top + line_height / 2};
    for (const auto& [name, colour] : shapes.key) {
        const int size = 40 + letter_width * static_cast<int>(name.size());
        if (at.x > 0 && at.x + size > width) at = {0, at.y + line_height};
        canvas.box({at.x + 6, at.y}, 12, 12, colour);
        canvas.text({at.x + 17, at.y}, 14, "#444", name, R"( text-anchor="start")");
        at.x += size;
    }
    return shapes.key.empty() ? 0 : at.y + line_height / 2 + 4 - top;
}

int attribute(std::string_view picture, std::string_view name) {
    picture.remove_prefix(picture.find(concat(' ', name, "=\"")) + name.size() + 3);
    return *to_number<int>(picture.substr(0, picture.find('"')));
}

}  // namespace

std::string picture_of(const Grid& puzzle, const Grid& solution, const Rules& rules,
                       std::string_view symbols) {
    const auto geometry = Geometry::of(puzzle.side(), rules);
    const Board& board = *geometry;
    const ClueShapes shapes(board, rules);
    Canvas canvas = shapes.below;
    draw_lines(canvas, board);
    canvas.svg += shapes.above.svg;
    for (const int number : board.cells) {
        const Clue::Cell cell{number / board.side, number % board.side};
        const int given = puzzle.cells()[number],
                  digit = given != 0 ? given : solution.cells()[number];
        if (digit == 0)
            draw_pencil_marks(canvas, puzzle, cell, board.digits, symbols);
        else if (given != 0)
            canvas.text(centre_of(cell), 32, "#000", spelled(digit, symbols),
                        R"( font-weight="bold")");
        else
            canvas.text(centre_of(cell), 32, "#1d5fc2", spelled(digit, symbols));
    }
    const int margin = 8 + margin_for(rules) * (cell_size - 8), width = board.side * cell_size;
    const Point size{width + 2 * margin,
                     width + 2 * margin + draw_key(canvas, shapes, width + margin, width)};
    Canvas paper;
    paper.box({size.x / 2 - margin, size.y / 2 - margin}, size.x, size.y, "#fff");
    return svg_element({-margin, -margin}, size, paper.svg + canvas.svg);
}

std::string sheet_of(std::string_view pictures) {
    constexpr int gap = 20;
    const std::vector<std::string_view> all = split_at(pictures, "\n");
    if (all.size() < 2) return std::string(pictures);
    Point step{0, 0};
    for (const std::string_view picture : all)
        step = {std::max(step.x, attribute(picture, "width") + gap),
                std::max(step.y, attribute(picture, "height") + gap)};
    const int count = static_cast<int>(all.size()),
              across = static_cast<int>(std::ceil(std::sqrt(count)));
    std::string inside = "\n";
    for (int i = 0; i < count; ++i)
        inside += concat("<g transform=\"translate(", i % across * step.x, ' ', i / across * step.y,
                         ")\">", all[i], "</g>\n");
    return svg_element({0, 0},
                       {across * step.x - gap, (count + across - 1) / across * step.y - gap},
                       inside) +
           '\n';
}

std::string picture_of_clues(int side, const Rules& rules) {
    const ClueShapes shapes(Board(side, rules), rules);
    const int margin = margin_for(rules) * cell_size, size = side * cell_size + 2 * margin;
    if (shapes.below.svg.empty() && shapes.above.svg.empty()) return "";
    return svg_element({-margin, -margin}, {size, size}, shapes.below.svg + shapes.above.svg);
}

}  // namespace gavotte::sudoku
