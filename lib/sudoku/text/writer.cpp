#include <sudoku_text/writer.hpp>

namespace gavotte::sudoku {
namespace {

/// The text around the cells of a grid.
struct Frame {
    std::string_view start, between_cells, between_boxes, between_rows, between_bands, end;
    char blank;
};

constexpr Frame frame_of(Format format) {
    switch (format) {
        case Format::grid: return {"", "", "", "\n", "\n", "", '.'};
        case Format::spaced: return {"", " ", " ", "\n", "\n", "", '0'};
        case Format::leetcode:
            return {R"([[")", R"(",")", R"(",")", R"("],[")", R"("],[")", R"("]])", '.'};
        default:
            return {"+-------+-------+-------+\n| ",
                    " ",
                    " | ",
                    " |\n| ",
                    " |\n+-------+-------+-------+\n| ",
                    " |\n+-------+-------+-------+",
                    '.'};
    }
}

char symbol(std::uint8_t digit, char blank) {
    return digit == 0 ? blank : static_cast<char>('0' + digit);
}

void write_line(std::string& out, const Grid& grid) {
    std::array<char, 81> line{};
    for (std::size_t i = 0; i < line.size(); ++i) line[i] = symbol(grid.cells()[i], '.');
    out.append(line.data(), line.size());
}

void write_framed(std::string& out, const Grid& grid, const Frame& frame) {
    out += frame.start;
    for (int row = 0; row < grid.side(); ++row) {
        if (row > 0) out += row % 3 == 0 ? frame.between_bands : frame.between_rows;
        for (int column = 0; column < grid.side(); ++column) {
            if (column > 0) out += column % 3 == 0 ? frame.between_boxes : frame.between_cells;
            out += symbol(grid(row, column), frame.blank);
        }
    }
    out += frame.end;
}

}  // namespace

void write_grid(std::string& out, const Grid& grid, Format format) {
    if (is_block(format) || format == Format::leetcode)
        write_framed(out, grid, frame_of(format));
    else
        write_line(out, grid);
}

}  // namespace gavotte::sudoku
