#include <packing/write.hpp>

namespace gavotte::packing {

void write_json(JsonWriter& json, const Packing& packing, const Solution& solution) {
    const Board& board = packing.puzzle.board;
    const auto write_cell = [&](std::uint32_t cell) {
        const Point point = board.cells[cell];
        json.array([&] {
            json.value(point.row + 1);
            json.value(point.column + 1);
            if (!is_flat(board.cells)) json.value(point.layer + 1);
        });
    };
    json.key("pieces").array(solution, [&](Option option) {
        const Placement& placement = packing.placements[option.index];
        json.object([&] {
            json.member("name", packing.puzzle.pieces[placement.piece].name);
            json.key("cells").array(placement.cells, write_cell);
        });
    });
}

}  // namespace gavotte::packing
