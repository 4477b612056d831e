#include "clue_oracle.hpp"

#include <map>
#include <numeric>
#include <set>

namespace test {
namespace {

using gavotte::sudoku::Clue;
using gavotte::sudoku::Grid;
using Digits = std::vector<int>;
using Pair = std::function<bool(int, int)>;

/// One clue on a full grid.
struct Case {
    Case(const Grid& its_grid, const Clue& its_clue, const std::vector<Clue>& its_clues)
        : grid(its_grid),
          clue(its_clue),
          clues(its_clues),
          side(grid.side()),
          size(static_cast<int>(clue.cells().size())) {
        for (const auto [row, column] : clue.cells()) digits.push_back(grid(row, column));
    }

    int number(int usual = 0) const { return clue.numbers().empty() ? usual : clue.numbers()[0]; }
    int total(int from, int to) const {
        return std::accumulate(digits.begin() + from, digits.begin() + to, 0);
    }
    bool differ() const { return std::set(digits.begin(), digits.end()).size() == digits.size(); }
    int box_of(Clue::Cell cell) const {
        const int height = side == 9 ? 3 : 2;
        return cell.row / height * height + cell.column / (side / height);
    }

    bool along(const Pair& holds, int steps = 1) const {
        for (int i = steps; i < size; ++i)
            if (!holds(digits[i - steps], digits[i])) return false;
        return true;
    }

    /// Whether the test holds for every two different cells.
    bool everywhere(const std::function<bool(Clue::Cell, Clue::Cell, int, int)>& holds) const {
        for (int a = 0; a < side * side; ++a)
            for (int b = 0; b < side * side; ++b)
                if (a != b && !holds({a / side, a % side}, {b / side, b % side}, grid.cells()[a],
                                     grid.cells()[b]))
                    return false;
        return true;
    }

    bool differ_where(const std::function<bool(Clue::Cell, Clue::Cell)>& are_linked) const {
        return everywhere(
            [&](auto a, auto b, int x, int y) { return x != y || !are_linked(a, b); });
    }

    static bool touch(Clue::Cell a, Clue::Cell b) {
        return std::abs(a.row - b.row) + std::abs(a.column - b.column) == 1;
    }

    bool neighbours(const std::set<std::string>& unless, const Pair& holds) const {
        return everywhere([&](auto a, auto b, int x, int y) {
            if (!touch(a, b) || holds(x, y)) return true;
            for (const Clue& other : clues)
                for (std::size_t i = 1; i < other.cells().size() && unless.contains(other.rule());
                     ++i)
                    if (std::minmax(a, b) == std::minmax(other.cells()[i - 1], other.cells()[i]))
                        return true;
            return false;
        });
    }

    bool extreme(const Pair& is_beyond) const {
        std::set<Clue::Cell> marked;
        for (const Clue& other : clues)
            if (other.rule() == clue.rule())
                marked.insert(other.cells().begin(), other.cells().end());
        return everywhere([&](auto a, auto b, int x, int y) {
            return !touch(a, b) || !marked.contains(a) || marked.contains(b) || is_beyond(x, y);
        });
    }

    bool cycles(int period, const std::function<int(int)>& class_of) const {
        for (int steps = 1; steps < period; ++steps)
            if (!along([&](int a, int b) { return class_of(a) != class_of(b); }, steps))
                return false;
        return along([&](int a, int b) { return class_of(a) == class_of(b); }, period);
    }

