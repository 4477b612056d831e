#include <packing/lattice.hpp>

#include <numbers>

namespace gavotte::packing {
namespace {

// ---- Turns

int dot(Point a, Point b) { return a.layer * b.layer + a.row * b.row + a.column * b.column; }

/// The inner products of a lattice's axes, which fix all its lengths and angles.
struct Metric {
    int operator()(Point a, Point b) const {
        return dot(a, {dot(rows[0], b), dot(rows[1], b), dot(rows[2], b)});
    }
    std::array<Point, 3> rows;
};

/// All that keep the metric: any three axes with the lengths and angles of the old ones.
std::vector<Turn> turns_keeping(const Metric& metric, int divisor = 1) {
    const int far = 2 * divisor, scale = divisor * divisor;
    const auto& [layer, row, column] = metric.rows;
    const auto all_as_long_as = [&](int square) {
        Shape points;
        for (int a = -far; a <= far; ++a)
            for (int b = -far; b <= far; ++b)
                for (int c = -far; c <= far; ++c)
                    if (metric({a, b, c}, {a, b, c}) == scale * square) points.push_back({a, b, c});
        return points;
    };
    const Shape rows = all_as_long_as(row.row), columns = all_as_long_as(column.column);
    std::vector<Turn> turns;
    for (const Point a : all_as_long_as(layer.layer))
        for (const Point b : rows)
            for (const Point c : columns)
                if (metric(a, b) == scale * layer.row && metric(a, c) == scale * layer.column &&
                    metric(b, c) == scale * row.column)
                    turns.push_back({{a, b, c}, divisor});
    return turns;
}

// ---- The lattices

/// Of a triangle whose side is 1.
constexpr double row_height = std::numbers::sqrt3 / 2;

std::vector<Point> both_ways(std::vector<Point> steps) {
    for (std::size_t i = steps.size(); i-- > 0;) steps.push_back(Point() - steps[i]);
    return steps;
}

Lattice squares() {
    return {.cells_name = "squares",
            .kinds = {{both_ways({{0, 0, 1}, {0, 1, 0}, {1, 0, 0}}),
                       {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}}},
            .turns = turns_keeping({{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}}),
            .axes = {{{0, 0}, {0, 1}, {1, 0}}}};
}

// Several layers make prisms. They are given a height that no turn can lay flat.
Lattice hexagons() {
    constexpr double third = row_height / 3;
    return {.cells_name = "hexagons",
            .kinds = {{both_ways({{0, 0, 1}, {0, 1, 0}, {0, 1, -1}, {1, 0, 0}}),
                       {{0, -2 * third},
                        {0.5, -third},
                        {0.5, third},
                        {0, 2 * third},
                        {-0.5, third},
                        {-0.5, -third}}}},
            .turns = turns_keeping({{{{99, 0, 0}, {0, 2, 1}, {0, 1, 2}}}}),
            .axes = {{{0, 0}, {0.5, row_height}, {1, 0}}},
            .pitch = 2,
            .slant = 1};
}

// The corners of the triangles lie as the centres of hexagons do, so the turns are the same. Seen
// from a corner, with rows counted upwards, the centres lie at thirds.
Lattice triangles() {
    constexpr double x = 0.75, y = x * row_height;  // half of a side, and of the height
    return {
        .cells_name = "triangles",
        .kinds = {{{{0, 0, 1}, {0, 0, -1}, {0, 1, 1}, {1, 0, 0}, {-1, 0, 0}},
                   {{0, -y}, {x, y}, {-x, y}}},
                  {{{0, 0, 1}, {0, 0, -1}, {0, -1, -1}, {1, 0, 0}, {-1, 0, 0}},
                   {{-x, -y}, {x, -y}, {0, y}}}},
        .turns = hexagons().turns,
        .centre_of =
            [](Point cell) {
                const int thirds = 1 + (cell.column & 1);
                return Point{cell.layer, thirds - 3 * cell.row, thirds + 3 * (cell.column >> 1)};
            },
        .cell_at =
            [](Point centre) {
                const int thirds = (centre.row - 1) % 3 == 0 ? 1 : 2;
                return Point{centre.layer, (thirds - centre.row) / 3,
                             (centre.column - thirds) / 3 * 2 + thirds - 1};
            },
        .axes = {{{0, 0}, {-x, 2 * y}, {x, 0}}},
        .slant = -1};
}

// A cube's 24 turns keep the whole lattice. But a turn by 60° within a hexagonal layer keeps that
// layer, and every third ball beyond it. Its matrix has thirds, and with those there are 120 turns.
constexpr int thirds_of_a_step = 3;

Lattice spheres() {
    Lattice lattice = squares();
    lattice.cells_name = "balls";
    lattice.kinds[0].steps =
        both_ways({{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {1, -1, 0}, {1, 0, -1}, {1, -1, -1}});
    lattice.turns = turns_keeping({{{{2, 1, 1}, {1, 2, 0}, {1, 0, 2}}}}, thirds_of_a_step);
    lattice.axes[0] = {0.5, 0.5};
    lattice.is_round = true;
    return lattice;
}

Lattice hexagonal_spheres() {
    Lattice lattice = hexagons();
    lattice.cells_name = "balls";
    lattice.kinds[0].steps =
        both_ways({{0, 0, 1}, {0, 1, 0}, {0, 1, -1}, {1, 0, 0}, {1, -1, 0}, {1, -1, 1}});
    lattice.turns = turns_keeping({{{{2, 1, 0}, {1, 2, 1}, {0, 1, 2}}}}, thirds_of_a_step);
    lattice.axes[0] = {0, 2 * row_height / 3};
    lattice.is_round = true;
    return lattice;
}

template <Lattice (*Make)()>
const Lattice& made_once() {
    static const Lattice lattice = Make();
    return lattice;
}

}  // namespace

std::optional<Point> Turn::operator()(Point point) const {
    const auto& [a, b, c] = axes;
    const Point image{dot(point, {a.layer, b.layer, c.layer}), dot(point, {a.row, b.row, c.row}),
                      dot(point, {a.column, b.column, c.column})};
    if (divisor == 1) return image;
    if (image.layer % divisor != 0 || image.row % divisor != 0 || image.column % divisor != 0)
        return std::nullopt;
    return Point{image.layer / divisor, image.row / divisor, image.column / divisor};
}

// The sign of the determinant.
bool Turn::is_mirroring() const {
    const auto& [a, b, c] = axes;
    return dot(a, {b.row * c.column - b.column * c.row, b.column * c.layer - b.layer * c.column,
                   b.layer * c.row - b.row * c.layer}) < 0;
}

const Lattice& Lattice::of(Grid grid) {
    switch (grid) {
        case Grid::square: break;
        case Grid::hexagon: return made_once<hexagons>();
        case Grid::triangle: return made_once<triangles>();
        case Grid::sphere: return made_once<spheres>();
        case Grid::hexagonal_sphere: return made_once<hexagonal_spheres>();
    }
    return made_once<squares>();
}

// It turns about the shape's first cell, since a turn with thirds keeps only some of the lattice.
std::optional<Shape> Lattice::turned(Shape shape, const Turn& turn) const {
    const Point origin = shape.empty() ? Point() : shift_to(shape.front());
    for (Point& cell : shape) {
        const std::optional<Point> centre = turn(centre_of(cell - origin));
        if (!centre) return std::nullopt;
        cell = cell_at(*centre);
    }
    return shape;
}

Spot Lattice::spot_of(Point cell) const {
    const auto& [layer, row, column] = axes;
    return {cell.layer * layer.x + cell.row * row.x + cell.column * column.x,
            cell.layer * layer.y + cell.row * row.y + cell.column * column.y};
}

std::optional<Point> converted(Point cell, Grid from, Grid to) {
    if (from == to) return cell;
    if (from == Grid::triangle || !Lattice::of(to).is_round) return std::nullopt;
    if (!Lattice::of(from).is_round && cell.layer != 0) return std::nullopt;
    if (Lattice::of(from).slant == Lattice::of(to).slant) return cell;
    // The two metrics differ by a swap of layers and rows. The signs undo its mirroring.
    return Point{-cell.row, -cell.layer, -cell.column};
}

}  // namespace gavotte::packing
