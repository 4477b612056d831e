#include "lesson.hpp"

#include <support/concat.hpp>
#include <support/escape.hpp>

namespace gavotte::cli {

teach::Lesson packing_lesson(const packing::Letters& letters) {
    const packing::Packing& packing = letters.packing();
    const packing::Board& board = packing.puzzle.board;
    const std::vector<packing::Piece>& pieces = packing.puzzle.pieces;
    const auto need = [&](Item item) -> Wording::Need {
        if (item.index < pieces.size()) return {"piece " + pieces[item.index].name, "place"};
        return {board.place_of(board.cells[item.index - pieces.size()]), "placement"};
    };
    const auto placement = [&](Option option) {
        const auto& [piece, cells] = packing.placements[option.index];
        std::string text = pieces[piece].name + " on";
        for (const std::uint32_t cell : cells) text += ' ' + board.place_of(board.cells[cell]);
        return text;
    };
    const auto cell = [&](std::size_t i) {
        return concat('[', board.cells[i].layer, ',', board.cells[i].row, ',',
                      board.cells[i].column, ']');
    };
    return {.title = "Packing as exact cover",
            .remark = packing.restricted
                          ? concat("by symmetry, piece ", pieces[*packing.restricted].name,
                                   " is tried in only some of its places")
                          : "",
            .wording = {need, placement},
            .picture = concat(R"({"kind":"board","letters":)", json_string(letters.own()),
                              R"(,"cells":)", json_array(board.cells.size(), cell), '}'),
            .groups = {{"pieces", pieces.size()}, {"cells", board.cells.size()}}};
}

}  // namespace gavotte::cli
