#include "canonical.hpp"

#include <packing/read.hpp>
#include <support/random.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace test {

using namespace gavotte::packing;

namespace {

using Vector = std::array<double, 3>;

/// From the descriptions of the grids in <gavotte/packing.hpp>.
Vector centre_of(Point cell, Grid grid) {
    const double layer = cell.layer, row = cell.row, column = cell.column, height = std::sqrt(0.75);
    switch (grid) {
        case Grid::square: break;
        case Grid::hexagon: return {column + row / 2, row * height, 7 * layer};
        case Grid::triangle:
            return {(column - row) / 2, (row + (cell.column % 2 == 0 ? 2 : 1) / 3.0) * height,
                    7 * layer};
        case Grid::sphere: return {column + layer / 2, row + layer / 2, layer * std::sqrt(0.5)};
        case Grid::hexagonal_sphere:
            return {column + row / 2, (row + 2 * layer / 3) * height, layer * std::sqrt(2.0 / 3)};
    }
    return {column, row, layer};
}

Vector between(Point from, Point to, Grid grid) {
    const Vector a = centre_of(from, grid), b = centre_of(to, grid);
    return {b[0] - a[0], b[1] - a[1], b[2] - a[2]};
}

/// Calls `use` with each list of cells of `room` that lie as far apart as those of `shape` do.
void for_each_copy(const Shape& shape, const Shape& room, Grid grid,
                   const std::function<void(const Shape&)>& use, Shape image = {}) {
    if (image.size() == shape.size()) return use(image);
    const auto distance = [&](Point a, Point b) {
        const Vector way = between(a, b, grid);
        return std::hypot(way[0], way[1], way[2]);
    };
    for (const Point cell : room) {
        bool fits = true;
        for (std::size_t i = 0; i < image.size() && fits; ++i)
            fits =
                std::abs(distance(image[i], cell) - distance(shape[i], shape[image.size()])) < 1e-6;
        if (!fits) continue;
        image.push_back(cell);
        for_each_copy(shape, room, grid, use, image);
        image.pop_back();
    }
}

/// The sign of the first volume that four of its cells span; or if `is_seen_from_above`, of the
/// first area that three do. It is 0 if there is none.
int hand_of(const Shape& cells, Grid grid, bool is_seen_from_above) {
    for (const Point a : cells) {
        for (const Point b : cells) {
            for (const Point c : cells) {
                const Vector u = between(cells[0], a, grid), v = between(cells[0], b, grid),
                             w = is_seen_from_above ? Vector{0, 0, 1} : between(cells[0], c, grid);
                const double volume = u[0] * (v[1] * w[2] - v[2] * w[1]) -
                                      u[1] * (v[0] * w[2] - v[2] * w[0]) +
                                      u[2] * (v[0] * w[1] - v[1] * w[0]);
                if (std::abs(volume) > 1e-6) return volume > 0 ? 1 : -1;
            }
        }
    }
    return 0;
}

std::string colours_of(const Shape& cells, const Colours& colours) {
    std::string letters;
    for (const Point cell : cells) letters += colours.contains(cell) ? colours.at(cell) : ' ';
    return letters;
}

std::vector<Shape> moved(std::vector<Shape> pieces, const Shape& board, const Shape& image) {
    for (Shape& piece : pieces) {
        for (Point& cell : piece) cell = image[std::ranges::find(board, cell) - board.begin()];
        std::ranges::sort(piece);
    }
    std::ranges::sort(pieces);
    return pieces;
}

}  // namespace

std::set<Shape> places_for(const Puzzle& puzzle, const Piece& piece) {
    const Grid grid = puzzle.board.grid;
    std::set<Shape> places;
    for_each_copy(piece.shape, puzzle.board.cells, grid, [&](Shape image) {
        if (hand_of(image, grid, !puzzle.may_flip) != hand_of(piece.shape, grid, !puzzle.may_flip))
            return;
        if (!piece.colours.empty() &&
            colours_of(image, puzzle.board.colours) != colours_of(piece.shape, piece.colours))
            return;
        std::ranges::sort(image);
        places.insert(image);
    });
    return places;
}

