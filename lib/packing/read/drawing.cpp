#include "drawing.hpp"

#include <support/concat.hpp>

#include <algorithm>

namespace gavotte::packing {
namespace {

using Cell = Drawing::Cell;

bool has_several_rows(const Drawing& drawing) {
    const auto changes_row = [](const Cell& a, const Cell& b) {
        return a.at.layer == b.at.layer && a.at.row != b.at.row;
    };
    return std::ranges::adjacent_find(drawing.cells, changes_row) != drawing.cells.end();
}

Shape points_of(const Drawing& drawing, const auto& point_of) {
    Shape points;
    for (const Cell& cell : drawing.cells) points.push_back(point_of(cell.at));
    return points;
}

Shape moved_left(Shape points, const Lattice& lattice) {
    const Point shift = lattice.shift_to({0, 0, low_corner(points).column});
    for (Point& point : points) point = point - shift;
    return points;
}

// ---- Pictures

Shape as_squares(const Drawing& drawing) {
    return points_of(drawing, [&](Point at) {
        return Point{at.layer, at.row, at.column / drawing.pitch};
    });
}

/// Rows that are not shifted are understood to slide sideways.
Shape as_hexagons(const Drawing& drawing) {
    const auto parity = [](const Cell& cell) { return (cell.at.row + cell.at.column) % 2; };
    const int first = parity(drawing.cells[0]);
    const auto odd = std::ranges::find(drawing.cells, 1 - first, parity);
    if (odd == drawing.cells.end())
        return moved_left(
            points_of(drawing,
                      [&](Point at) {
                          return Point{at.layer, at.row, (at.column - at.row - first) / 2};
                      }),
            Lattice::of(Grid::hexagon));
    if (drawing.has_spaces_between && drawing.pitch == 1)
        throw InputError(
            odd->line,
            odd->at.layer == 0
                ? "this row is out of step; shift each row by one character against the last"
                : "this layer is out of step; draw each ball where the topmost of the three below "
                  "it is");
    return as_squares(drawing);
}

/// How badly a picture holds together: the parts that the cells of each mark fall into. Where
/// several marks tie, as in a solved board, it is then the sides at which no cell touches.
std::pair<std::size_t, std::size_t> looseness_of(const Drawing& drawing, const Shape& points,
                                                 const Lattice& lattice) {
    std::map<char, Shape> by_mark;
    for (std::size_t i = 0; i < points.size(); ++i)
        by_mark[drawing.cells[i].mark].push_back(points[i]);
    std::size_t parts = 0, open_sides = 0;
    for (const auto& [mark, shape] : by_mark) parts += parts_of(shape, lattice).size();
    for (const Point point : points)
        for (const Point step : lattice.kind_of(point).steps)
            open_sides += find(points, point + step) ? 0 : 1;
    return {parts, by_mark.size() > 1 ? open_sides : 0};
}

/// Directions alternate along rows and columns, so one mark fixes them all. With none, they are
/// those that hold the picture together best.
Shape as_triangles(const Drawing& drawing) {
    const Lattice& lattice = Lattice::of(Grid::triangle);
    std::array<Shape, 2> ways;
    for (const int parity : {0, 1}) {
        ways[parity] = as_squares(drawing);
        for (Point& point : ways[parity]) point.column += point.row + parity;
        ways[parity] = moved_left(ways[parity], lattice);
    }
    if (drawing.shown_grid() == Grid::triangle) {
        std::optional<std::size_t> way;
        for (std::size_t i = 0; i < drawing.cells.size(); ++i) {
            const auto& [at, mark, line] = drawing.cells[i];
            if (mark != '^' && mark != 'v') continue;
            const std::size_t its_way = lattice.kind_number(ways[0][i]) ^ (mark == 'v' ? 1U : 0U);
            if (way.value_or(its_way) != its_way)
                throw InputError(
                    line,
                    concat("the triangle in column ", at.column + 1,
                           " points the wrong way; ^ and v alternate along rows and columns"));
            way = its_way;
        }
        return ways[way.value_or(0)];
    }
    const auto first = looseness_of(drawing, ways[0], lattice),
               second = looseness_of(drawing, ways[1], lattice);
    if (first != second) return ways[first < second ? 0 : 1];
    if (!std::ranges::binary_search(orientations({ways[0], "", lattice}, lattice, true),
                                    Pose(ways[1], "", lattice)))
        throw InputError(drawing.cells[0].line,
                         "it is not clear which triangles point up; draw one of them as ^");
    return ways[lattice.kind_number(ways[0][0])];
}

// ---- Lists

Shape as_listed(const Drawing& drawing, Grid grid) {
    const auto require = [&](bool is_sound, std::string_view advice) {
        if (!is_sound) throw InputError(drawing.cells[0].line, std::string(advice));
    };
    const auto sum_of = [](const Cell& cell) {
        return cell.at.layer + cell.at.row + cell.at.column;
    };
    const auto all_cells = [&](const auto& test) {
        return std::ranges::all_of(drawing.cells, test);
    };
    const bool has_three = drawing.listed_numbers == 3;
    const int first_sum = sum_of(drawing.cells[0]);
    Shape points = points_of(drawing, std::identity());
    if (grid == Grid::triangle) {
        require(has_three && all_cells([](const Cell& cell) {
                    return cell.at.layer == 0 || cell.at.layer == 1;
                }),
                "list a triangle as (x,y,0) if it points up, and as (x,y,1) if it points down");
        points = points_of(drawing, [](Point at) {
            return Point{0, -at.column, 2 * at.row + at.layer};
        });
    } else if (grid == Grid::sphere && has_three) {
        require(all_cells([&](const Cell& cell) { return (sum_of(cell) - first_sum) % 2 == 0; }),
                "list balls as (x,y,z) with an even sum; those that touch differ by 1 in two of "
                "the numbers");
        points = points_of(drawing, [odd = first_sum & 1](Point at) {
            return Point{at.layer, (at.row + at.column - at.layer - odd) / 2,
                         (at.row - at.column - at.layer - odd) / 2};
        });
    } else if (grid == Grid::hexagon &&
               all_cells([&](const Cell& cell) { return sum_of(cell) == first_sum; })) {
        for (Point& point : points) point.layer = 0;  // cube coordinates, whose third is redundant
    }
    move_to_origin(points, Lattice::of(grid));
    return points;
}

}  // namespace

std::optional<Grid> Drawing::shown_grid() const {
    const auto has = [&](char mark) { return std::ranges::count(cells, mark, &Cell::mark) > 0; };
    const auto is_direction = [](const Cell& cell) {
        return cell.mark == '^' || cell.mark == 'v' || cell.mark == '#';
    };
    if (std::ranges::all_of(cells, is_direction) &&
        (has('^') ? has('v') || has('#') || cells.size() == 1 : has('v') && has('#')))
        return Grid::triangle;
    const auto shares_row = [](const Cell& a, const Cell& b) {
        return a.line == b.line && a.at.layer == b.at.layer;
    };
    if (may_be_shifted && has_several_rows(*this) &&
        std::ranges::adjacent_find(cells, shares_row) != cells.end())
        return Grid::hexagon;
    return std::nullopt;
}

Grid Drawing::grid_in(Grid grid) const {
    if (!Lattice::of(grid).is_round) return grid;
    return may_be_shifted && has_several_rows(*this) ? Grid::hexagonal_sphere : Grid::sphere;
}

Shape Drawing::on(Grid grid) const {
    if (cells.empty()) return {};
    if (listed_numbers > 0) return as_listed(*this, grid);
    const Lattice& lattice = Lattice::of(grid);
    const std::optional<Grid> shown = shown_grid();
    // Squares that touch at their corners look like hexagons, and a lone mark may be any cell.
    const bool may_be_squares =
        grid == Grid::square && (shown == Grid::hexagon || cells.size() == 1);
    if (shown && !may_be_squares && Lattice::of(*shown).slant != lattice.slant)
        throw InputError(cells[0].line,
                         concat("this is a picture of ", Lattice::of(*shown).cells_name,
                                ", but the puzzle is of ", lattice.cells_name));
    if (lattice.slant == 0) return as_squares(*this);
    if (has_lost_indents)
        throw InputError(cells[0].line,
                         "spaces do not count beside [names], so pad these rows with dots");
    return lattice.slant > 0 ? as_hexagons(*this) : as_triangles(*this);
}

bool convert(Piece& piece, Grid from, Grid to) {
    Piece moved{piece.name, {}, piece.copies};
    for (const Point cell : piece.shape) {
        const std::optional<Point> point = converted(cell, from, to);
        if (!point) return false;
        moved.shape.push_back(*point);
    }
    move_to_origin(moved.shape, Lattice::of(to));
    for (std::size_t i = 0; i < piece.shape.size(); ++i)
        if (const char colour = colour_at(piece.colours, piece.shape[i]); colour != 0)
            moved.colours[moved.shape[i]] = colour;
    std::ranges::sort(moved.shape);
    piece = std::move(moved);
    return true;
}

}  // namespace gavotte::packing
