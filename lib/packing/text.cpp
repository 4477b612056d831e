#include <packing/write.hpp>
#include <support/concat.hpp>

namespace gavotte::packing {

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

    const Point last = board.far_corner();
    for (int row = 0; row <= last.row; ++row) {
        for (int layer = 0; layer <= last.layer; ++layer) {
            if (layer > 0) out += "  ";
            for (int column = 0; column <= last.column; ++column) {
                const std::optional<std::size_t> cell = board.find({layer, row, column});
                const Letters::Mark* const mark = cell ? mark_of[*cell] : nullptr;
                if (mark != nullptr && in_colour)
                    out += concat("\x1b[30;48;5;", backgrounds[mark->colour], 'm', mark->letter,
                                  " \x1b[0m");
                else
                    out += concat(mark != nullptr ? mark->letter
                                  : cell          ? '-'
                                                  : '.',
                                  in_colour ? " " : "");
            }
        }
        out += '\n';
    }
}

}  // namespace gavotte::packing