std::vector<std::vector<Shape>> canonical_forms(const Packing& packing) {
    const Shape& board = packing.puzzle.board.cells;
    std::vector<Shape> start, symmetries;
    for (const PlacedPiece& placed : packing.puzzle.start) start.push_back(placed.cells);
    for_each_copy(board, board, packing.puzzle.board.grid, [&](const Shape& image) {
        const Colours& colours = packing.puzzle.board.colours;
        if (moved(start, board, image) == moved(start, board, board) &&
            colours_of(image, colours) == colours_of(board, colours))
            symmetries.push_back(image);
    });
    std::vector<std::vector<Shape>> forms;
    for (const gavotte::Solution& solution :
         solutions(packing.problem, {.filter = packing.filter})) {
        std::vector<Shape> pieces;
        for (const gavotte::Option option : solution)
            pieces.push_back(packing.cells_of(packing.placements[option.index]));
        std::vector<Shape>& least = forms.emplace_back(moved(pieces, board, board));
        for (const Shape& image : symmetries) least = std::min(least, moved(pieces, board, image));
    }
    std::ranges::sort(forms);
    return forms;
}

Puzzle random_puzzle(Grid grid, unsigned seed) {
    gavotte::Random random(seed);
    const auto chance = [&](int in) { return random.below(in) == 0; };
    // By grid: boards, and then the families that the pieces come from.
    const std::array<std::array<std::string, 5>, 5> kinds{{
        {"3x4", "4x4", "3x3", "2x2x3", "monocubes,dicubes,tricubes,tetracubes"},
        {"hexagon:2", "3x4", "triangle:4", "2x2x2", "monohexes,dihexes,trihexes,tetrahexes"},
        {"hexagon:1", "2x3", "triangle:4", "1x2x2",
         "moniamonds,diamonds,triamonds,tetriamonds,pentiamonds"},
        {"pyramid:3", "pyramid:2", "2x2x2", "3x3", "monospheres,dispheres,trispheres,tetraspheres"},
        {"tetrahedron:3", "tetrahedron:3", "2x2x2", "hexagon:2",
         "monospheres,dispheres,trispheres,tetraspheres"},
    }};
    const std::array<std::string, 5>& kind = kinds[static_cast<int>(grid)];
    Puzzle puzzle =
        read_puzzle({.board = kind[random.below(4)], .pieces = {kind[4]}, .grid = grid});
    Shape& cells = puzzle.board.cells;
    if (const std::size_t hole = random.below(cells.size()); cells.size() > 8 && chance(3))
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(hole));
    puzzle.may_flip = !is_flat(cells) || chance(2);
    puzzle.allows_gaps = chance(5);

    // A flat piece that may not be flipped differs from its mirror image.
    std::vector<Piece> pool = std::exchange(puzzle.pieces, {});
    if (!puzzle.may_flip) {
        std::erase_if(pool, [](const Piece& piece) { return !is_flat(piece.shape); });
        const Lattice& lattice = lattice_of(puzzle.board);
        for (std::size_t i = pool.size(); i-- > 0;) {
            const Pose own(pool[i].shape, "", lattice), twin = mirrored(own, lattice);
            if (orientations(own, lattice, false) != orientations(twin, lattice, false))
                pool.push_back({pool[i].name + "'", twin.cells});
        }
    }
    const std::array<gavotte::Multiplicity, 6> counts{{1, 1, {0, 1}, {0, 1}, {0, 2}, {1, 2}}};
    for (Piece& piece : pool) {
        piece.copies = counts[random.below(counts.size())];
        if (piece.shape.size() < 3 ? !chance(3) : random.below(pool.size()) < 4)
            puzzle.pieces.push_back(piece);
    }
    if (chance(4)) {
        const auto chequer = [](const Shape& shape, Colours& colours) {
            for (const auto [layer, row, column] : shape)
                colours[{layer, row, column}] = (layer + row + column) % 2 == 0 ? 'W' : 'B';
        };
        chequer(cells, puzzle.board.colours);
        for (Piece& piece : puzzle.pieces) chequer(piece.shape, piece.colours);
    }
    if (!puzzle.pieces.empty() && chance(4)) {
        const std::size_t piece = random.below(puzzle.pieces.size());
        if (const std::set<Shape> places = places_for(puzzle, puzzle.pieces[piece]);
            !places.empty())
            puzzle.start = {{piece, *std::next(places.begin(), static_cast<std::ptrdiff_t>(
                                                                   random.below(places.size())))}};
    }
    return checked(puzzle);
}

}  // namespace test
