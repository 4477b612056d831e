#include "canonical.hpp"

#include <support/random.hpp>

#include <algorithm>

namespace test {

using namespace gavotte::packing;

namespace {

Point moved(Point p, int code) {
    std::array<int, 3> v{p.layer, p.row, p.column};
    std::rotate(v.begin(), v.begin() + code % 3, v.end());
    if (code / 3 % 2 == 1) std::swap(v[1], v[2]);
    for (int axis = 0; axis < 3; ++axis) v[axis] *= (code / 6 >> axis & 1) != 0 ? -1 : 1;
    return {v[0], v[1], v[2]};
}

}  // namespace

// The board is part of the picture, so only turns that map it onto itself can give equal pictures.
std::vector<std::vector<Shape>> canonical_forms(const Packing& packing) {
    std::vector<std::vector<Shape>> forms;
    for (const gavotte::Solution& solution :
         solutions(packing.problem, {.filter = packing.filter})) {
        std::vector<Shape> least;
        for (int code = 0; code < 48; ++code) {
            Shape board = packing.puzzle.board.cells;
            for (Point& cell : board) cell = moved(cell, code);
            const Point low = low_corner(board);
            std::vector<Shape> picture{normalised(board)};
            for (const gavotte::Option option : solution) {
                Shape& piece = picture.emplace_back();
                for (const std::uint32_t cell : packing.placements[option.index].cells)
                    piece.push_back(board[cell] - low);
                std::ranges::sort(piece);
            }
            std::sort(picture.begin() + 1, picture.end());
            if (least.empty() || picture < least) least = picture;
        }
        forms.push_back(least);
    }
    std::ranges::sort(forms);
    return forms;
}

Puzzle random_puzzle(unsigned seed) {
    gavotte::Random random(seed);
    const auto chance = [&](int in) { return random.below(in) == 0; };
    const bool solid = chance(3);
    const Point size =
        solid ? Point{2, 2, chance(2) ? 2 : 3} : Point{1, chance(2) ? 3 : 4, chance(3) ? 3 : 4};
    Puzzle puzzle{{}, {}, solid || chance(2), chance(5)};
    const Point hole{0, static_cast<int>(random.below(5)), static_cast<int>(random.below(5))};
    const bool has_twin_hole = chance(2);
    for (int layer = 0; layer < size.layer; ++layer)
        for (int row = 0; row < size.row; ++row)
            for (int column = 0; column < size.column; ++column)
                if (const Point p{layer, row, column};
                    p != hole && !(has_twin_hole && p == size - hole - Point{1, 1, 1}))
                    puzzle.board.cells.push_back(p);

    std::vector<Piece> pool = pieces_named("soma");
    if (!solid) pool.resize(4);
    pool.push_back({"domino", {{0, 0, 0}, {0, 0, 1}}});
    pool.push_back({"square", {{0, 0, 0}}});
    if (!puzzle.may_flip) {
        pool.push_back({"J", {{0, 0, 0}, {0, 0, 1}, {0, 0, 2}, {0, 1, 2}}});
        pool.push_back({"S", {{0, 0, 1}, {0, 0, 2}, {0, 1, 0}, {0, 1, 1}}});
    }
    const std::array<gavotte::Multiplicity, 5> counts{{1, {0, 1}, {0, 1}, {0, 2}, {1, 2}}};
    for (Piece& piece : pool) {
        piece.copies = counts[random.below(counts.size())];
        if (!chance(3)) puzzle.pieces.push_back(piece);
    }
    return puzzle;
}

}  // namespace test
