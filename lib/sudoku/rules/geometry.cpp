#include <sudoku/geometry.hpp>
#include <support/per_thread.hpp>
#include <support/refuse.hpp>

#include <algorithm>
#include <stdexcept>

namespace gavotte::sudoku {
namespace {

/// Lays out the groups of a grid.
class GroupBuilder {
public:
    explicit GroupBuilder(int side) : side_(side) {}

    void add_lines() {
        for (int row = 0; row < side_; ++row) add('r', "row", block(row, 0, 1, side_));
        for (int column = 0; column < side_; ++column)
            add('c', "column", block(0, column, side_, 1));
    }

    void add_boxes(int height) {
        if (height < 1 || side_ % height != 0)
            refuse("boxes of ", counted(height, "row"), " do not fit a grid of ", side_);
        const int width = side_ / height;
        for (int box = 0; box < side_; ++box)
            add('b', "box", block(box / height * height, box % height * width, height, width));
    }

    void add_regions(const std::vector<std::uint8_t>& regions) {
        if (std::ssize(regions) != std::ptrdiff_t{side_} * side_)
            refuse("the regions have ", counted(regions.size(), "cell"), ", but the grid has ",
                   side_ * side_);
        for (int region = 0; region < side_; ++region) {
            std::vector<int> cells;
            for (int cell = 0; cell < side_ * side_; ++cell)
                if (regions[cell] == region) cells.push_back(cell);
            if (std::ssize(cells) != side_)
                refuse("region ", region + 1, " has ", counted(cells.size(), "cell"),
                       ", but needs ", side_);
            add('b', "region", std::move(cells));
        }
    }

    void add_diagonals() {
        std::vector<int> falling, rising;
        for (int row = 0; row < side_; ++row) {
            falling.push_back(row * side_ + row);
            rising.push_back(row * side_ + side_ - 1 - row);
        }
        groups.push_back({'d', 1, "the falling diagonal", falling});
        groups.push_back({'d', 2, "the rising diagonal", rising});
    }

    void add_windows() {
        const int size = box_height(side_, {});
        if (size * size != side_) refuse("windoku needs a side of 4, 9, 16, 25 or 36, not ", side_);
        for (int top = 1; top < side_; top += size + 1)
            for (int left = 1; left < side_; left += size + 1)
                add('w', "window", block(top, left, size, size));
    }

    void add_knight_moves() {
        constexpr std::array<std::pair<int, int>, 4> moves{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
        for (int cell = 0; cell < side_ * side_; ++cell) {
            for (const auto& [down, right] : moves) {
                const int row = cell / side_ + down, column = cell % side_ + right;
                if (row < side_ && column >= 0 && column < side_)
                    add_unnumbered('n', "cells a knight's move apart",
                                   {cell, row * side_ + column});
            }
        }
    }

    void add_king_moves() {
        for (int top = 0; top + 1 < side_; ++top)
            for (int left = 0; left + 1 < side_; ++left)
                add_unnumbered('k', "cells a king's move apart", block(top, left, 2, 2));
    }

    std::vector<Group> groups;

private:
    std::vector<int> block(int top, int left, int height, int width) const {
        std::vector<int> cells;
        for (int row = top; row < top + height; ++row)
            for (int column = left; column < left + width; ++column)
                cells.push_back(row * side_ + column);
        return cells;
    }

    void add_unnumbered(char letter, std::string name, std::vector<int> cells) {
        const bool follows = !groups.empty() && groups.back().letter == letter;
        const int number = follows ? groups.back().number + 1 : 1;
        groups.push_back({letter, number, std::move(name), std::move(cells)});
    }

    void add(char letter, std::string name, std::vector<int> cells) {
        add_unnumbered(letter, std::move(name), std::move(cells));
        groups.back().name += concat(' ', groups.back().number);
    }

    int side_;
};

std::vector<Crossing> crossings_of(std::span<const Group> houses) {
    std::vector<Crossing> crossings;
    for (int a = 0; a < std::ssize(houses); ++a) {
        for (int b = 0; b < a; ++b) {
            Crossing crossing{{a, b}, {}, {}};
            const std::vector<int>&first = houses[a].cells, &second = houses[b].cells;
            std::ranges::set_intersection(first, second, std::back_inserter(crossing.shared));
            if (crossing.shared.size() < 2) continue;
            std::ranges::set_difference(first, second, std::back_inserter(crossing.rest[0]));
            std::ranges::set_difference(second, first, std::back_inserter(crossing.rest[1]));
            crossings.push_back(std::move(crossing));
        }
    }
    return crossings;
}

}  // namespace

Geometry::Geometry(int grid_side, const Rules& rules)
    : side(Grid(grid_side).side()), groups_of(cell_count()), peers(cell_count()) {
    GroupBuilder builder(side);
    builder.add_lines();
    if (rules.regions.empty())
        builder.add_boxes(box_height(side, rules));
    else
        builder.add_regions(rules.regions);
    if (rules.diagonal) builder.add_diagonals();
    if (rules.windoku) builder.add_windows();
    house_count = builder.groups.size();
    if (rules.anti_knight) builder.add_knight_moves();
    if (rules.anti_king) builder.add_king_moves();
    groups = std::move(builder.groups);

    for (int group = 0; group < std::ssize(groups); ++group)
        for (const int cell : groups[group].cells) groups_of[cell].push_back(group);
    std::vector<int> last_seen_by(cell_count(), -1);
    for (int cell = 0; cell < cell_count(); ++cell)
        for (const int group : groups_of[cell])
            for (const int peer : groups[group].cells)
                if (peer != cell && std::exchange(last_seen_by[peer], cell) != cell)
                    peers[cell].push_back(peer);
    crossings = crossings_of(houses());
}

std::shared_ptr<const Geometry> Geometry::of(int side, const Rules& rules) {
    struct Cache {
        Rules rules;
        std::shared_ptr<const Geometry> geometry;
    };
    auto& [last_rules, last] = per_thread<Cache>();
    if (!last || last->side != side || last_rules != rules) {
        last = std::make_shared<const Geometry>(side, rules);
        last_rules = rules;
    }
    return last;
}

DigitSet Geometry::candidates(const Grid& grid, int cell) const {
    const std::span<const std::uint8_t> digits = grid.cells();
    DigitSet excluded = 0;
    for (const int peer : peers[cell]) excluded |= only(digits[peer]);
    for (int digit = 1; digit <= side && grid.has_pencil_marks(); ++digit)
        if (grid.is_struck_out(cell / side, cell % side, digit)) excluded |= only(digit);
    return (only(side + 1) - 1) & ~excluded;
}

int box_height(int side, const Rules& rules) {
    if (rules.box_height != 0) return rules.box_height;
    int height = 1;
    for (int rows = 2; rows * rows <= side; ++rows)
        if (side % rows == 0) height = rows;
    return height;
}

bool is_classic(int side, const Rules& rules) {
    return side == 9 && (rules == Rules() || rules == Rules{.box_height = 3});
}

std::string why_rules_misfit(int side, const Rules& rules) {
    if (side > 3 && rules.box_height == 0 && rules.regions.empty() && box_height(side, rules) == 1)
        return concat("a grid of side ", side, " has no boxes; give --regions, or --box 1x", side,
                      " for a Latin square");
    try {
        Geometry::of(side, rules);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

}  // namespace gavotte::sudoku
