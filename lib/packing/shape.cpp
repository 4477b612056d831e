#include <packing/shape.hpp>

#include <algorithm>

namespace gavotte::packing {
namespace {

Point corner(const Shape& shape, const auto& pick) {
    Point end = shape.empty() ? Point() : shape.front();
    for (const Point p : shape)
        end = {pick(end.layer, p.layer), pick(end.row, p.row), pick(end.column, p.column)};
    return end;
}

std::string colours_by_cell(const Shape& cells, const Colours& colours) {
    std::string by_cell;
    for (const Point cell : cells) by_cell += colour_at(colours, cell);
    return by_cell.find_first_not_of('\0') == std::string::npos ? "" : by_cell;
}

}  // namespace

Point low_corner(const Shape& shape) { return corner(shape, std::ranges::min); }
Point high_corner(const Shape& shape) { return corner(shape, std::ranges::max); }

std::optional<std::size_t> find(const Shape& shape, Point cell) {
    const auto found = std::ranges::lower_bound(shape, cell);
    if (found == shape.end() || *found != cell) return std::nullopt;
    return found - shape.begin();
}

void move_to_origin(Shape& shape, const Lattice& lattice) {
    const Point shift = lattice.shift_to(low_corner(shape));
    for (Point& cell : shape) cell = cell - shift;
}

std::vector<Shape> parts_of(const Shape& shape, const Lattice& lattice) {
    std::vector<Shape> parts;
    std::vector<bool> is_met(shape.size());
    for (std::size_t first = 0; first < shape.size(); ++first) {
        if (is_met[first]) continue;
        is_met[first] = true;
        Shape& part = parts.emplace_back(1, shape[first]);
        for (std::size_t at = 0; at < part.size(); ++at) {
            for (const Point step : lattice.kind_of(part[at]).steps) {
                const std::optional<std::size_t> next = find(shape, part[at] + step);
                if (!next || is_met[*next]) continue;
                is_met[*next] = true;
                part.push_back(shape[*next]);
            }
        }
        std::ranges::sort(part);
    }
    return parts;
}

Pose::Pose(Shape its_cells, std::string its_colours, const Lattice& lattice)
    : cells(std::move(its_cells)), colours(std::move(its_colours)) {
    Colours sorted;
    for (std::size_t i = 0; i < colours.size(); ++i) sorted[cells[i]] = colours[i];
    colours.clear();
    for (const auto& [cell, colour] : sorted) colours += colour;
    move_to_origin(cells, lattice);
    std::ranges::sort(cells);
}

Pose::Pose(const Shape& its_cells, const Colours& its_colours, const Lattice& lattice)
    : Pose(its_cells, colours_by_cell(its_cells, its_colours), lattice) {}

bool Pose::fits_on(const Pose& place) const {
    const auto suits = [](char own, char below) { return own == 0 || own == below; };
    return cells == place.cells &&
           (colours.empty() || std::ranges::equal(colours, place.colours, suits));
}

std::vector<Pose> orientations(const Pose& pose, const Lattice& lattice, bool may_flip) {
    std::vector<Pose> poses;
    for (const Turn& turn : lattice.turns)
        if (!turn.is_mirroring() && (may_flip || turn.keeps_layers()))
            if (std::optional<Shape> cells = lattice.turned(pose.cells, turn))
                poses.emplace_back(std::move(*cells), pose.colours, lattice);
    std::ranges::sort(poses);
    poses.erase(std::unique(poses.begin(), poses.end()), poses.end());
    return poses;
}

Pose mirrored(const Pose& pose, const Lattice& lattice) {
    for (const Turn& turn : lattice.turns)
        if (turn.is_mirroring() && turn.keeps_layers())
            if (std::optional<Shape> cells = lattice.turned(pose.cells, turn))
                return {std::move(*cells), pose.colours, lattice};
    throw std::logic_error("the lattice has no mirror");
}

}  // namespace gavotte::packing
