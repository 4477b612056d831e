#include <packing/write.hpp>
#include <support/concat.hpp>

namespace gavotte::packing {

// Squares stand in a box of dots, and other cells among spaces.
void write_picture(std::string& out, const Board& board, int width,
                   const std::function<void(std::size_t, std::string&)>& write_cell) {
    const Lattice& lattice = lattice_of(board);
    const bool is_boxed = board.grid == Grid::square;
    const Shape places = places_of(board);
    const Point last = high_corner(places);
    const int left = left_edge_of(board), scale = std::max(width / lattice.pitch, 1);
    const auto position_of = [&](Point place) {
        return (lattice.text_column(place) - left) * scale;
    };
    std::vector<int> widths(last.layer + 1);
    for (const Point place : places)
        widths[place.layer] = std::max(widths[place.layer], position_of(place) + width);

    for (int row = 0; row <= last.row; ++row) {
        for (int layer = 0; layer <= last.layer; ++layer) {
            if (layer > 0) out += is_boxed ? "  " : " | ";
            const std::array box{Point{layer, row, 0}, Point{layer, row, last.column}};
            const std::span<const Point> ends = is_boxed ? box : row_of(places, layer, row);
            int position = 0;
            for (Point at = ends.empty() ? Point() : ends.front();
                 !ends.empty() && at <= ends.back(); ++at.column) {
                out.append(position_of(at) - position, ' ');
                position = position_of(at) + width;
                const std::optional<std::size_t> cell = find(board.cells, at);
                cell ? write_cell(*cell, out) : void(out.append(". ", width));
            }
            if (layer < last.layer) out.append(std::max(widths[layer] - position, 0), ' ');
        }
        if (!is_boxed && out.ends_with(' ')) out.pop_back();
        out += '\n';
    }
}

void write_text(std::string& out, const Letters& letters, const Solution& solution,
                bool in_colour) {
    constexpr std::array<int, Letters::colours> backgrounds{203, 215, 221, 149, 78,  80,
                                                            75,  141, 212, 180, 250, 110};
    const Packing& packing = letters.packing();
    const Board& board = packing.puzzle.board;
    const std::vector<Letters::Mark> marks = letters.marks(solution);
    std::vector<const Letters::Mark*> mark_of(board.cells.size());
    for (std::size_t i = 0; i < marks.size(); ++i)
        for (const std::uint32_t cell : packing.placements[solution.options[i].index].cells)
            mark_of[cell] = &marks[i];

    write_picture(out, board, in_colour ? 2 : 1, [&](std::size_t cell, std::string& text) {
        const Letters::Mark* const mark = mark_of[cell];
        if (mark != nullptr && in_colour)
            text +=
                concat("\x1b[30;48;5;", backgrounds[mark->colour], 'm', mark->letter, " \x1b[0m");
        else
            text.append(1, mark != nullptr ? mark->letter : '-').append(in_colour ? " " : "");
    });
}

}  // namespace gavotte::packing
