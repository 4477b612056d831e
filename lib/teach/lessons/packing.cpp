#include <support/concat.hpp>
#include <support/json_writer.hpp>
#include <teach/lessons.hpp>

namespace gavotte::teach {
namespace {

std::string board_picture(const packing::Letters& letters) {
    const packing::Puzzle& puzzle = letters.packing().puzzle;
    std::string picture;
    JsonWriter json(picture);
    json.object([&] {
        json.member("kind", "board");
        json.member("letters", letters.own());
        write_cells(json.key("cells"), puzzle.board.cells);
        json.key("shapes").array(
            puzzle.pieces, [&](const packing::Piece& piece) { write_cells(json, piece.shape); });
    });
    return picture;
}

}  // namespace

void write_cells(JsonWriter& json, const packing::Shape& shape) {
    json.array(shape, [&](packing::Point cell) {
        json.array(std::array{cell.layer, cell.row, cell.column}, [&](int at) { json.value(at); });
    });
}

Lesson packing_lesson(const packing::Letters& letters) {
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
    return {.title = "Packing as exact cover",
            .remark = packing.restricted
                          ? concat("by symmetry, piece ", pieces[*packing.restricted].name,
                                   " is tried in only some of its places")
                          : "",
            .wording = {need, placement},
            .picture = board_picture(letters),
            .groups = {{"pieces", pieces.size()}, {"cells", board.cells.size()}}};
}

}  // namespace gavotte::teach
