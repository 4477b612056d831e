#include <sudoku/geometry.hpp>
#include <support/per_thread.hpp>
#include <support/refuse.hpp>

#include <algorithm>
#include <stdexcept>

#include "clue_builder.hpp"

namespace gavotte::sudoku {
namespace {

/// Lays out the groups that the board and the flags of the rules make.
class GroupBuilder {
public:
    explicit GroupBuilder(Geometry& geometry) : board_(geometry), groups_(geometry.groups) {}

    void add_lines() {
        const int size = board_.digits;
        for (const auto& [top, left, name] : board_.grids)
            for (int row = top; row < top + size; ++row)
                add('r', concat("row ", row + 1, name), board_.block(row, left, 1, size));
        for (const auto& [top, left, name] : board_.grids)
            for (int column = left; column < left + size; ++column)
                add('c', concat("column ", column + 1, name), board_.block(top, column, size, 1));
    }

    void add_boxes(std::string_view noun) {
        std::vector<std::vector<int>> boxes(board_.cells.size() / board_.digits);
        for (const int cell : board_.cells) boxes[board_.boxes[cell]].push_back(cell);
        for (std::vector<int>& cells : boxes) add_numbered('b', noun, std::move(cells));
    }

    void add_diagonals() {
        for (const Board::Square& grid : board_.grids) {
            add('d', concat("the falling diagonal", grid.name), board_.diagonal(grid, false));
            add('d', concat("the rising diagonal", grid.name), board_.diagonal(grid, true));
        }
    }

    void add_windows() {
        const int digits = board_.digits, size = box_height(digits, {});
        if (size * size != digits)
            refuse("windoku needs a side of 4, 9, 16, 25 or 36, not ", digits);
        for (const Board::Square& grid : board_.grids)
            for (int top = 1; top < digits; top += size + 1)
                for (int left = 1; left < digits; left += size + 1)
                    add_numbered('w', "window",
                                 board_.block(grid.top + top, grid.left + left, size, size));
    }

    void add_knight_moves() {
        constexpr std::array<std::pair<int, int>, 4> moves{{{1, -2}, {1, 2}, {2, -1}, {2, 1}}};
        for (const int cell : board_.cells) {
            for (const auto& [down, right] : moves) {
                const int row = cell / board_.side + down, column = cell % board_.side + right;
                if (board_.has(row, column))
                    add('n', "cells a knight's move apart", {cell, row * board_.side + column});
            }
        }
    }

    void add_king_moves() {
        for (int top = 0; top + 1 < board_.side; ++top) {
            for (int left = 0; left + 1 < board_.side; ++left) {
                std::vector<int> cells = board_.block(top, left, 2, 2);
                std::erase_if(cells, [&](int cell) { return board_.boxes[cell] == Board::gap; });
                if (cells.size() > 1) add('k', "cells a king's move apart", std::move(cells));
            }
        }
    }

private:
    void add(char letter, std::string name, std::vector<int> cells) {
        const bool follows = !groups_.empty() && groups_.back().letter == letter;
        const int number = follows ? groups_.back().number + 1 : 1;
        groups_.push_back({letter, number, std::move(name), std::move(cells)});
    }

    void add_numbered(char letter, std::string_view noun, std::vector<int> cells) {
        add(letter, "", std::move(cells));
        groups_.back().name = concat(noun, ' ', groups_.back().number);
    }

    const Board& board_;
    std::vector<Group>& groups_;
};

/// Clues have added groups after the houses. Those that are as large become houses too, up to a
/// limit, since the crossings grow with the square of their number.
void sort_in_clues(Geometry& geometry) {
    constexpr std::ptrdiff_t most_added_houses = 200;
    const std::span<Group> added = std::span(geometry.groups).subspan(geometry.house_count);
    const auto is_house = [&](const Group& group) {
        return std::ssize(group.cells) == geometry.digits && !group.sets;
    };
    const auto others = std::stable_partition(added.begin(), added.end(), is_house);
    geometry.house_count += std::min(others - added.begin(), most_added_houses);
    for (int number = 0; Group & group : added) group.number = ++number;
}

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
    : Board(grid_side, rules), groups_of(area()), peers(area()) {
    const auto is_on = [&](bool Rules::*flag) {
        return rules.*flag || std::ranges::count(rules.clues, flag, flag_of) > 0;
    };
    GroupBuilder builder(*this);
    builder.add_lines();
    builder.add_boxes(rules.regions.empty() ? "box" : "region");
    if (is_on(&Rules::diagonal)) builder.add_diagonals();
    if (is_on(&Rules::windoku)) builder.add_windows();
    house_count = groups.size();
    ClueBuilder::add_clues(rules, *this);
    sort_in_clues(*this);
    if (is_on(&Rules::anti_knight)) builder.add_knight_moves();
    if (is_on(&Rules::anti_king)) builder.add_king_moves();

    for (int group = 0; group < std::ssize(groups); ++group)
        for (const int cell : groups[group].cells) groups_of[cell].push_back(group);
    std::vector<int> last_seen_by(area(), -1);
    for (const int cell : cells)
        for (const int group : groups_of[cell])
            for (const int peer : groups[group].cells)
                if (peer != cell && std::exchange(last_seen_by[peer], cell) != cell)
                    peers[cell].push_back(peer);
    crossings = crossings_of(houses());
    // Only now that all the groups are known can the cells of each sum be put into runs.
    for (Sum& sum : sums) {
        const std::string name = sum.name;
        sum = make_sum(terms_of(sum), sum.total);
        sum.name = name;
    }
}

// It is greedy. Each run is the largest set of the remaining cells that have one weight and lie in
// one group.
Sum Geometry::make_sum(const Terms& terms, int total) const {
    Sum sum{"", {}, {}, total};
    std::vector<int> shared(groups.size());
    for (Terms left = terms; !left.empty();) {
        const int weight = left.begin()->second;
        std::ranges::fill(shared, 0);
        for (const auto& [cell, own] : left)
            for (const int group : groups_of[cell]) shared[group] += own == weight ? 1 : 0;
        Sum::Run& run = sum.runs.emplace_back(Sum::Run{0, weight});
        for (const int cell : groups[std::ranges::max_element(shared) - shared.begin()].cells) {
            const auto term = left.find(cell);
            if (term == left.end() || term->second != weight) continue;
            left.erase(term);
            sum.cells.push_back(cell);
            ++run.size;
        }
    }
    return sum;
}

Terms terms_of(const Sum& sum) {
    Terms terms;
    auto cell = sum.cells.begin();
    for (const auto [size, weight] : sum.runs)
        for (int i = 0; i < size; ++i) terms[*cell++] = weight;
    return terms;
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
    const std::span<const std::uint8_t> givens = grid.cells();
    DigitSet excluded = 0;
    for (const int peer : peers[cell]) excluded |= only(givens[peer]);
    for (int digit = 1; digit <= digits && grid.has_pencil_marks(); ++digit)
        if (grid.is_struck_out(cell / side, cell % side, digit)) excluded |= only(digit);
    return up_to(digits) & ~excluded;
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
