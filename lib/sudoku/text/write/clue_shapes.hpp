#pragma once

#include <sudoku/geometry.hpp>
#include <support/concat.hpp>
#include <support/escape.hpp>

namespace gavotte::sudoku {

/// The side of a cell, in a picture's units.
constexpr int cell_size = 60;

struct Point {
    int x, y;
    std::string text() const { return concat(x, ' ', y); }
};

inline Point centre_of(Clue::Cell cell) {
    return {cell.column * cell_size + cell_size / 2, cell.row * cell_size + cell_size / 2};
}

/// The SVG elements that the pictures are made of.
struct Canvas {
    void path(std::string_view moves, std::string_view colour, int width,
              std::string_view more = "") {
        svg += concat(R"(<path d=")", moves, R"(" stroke=")", colour, R"(" stroke-width=")", width,
                      '"', more, "/>");
    }
    void circle(Point at, int radius, std::string_view fill, std::string_view stroke = "none") {
        svg += concat(R"(<circle cx=")", at.x, R"(" cy=")", at.y, R"(" r=")", radius, R"(" fill=")",
                      fill, R"(" stroke=")", stroke, R"(" stroke-width="2"/>)");
    }
    void box(Point centre, int width, int height, std::string_view fill) {
        svg +=
            concat(R"(<rect x=")", centre.x - width / 2, R"(" y=")", centre.y - height / 2,
                   R"(" width=")", width, R"(" height=")", height, R"(" fill=")", fill, R"("/>)");
    }
    void text(Point centre, int size, std::string_view colour, std::string_view words,
              std::string_view more = "") {
        svg += concat(R"(<text x=")", centre.x, R"(" y=")", centre.y + size * 7 / 20,
                      R"(" font-size=")", size, R"(" fill=")", colour, '"', more, '>',
                      xml_text(words), "</text>");
    }

    std::string svg;
};

/// The drawings of a puzzle's rules.
struct ClueShapes {
    ClueShapes(const Board& board, const Rules& rules);

    /// What lies below the grid's lines, and what lies above them.
    Canvas below, above;
    /// Each rule once, with its colour.
    std::vector<std::pair<std::string, std::string_view>> key;
};

}  // namespace gavotte::sudoku