    const Grid& grid;
    const Clue& clue;
    const std::vector<Clue>& clues;
    int side, size;
    Digits digits;
};

bool in_ratio(int a, int b, int ratio) { return a * ratio == b || b * ratio == a; }

bool weighted_sum(const Case& c) {
    int total = 0;
    for (int i = 0; i < c.size; ++i)
        total += c.digits[i] * (c.clue.numbers().size() > 1 ? c.clue.numbers()[i + 1] : 1);
    return total == c.number();
}

bool pill_arrow(const Case& c) {
    std::string pill;
    for (int i = 0; i < c.number(); ++i) pill += std::to_string(c.digits[i]);
    return std::stoi(pill) == c.total(c.number(), c.size);
}

bool region_sum(const Case& c) {
    std::set<int> totals;
    for (int start = 0, end = 1; end <= c.size; ++end) {
        if (end < c.size && c.box_of(c.clue.cells()[end]) == c.box_of(c.clue.cells()[start]))
            continue;
        totals.insert(c.total(std::exchange(start, end), end));
    }
    return totals.size() == 1;
}

bool zipper(const Case& c) {
    std::set<int> totals;
    for (int a = 0, b = c.size - 1; a <= b; ++a, --b)
        totals.insert(c.digits[a] + (a < b ? c.digits[b] : 0));
    return totals.size() == 1;
}

bool between(const Case& c) {
    const auto [low, high] = std::minmax(c.digits.front(), c.digits.back());
    for (int i = 1; i + 1 < c.size; ++i)
        if (c.digits[i] <= low || c.digits[i] >= high) return false;
    return true;
}

bool sandwich(const Case& c) {
    const auto place = [&](int digit) {
        return static_cast<int>(std::ranges::find(c.digits, digit) - c.digits.begin());
    };
    return c.total(std::min(place(1), place(c.side)) + 1, std::max(place(1), place(c.side))) ==
           c.number();
}

bool skyscraper(const Case& c) {
    int seen = 0, highest = 0;
    for (const int digit : c.digits) {
        seen += digit > highest ? 1 : 0;
        highest = std::max(highest, digit);
    }
    return seen == c.number();
}

bool quad(const Case& c) {
    return std::ranges::all_of(c.clue.numbers(), [&](int digit) {
        return std::ranges::count(c.digits, digit) >= std::ranges::count(c.clue.numbers(), digit);
    });
}

bool same_values(const Case& c) {
    const int length = c.size / c.number();
    for (int start = 0; start < c.size; start += length)
        if (!std::is_permutation(c.digits.begin(), c.digits.begin() + length,
                                 c.digits.begin() + start))
            return false;
    return true;
}

bool rising(const Case& c) {
    return c.differ_where([&](auto a, auto b) {
        return a.row + a.column == c.side - 1 && b.row + b.column == c.side - 1;
    });
}

bool falling(const Case& c) {
    return c.differ_where([](auto a, auto b) { return a.row == a.column && b.row == b.column; });
}

bool apart(int a, int b) { return std::abs(a - b) != 1; }

const std::set<std::string> dots{"white-dot", "black-dot"};

// clang-format off
const std::map<std::string, bool (*)(const Case&)> meanings{
    {"odd", [](const Case& c) { return std::ranges::all_of(c.digits, [](int d) { return d % 2 == 1; }); }},
    {"even", [](const Case& c) { return std::ranges::all_of(c.digits, [](int d) { return d % 2 == 0; }); }},
    {"minimum", [](const Case& c) { return c.extreme(std::less()); }},
    {"maximum", [](const Case& c) { return c.extreme(std::greater()); }},
    {"distinct", [](const Case& c) { return c.differ(); }},
    {"region", [](const Case& c) { return c.differ(); }},
    {"cage", [](const Case& c) { return c.differ() && (c.number() == 0 || weighted_sum(c)); }},
    {"renban", [](const Case& c) { return c.differ() && std::ranges::max(c.digits) - std::ranges::min(c.digits) == c.size - 1; }},
    {"sum", weighted_sum},
    {"little-killer", weighted_sum},
    {"arrow", [](const Case& c) { return c.digits[0] == c.total(1, c.size); }},
    {"pill-arrow", pill_arrow},
    {"double-arrow", [](const Case& c) { return c.digits.front() + c.digits.back() == c.total(1, c.size - 1); }},
    {"region-sum", region_sum},
    {"zipper", zipper},
    {"x", [](const Case& c) { return c.along([](int a, int b) { return a + b == 10; }); }},
    {"v", [](const Case& c) { return c.along([](int a, int b) { return a + b == 5; }); }},
    {"thermo", [](const Case& c) { return c.along(std::less()); }},
    {"greater", [](const Case& c) { return c.along(std::greater()); }},
    {"white-dot", [](const Case& c) { return c.along([&](int a, int b) { return std::abs(a - b) == c.number(1); }); }},
    {"black-dot", [](const Case& c) { return c.along([&](int a, int b) { return in_ratio(a, b, c.number(2)); }); }},
    {"whisper", [](const Case& c) { return c.along([&](int a, int b) { return std::abs(a - b) >= c.number(c.side - c.side / 2); }); }},
    {"palindrome", [](const Case& c) { return std::equal(c.digits.begin(), c.digits.end(), c.digits.rbegin()); }},
    {"clone", [](const Case& c) { return c.along(std::equal_to(), c.size / 2); }},
    {"entropic", [](const Case& c) { return c.cycles(3, [&](int d) { return c.side == 4 ? d / 2 : (d - 1) / (c.side / 3); }); }},
    {"modular", [](const Case& c) { return c.cycles(c.number(3), [&](int d) { return d % c.number(3); }); }},
    {"between", between},
    {"sandwich", sandwich},
    {"x-sum", [](const Case& c) { return c.total(0, c.digits[0]) == c.number(); }},
    {"skyscraper", skyscraper},
    {"quad", quad},
    {"same-values", same_values},
    {"rising-diagonal", rising},
    {"falling-diagonal", falling},
    {"diagonal", [](const Case& c) { return rising(c) && falling(c); }},
    {"disjoint", [](const Case& c) { return c.differ_where([&](auto a, auto b) { return (a.row - b.row) % 2 == 0 && (a.column - b.column) % (c.side / 2) == 0; }); }},
    {"anti-consecutive", [](const Case& c) { return c.neighbours({}, apart); }},
    {"strict-white", [](const Case& c) { return c.neighbours(dots, apart); }},
    {"strict-black", [](const Case& c) { return c.neighbours(dots, [&](int a, int b) { return !in_ratio(a, b, c.number(2)); }); }},
    {"strict-kropki", [](const Case& c) { return c.neighbours(dots, [](int a, int b) { return apart(a, b) && !in_ratio(a, b, 2); }); }},
    {"strict-xv", [](const Case& c) { return c.neighbours({"x", "v"}, [](int a, int b) { return a + b != 5 && a + b != 10; }); }},
    {"windoku", [](const Case& c) { return std::set{c.grid(1, 1), c.grid(1, 2), c.grid(2, 1), c.grid(2, 2)}.size() == 4; }},
    {"anti-knight", [](const Case& c) { return c.differ_where([](auto a, auto b) { return std::abs((a.row - b.row) * (a.column - b.column)) == 2; }); }},
    {"anti-king", [](const Case& c) { return c.differ_where([](auto a, auto b) { return std::abs((a.row - b.row) * (a.column - b.column)) == 1; }); }},
};
// clang-format on

}  // namespace

bool obeys(const Grid& grid, const std::vector<Clue>& clues) {
    return std::ranges::all_of(
        clues, [&](const Clue& clue) { return meanings.at(clue.rule())(Case(grid, clue, clues)); });
}

}  // namespace test
