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

Problem mutilated_board(int side) {
    Problem problem;
    const int last = side * side - 1;
    for (int cell = 1; cell < last; ++cell) problem.add_item(concat(cell / side, '.', cell % side));
    const auto item = [](int cell) { return Item{static_cast<std::uint32_t>(cell - 1)}; };
    for (int cell = 1; cell < last; ++cell) {
        if (cell % side + 1 < side && cell + 1 < last)
            problem.add_option({item(cell), item(cell + 1)});
        if (cell + side < last) problem.add_option({item(cell), item(cell + side)});
    }
    return problem;
}

Problem pigeons(int birds, int holes) {
    Problem problem;
    for (int bird = 0; bird < birds; ++bird) problem.add_item(concat('p', bird));
    for (int left = holes; left > 0; --left) {
        const Item hole = problem.add_secondary_item(concat('h', holes - left));
        for (std::uint32_t bird = 0; std::cmp_less(bird, birds); ++bird)
            problem.add_option({Item{bird}, hole});
    }
    return problem;
}

Problem roster(int people, int days, Multiplicity shifts, unsigned seed) {
    std::mt19937 random(seed);
    Problem problem;
    for (int slot = 0; slot < 3 * days; ++slot)
        problem.add_item(concat("ELN"[slot % 3], slot / 3), 4 - slot % 3);
    for (int number = 0; number < people; ++number) {
        const Item person = problem.add_item(concat('p', number), shifts);
        Item morning = problem.add_secondary_item(concat('r', number));
        for (std::uint32_t day = 0; std::cmp_less(day, days); ++day) {
            const Item work = problem.add_secondary_item(concat('w', number, '.', day));
            const Item next = problem.add_secondary_item(concat('r', number, '.', day));
            for (std::uint32_t shift = 0; shift < 3; ++shift)
                problem.add_option(
                    {Item{3 * day + shift}, person, work, shift == 0 ? morning : next},
                    random() % 10);
            morning = next;
        }
    }
    return problem;
}

namespace {

/// Returns the number of the first.
std::uint32_t copy_items(const Problem& from, Problem& to) {
    const auto first = static_cast<std::uint32_t>(to.item_count());
    for (Item item{0}; item.index < from.item_count(); ++item.index) {
        const std::string name = concat(from.name(item), '_', first);
        from.is_primary(item) ? to.add_item(name, from.multiplicity(item))
                              : to.add_secondary_item(name);
    }
    return first;
}

}  // namespace

Problem with_costs(const Problem& problem, unsigned seed, unsigned limit) {
    std::mt19937 random(seed);
    Problem copy;
    copy_items(problem, copy);
    for (Option option{0}; option.index < problem.option_count(); ++option.index)
        copy.add_option(problem.entries(option), random() % limit);
    return copy;
}

Problem side_by_side(std::span<const Problem> parts, unsigned seed) {
    std::mt19937 random(seed);
    Problem whole;
    std::vector<std::pair<std::vector<Entry>, Cost>> options;
    for (const Problem& part : parts) {
        const std::uint32_t first = copy_items(part, whole);
        for (Option option{0}; option.index < part.option_count(); ++option.index) {
            options.emplace_back(part.entries(option), part.cost(option));
            for (Entry& entry : options.back().first) entry.item.index += first;
            std::swap(options.back(), options[random() % options.size()]);
        }
    }
    for (const auto& [entries, cost] : options) whole.add_option(entries, cost);
    return whole;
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
        const std::uint32_t least = below(3), most = least + below(3);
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
