#include <packing/shape.hpp>

#include <algorithm>
#include <numeric>

namespace gavotte::packing {
namespace {

Point corner(const Shape& shape, const auto& pick) {
    Point end = shape.empty() ? Point() : shape.front();
    for (const Point p : shape)
        end = {pick(end.layer, p.layer), pick(end.row, p.row), pick(end.column, p.column)};
    return end;
}

}  // namespace

Point low_corner(const Shape& shape) { return corner(shape, std::ranges::min); }
Point high_corner(const Shape& shape) { return corner(shape, std::ranges::max); }

Shape normalised(Shape shape) {
    const Point low = low_corner(shape);
    for (Point& point : shape) point = point - low;
    std::ranges::sort(shape);
    return shape;
}

// Union-find. The cells are sorted, so the neighbours in each direction are met in order too.
std::size_t parts_of(const Shape& shape) {
    std::vector<std::size_t> parent(shape.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root_of = [&](std::size_t cell) {
        while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
        return cell;
    };
    std::size_t parts = shape.size();
    for (const Point step : {Point{0, 0, 1}, {0, 1, 0}, {1, 0, 0}}) {
        for (std::size_t cell = 0, next = 0; cell < shape.size(); ++cell) {
            while (next < shape.size() && shape[next] < shape[cell] + step) ++next;
            if (next == shape.size() || shape[next] != shape[cell] + step ||
                root_of(cell) == root_of(next))
                continue;
            parent[root_of(next)] = root_of(cell);
            --parts;
        }
    }
    return parts;
}

Point Turn::operator()(Point point) const {
    const std::array old{point.layer, point.row, point.column};
    return {signs[0] * old[axes[0]], signs[1] * old[axes[1]], signs[2] * old[axes[2]]};
}

Shape Turn::operator()(Shape shape) const {
    for (Point& point : shape) point = (*this)(point);
    return shape;
}

bool Turn::is_mirroring() const {
    const bool swaps_axes = axes[1] != (axes[0] + 1) % 3;
    return swaps_axes != (signs[0] * signs[1] * signs[2] < 0);
}

const std::vector<Turn>& all_turns() {
    static const std::vector<Turn> turns = [] {
        std::vector<Turn> all;
        std::array axes{0, 1, 2};
        do {
            for (const int a : {1, -1})
                for (const int b : {1, -1})
                    for (const int c : {1, -1}) all.push_back({axes, {a, b, c}});
        } while (std::ranges::next_permutation(axes).found);
        return all;
    }();
    return turns;
}

std::vector<Shape> orientations(const Shape& shape, bool may_flip) {
    std::vector<Shape> shapes;
    for (const Turn& turn : all_turns())
        if (!turn.is_mirroring() && (may_flip || turn.keeps_layers()))
            shapes.push_back(normalised(turn(shape)));
    std::ranges::sort(shapes);
    shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
    return shapes;
}

}  // namespace gavotte::packing
