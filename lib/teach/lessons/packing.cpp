#include <support/concat.hpp>
#include <support/json_writer.hpp>
#include <support/numbers.hpp>
#include <teach/lessons.hpp>

namespace gavotte::teach {
namespace {

std::string colours_of(const packing::Shape& cells, const packing::Colours& colours) {
    std::string letters;
    if (colours.empty()) return letters;
    for (const packing::Point cell : cells) letters += colour_at(colours, cell, ' ');
    return letters;
}

std::string board_picture(const packing::Letters& letters) {
    const packing::Puzzle& puzzle = letters.packing().puzzle;
    std::string picture;
    JsonWriter json(picture);
    json.object([&] {
        json.member("kind", "board");
        json.member("letters", letters.own());
        write_lattice(json.key("lattice"), lattice_of(puzzle.board));
        json.member("colours", colours_of(puzzle.board.cells, puzzle.board.colours));
        write_cells(json.key("cells"), puzzle.board.cells);
        json.key("shapes").array(
            puzzle.pieces, [&](const packing::Piece& piece) { write_cells(json, piece.shape); });
        json.key("shapeColours").array(puzzle.pieces, [&](const packing::Piece& piece) {
            json.value(colours_of(piece.shape, piece.colours));
        });
    });
    return picture;
}

}  // namespace

void write_cells(JsonWriter& json, const packing::Shape& shape) {
    json.array(shape, [&](packing::Point cell) {
        json.array(std::array{cell.layer, cell.row, cell.column}, [&](int at) { json.value(at); });
    });
}

void write_lattice(JsonWriter& json, const packing::Lattice& lattice) {
    const auto write_spot = [&](packing::Spot spot) {
        json.array(std::array{spot.x, spot.y}, [&](double at) { json.raw(with_digits(at, 12)); });
    };
    json.object([&] {
        json.member("name", lattice.cells_name);
        json.key("axes").array(lattice.axes, write_spot);
        json.key("corners").array(lattice.kinds,
                                  [&](const auto& kind) { json.array(kind.corners, write_spot); });
        json.member("isRound", lattice.is_round);
    });
}

Lesson packing_lesson(const packing::Letters& letters) {
    const packing::Packing& packing = letters.packing();
    const packing::Board& board = packing.puzzle.board;
    const std::vector<packing::Piece>& pieces = packing.puzzle.pieces;
    const auto need = [&](Item item) -> Wording::Need {
        if (item.index < pieces.size()) return {"piece " + pieces[item.index].name, "place"};
        return {place_of(board, board.cells[item.index - pieces.size()]), "placement"};
    };
    const auto placement = [&](Option option) {
        const auto& [piece, cells] = packing.placements[option.index];
        std::string text = pieces[piece].name + " on";
        for (const std::uint32_t cell : cells) text += ' ' + place_of(board, board.cells[cell]);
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
