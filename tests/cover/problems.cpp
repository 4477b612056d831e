#include "problems.hpp"

#include <gavotte/model.hpp>
#include <support/concat.hpp>
#include <support/random.hpp>

#include <algorithm>
#include <numeric>
#include <random>

namespace test {

using namespace gavotte;

Problem queens(int n) {
    Problem problem;
    std::vector<Item> rows, columns, rising, falling;
    for (int i = 0; i < n; ++i) {
        rows.push_back(problem.add_item(concat('r', i)));
        columns.push_back(problem.add_item(concat('c', i)));
    }
    for (int i = 0; i < 2 * n - 1; ++i) {
        rising.push_back(problem.add_secondary_item(concat('a', i)));
        falling.push_back(problem.add_secondary_item(concat('b', i)));
    }
    for (int r = 0; r < n; ++r)
        for (int c = 0; c < n; ++c)
            problem.add_option({rows[r], columns[c], rising[r + c], falling[r - c + n - 1]});
    return problem;
}

Problem partitions(int n) {
    Problem problem;
    for (int i = 0; i < n; ++i) problem.add_item(concat(i));
    for (unsigned group = 1; group < 1U << n; ++group) {
        std::vector<Item> items;
        for (std::uint32_t i = 0; group >> i != 0; ++i)
            if ((group >> i & 1) != 0) items.push_back({i});
        problem.add_option(items);
    }
    return problem;
}

Problem reduced_latin_squares(int n) {
    Model<std::array<int, 3>, int> model;
    for (int r = 0; r < n; ++r)
        for (int c = 0; c < n; ++c)
            for (int k = 0; k < n; ++k)
                if (r * c != 0 || k == r + c)
                    model.add_option(
                        k, {model.item({0, r, c}), model.item({1, r, k}), model.item({2, c, k})});
    return model.problem();
}

Problem forced_chain(int length) {
    Problem problem;
    std::vector<Item> items, locks;
    for (int i = 0; i < length; ++i) items.push_back(problem.add_item(concat('p', i)));
    for (int i = 0; i < length; ++i) locks.push_back(problem.add_secondary_item(concat('s', i)));
    for (int i = 0; i < length; ++i) {
        problem.add_option({items[i], locks[i]});
        if (i + 1 < length) problem.add_option({items[i], locks[i + 1]});
    }
    return problem;
}

Problem trap(int ways_before, int ways_after) {
    constexpr int free = 60;
    Problem problem;
    std::vector<Item> all{problem.add_item("way")};
    for (int i = 0; i < free + 3; ++i) all.push_back(problem.add_item(concat(i)));
    for (int i = 0; i < ways_before; ++i) problem.add_option(all);
    problem.add_option({all[0]});
    for (int i = 0; i < ways_after; ++i) problem.add_option(all);
    for (int i = 0; i < 2 * free; ++i) problem.add_option({all[1 + i / 2]});
    for (int i = 0; i < 3; ++i)
        problem.add_option({all[free + 1 + i], all[free + 1 + (i + 1) % 3]});
    return problem;
}

Problem dominoes(int side) {
    std::vector<int> cells(static_cast<std::size_t>(side) * side);
    std::iota(cells.begin(), cells.end(), 0);
    Random(1).shuffle(cells);
    Model<int, int> model;
    for (const int cell : cells) model.item(cell);
    for (const int cell : cells) {
        if (cell % side > 0) model.add_option(0, {model.item(cell), model.item(cell - 1)});
        if (cell >= side) model.add_option(0, {model.item(cell), model.item(cell - side)});
    }
    return model.problem();
}

bool has_sat() {
    try {
        return solve(Problem(), {.engine = Engine::sat}).complete;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

Problem random_problem(unsigned seed, ProblemSize size) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<std::uint32_t>(random() % limit); };
    const bool colours = (seed & 2) != 0, multiplicities = (seed & 4) != 0;
    const int secondary = (seed & 3) != 0 ? size.secondary : 0;

    Problem problem;
    for (int primary = size.primary, left = primary + secondary; left > 0; --left) {
        const std::string name = concat(below(3) == 0 ? "#" : "", left);
        if (static_cast<int>(below(left)) >= primary) {
            problem.add_secondary_item(name);
            continue;
        }
        --primary;
        const std::uint32_t least = below(3), most = std::max(least + below(3), 1U);
        problem.add_item(name, multiplicities && below(3) == 0 ? Multiplicity(least, most) : 1);
    }
    for (int option = 0; option < size.options; ++option) {
        std::vector<Entry> entries;
        for (std::uint32_t left = 1 + below(size.longest_option); left > 0; --left) {
            const Item item{below(size.primary + secondary)};
            if (std::ranges::count(entries, item, &Entry::item) != 0) continue;
            const bool coloured = colours && !problem.is_primary(item) && below(4) != 0;
            entries.push_back(coloured ? item.coloured(concat(below(2))) : item);
        }
        problem.add_option(entries, below((seed & 8) != 0 ? 4 : 1000));
    }
    return problem;
}

Subproblem random_assumptions(unsigned seed, const Problem& problem) {
    std::mt19937 random(seed);
    Subproblem assumptions;
    for (std::vector<Option>* options : {&assumptions.taken, &assumptions.banned})
        for (auto left = random() % 3; left > 0; --left)
            options->push_back({static_cast<std::uint32_t>(random() % problem.option_count())});
    return assumptions;
}

Listing list(const Problem& problem, const Settings& settings) {
    Listing listing;
    Search search = solutions(problem, settings);
    for (const Solution& solution : search) listing.solutions.push_back(solution);
    listing.nodes = search.nodes();
    return listing;
}

}  // namespace test
