// A killer starts as a full grid, with each cell a cage of its own. Neighbouring cages are then
// joined, in random order, wherever the solution stays unique.
#include <gavotte/sudoku_generator.hpp>
#include <support/parallel.hpp>
#include <support/refuse.hpp>

#include <numeric>

#include "full_grid.hpp"
#include "search/finder.hpp"
#include "symmetry.hpp"

namespace gavotte::sudoku {
namespace {

class CageJoiner {
public:
    CageJoiner(const Recipe& recipe, Symmetry symmetry, Grid solution, const Stopper& stopper)
        : recipe_(recipe),
          symmetry_(symmetry),
          board_(recipe.side, recipe.rules),
          solution_(std::move(solution)),
          stopper_(stopper),
          cages_(board_.area()) {
        std::iota(cages_.begin(), cages_.end(), 0);
    }

    // The first round leaves few cells alone, and the second makes some larger cages.
    Rules join_cages(Random& random) {
        std::vector<std::pair<int, int>> edges = board_.edges();
        random.shuffle(edges);
        for (const auto& [a, b] : edges)
            if (std::min(size_at(a), size_at(b)) == 1) try_joining(a, b, 4);
        random.shuffle(edges);
        for (const auto& [a, b] : std::span(edges).first(edges.size() / 6)) try_joining(a, b, 5);
        return rules();
    }

private:
    int size_at(int cell) const {
        return static_cast<int>(std::ranges::count(cages_, cages_[cell]));
    }

    void try_joining(int a, int b, int largest) {
        if (cages_[a] == cages_[b] || stopper_.requested()) return;
        const std::vector<int> before = cages_;
        // Four turns bring any cell back.
        for (int turn = 0; turn < 4; ++turn) {
            join(a, b);
            a = image_of(a, board_.side, symmetry_);
            b = image_of(b, board_.side, symmetry_);
        }
        bool is_fine = true;
        for_each_image(a, board_.side, symmetry_,
                       [&](int cell) { is_fine &= is_sound(cell, largest); });
        if (!is_fine || !is_solvable()) cages_ = before;
    }

    void join(int a, int b) {
        const auto [low, high] = std::minmax({cages_[a], cages_[b]});
        std::ranges::replace(cages_, high, low);
    }

    /// Whether the cell's cage is small enough, and has no digit twice.
    bool is_sound(int member, int largest) const {
        DigitSet digits = 0;
        for (const int cell : board_.cells)
            if (cages_[cell] == cages_[member]) digits |= only(solution_.cells()[cell]);
        return std::popcount(digits) == size_at(member) && size_at(member) <= largest;
    }

    /// Whether the solution is unique, and no harder to find than the recipe allows.
    bool is_solvable() const {
        const Settings settings{.rules = rules()};
        const Grid empty(recipe_.side);
        // A search could take ages on a big grid, so that must yield to reasoning.
        const Difficulty hardest =
            std::min(recipe_.difficulty.value_or(Difficulty::expert),
                     board_.digits > 9 ? Difficulty::hard : Difficulty::expert);
        if (hardest != Difficulty::expert) return difficulty(empty, settings.rules) <= hardest;
        return Finder(settings, stopper_).count({&empty, 1}, 2).front().solutions == 1;
    }

    Rules rules() const {
        std::map<int, std::pair<int, std::vector<Clue::Cell>>> cages;
        for (const int cell : board_.cells) {
            auto& [total, cells] = cages[cages_[cell]];
            total += solution_.cells()[cell];
            cells.push_back({cell / board_.side, cell % board_.side});
        }
        Rules all = recipe_.rules;
        for (const auto& [first, cage] : cages)
            all.clues.emplace_back("cage", std::vector{cage.first}, cage.second);
        return all;
    }

    const Recipe& recipe_;
    Symmetry symmetry_;
    Board board_;
    Grid solution_;
    const Stopper& stopper_;
    std::vector<int> cages_;  // for each cell, the first of its cage
};

/// Nothing if the difficulty is wrong. After a stop, the result must be thrown away.
std::optional<Rules> make_killer(const Recipe& recipe, std::uint64_t number,
                                 const Stopper& stopper) {
    Random random(recipe.seed, number);
    std::optional<Grid> solution = random_full_grid(recipe.side, recipe.rules, random, stopper);
    if (!solution) return std::nullopt;
    const Symmetry symmetry = choose_symmetry(recipe, random);
    Rules rules = CageJoiner(recipe, symmetry, std::move(*solution), stopper).join_cages(random);
    if (recipe.difficulty && difficulty(Grid(recipe.side), rules) != recipe.difficulty)
        return std::nullopt;
    return rules;
}

}  // namespace

bool generate_killers(const Recipe& recipe, const std::function<void(const Rules&)>& visit) {
    constexpr std::uint64_t most_misses = 1000;
    if (digit_count(recipe.side, recipe.rules) > most_digits)
        refuse("a killer has at most ", most_digits, " digits");
    if (recipe.rating || recipe.givens) refuse("a killer has no rating and no givens");
    const Stopper stopper(recipe.stop, recipe.time_limit);
    const std::uint64_t threads = thread_count(recipe.threads);
    for (std::uint64_t made = 0, tried = 0, misses = 0; made < recipe.number;) {
        std::vector<std::optional<Rules>> killers(std::min(threads, recipe.number - made + misses));
        parallel_for(killers.size(), threads,
                     [&](std::size_t i) { killers[i] = make_killer(recipe, tried + i, stopper); });
        if (stopper.requested()) return false;
        tried += killers.size();
        for (const std::optional<Rules>& killer : killers) {
            misses = killer ? 0 : misses + 1;
            if (misses == most_misses)
                refuse("no killer of that difficulty turned up in ", most_misses, " tries");
            if (killer) visit(*killer);
            if (killer && ++made == recipe.number) return true;
        }
    }
    return true;
}

}  // namespace gavotte::sudoku
