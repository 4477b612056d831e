// A puzzle is carved from a full grid: each given goes, in random order, unless it is needed. Only
// yes-or-no answers come from the solvers, so the puzzles do not depend on the engine or machine.
#include <gavotte/sudoku_generator.hpp>
#include <sudoku/reasoner.hpp>
#include <support/parallel.hpp>
#include <support/refuse.hpp>

#include "full_grid.hpp"
#include "logic/ladder.hpp"
#include "search/finder.hpp"
#include "symmetry.hpp"

namespace gavotte::sudoku {
namespace {

/// A puzzle in the making.
struct Draft {
    Grid puzzle;
    Symmetry symmetry;
    std::vector<int> order;  // of the cells to empty, one of each symmetric set
    int givens, fewest_givens;
};

class Carver {
public:
    Carver(const Recipe& recipe, const Stopper& stopper)
        : recipe_(recipe),
          stopper_(stopper),
          geometry_(Geometry::of(recipe.side, recipe.rules)),
          settings_{.rules = recipe.rules},
          // Classic puzzles are carved as far as they go, and kept if the difficulty happens to be
          // right. Under other rules or sizes that would nearly always be too hard, so there a
          // given goes only if reasoning of the right level can do without it.
          by_reasoning_(recipe.difficulty.value_or(Difficulty::expert) != Difficulty::expert &&
                        !is_classic(recipe.side, recipe.rules)) {}

    /// For each try, its puzzle if that fits the recipe. The tries all remove one given at
    /// a time, so that their searches make a batch. After a stop, the result must be thrown away.
    std::vector<std::optional<Grid>> carve(std::uint64_t first, std::size_t tries) const {
        std::vector<Draft> drafts;
        for (std::size_t i = 0; i < tries; ++i) {
            Random random(recipe_.seed, first + i);
            auto grid = random_full_grid(recipe_.side, recipe_.rules, random, stopper_);
            if (!grid) return {};
            drafts.push_back(draft_from(std::move(*grid), random));
        }
        for (std::size_t step = 0; step < geometry_->cells.size() && !stopper_.requested(); ++step)
            take_step(drafts, step);

        std::vector<std::optional<Grid>> puzzles;
        for (Draft& draft : drafts) {
            if (stopper_.requested()) return {};
            puzzles.push_back(fits(draft) ? std::optional(std::move(draft.puzzle)) : std::nullopt);
        }
        return puzzles;
    }

private:
    Draft draft_from(Grid full, Random& random) const {
        Draft draft{std::move(full),
                    choose_symmetry(recipe_, random),
                    {},
                    static_cast<int>(geometry_->cells.size()),
                    0};
        for (const int cell : geometry_->cells) {
            bool is_first = true;
            for_each_image(cell, recipe_.side, draft.symmetry,
                           [&](int image) { is_first &= cell <= image; });
            if (is_first) draft.order.push_back(cell);
        }
        random.shuffle(draft.order);
        if (const auto range = recipe_.givens) {
            const int choices = std::min(range->most, draft.givens) - range->least + 1;
            draft.fewest_givens = range->least + static_cast<int>(random.below(choices));
        }
        return draft;
    }

    Difficulty grade(const Grid& puzzle, Difficulty hardest) const {
        return Reasoner(*geometry_, puzzle).solve(hardest);
    }

    bool fits(const Draft& draft) const {
        if (recipe_.givens && draft.givens > recipe_.givens->most) return false;
        if (recipe_.difficulty && grade(draft.puzzle, Difficulty::hard) != recipe_.difficulty)
            return false;
        if (!recipe_.rating) return true;
        const auto [least, most] = *recipe_.rating;
        return logic::is_within(logic::rate_unique(draft.puzzle, most), least, most);
    }

    void take_step(std::span<Draft> drafts, std::size_t step) const {
        std::vector<Grid> questions;
        std::vector<std::pair<Draft*, int>> asking;  // with the givens that each would keep
        for (Draft& draft : drafts) {
            if (step >= draft.order.size()) continue;
            const auto for_each_cell = [&](const auto& visit) {
                for_each_image(draft.order[step], recipe_.side, draft.symmetry, visit);
            };
            Grid fewer = draft.puzzle;
            int givens = draft.givens;
            for_each_cell([&](int cell) {
                fewer.cells()[cell] = 0;
                --givens;
            });
            if (givens < draft.fewest_givens) continue;
            bool is_obvious = true;
            for_each_cell([&](int cell) {
                is_obvious = is_obvious && is_single(geometry_->candidates(fewer, cell));
            });
            if (is_obvious ||
                (by_reasoning_ && grade(fewer, *recipe_.difficulty) != Difficulty::expert)) {
                draft.puzzle = std::move(fewer);
                draft.givens = givens;
            } else if (!by_reasoning_) {
                questions.push_back(std::move(fewer));
                asking.emplace_back(&draft, givens);
            }
        }
        const std::vector<Finding> findings = Finder(settings_, stopper_).count(questions, 2);
        for (std::size_t i = 0; i < asking.size(); ++i) {
            if (findings[i].verdict() != Verdict::unique) continue;
            const auto [draft, givens] = asking[i];
            draft->puzzle = std::move(questions[i]);
            draft->givens = givens;
        }
    }

    const Recipe& recipe_;
    const Stopper& stopper_;
    std::shared_ptr<const Geometry> geometry_;
    Settings settings_;
    bool by_reasoning_;
};

void check_ranges(const Recipe& recipe) {
    const bool is_plain = is_classic(recipe.side, recipe.rules);
    if (const auto range = recipe.rating) {
        if (!is_plain) refuse("only a classic 9x9 puzzle has a rating");
        if (!(range->least <= range->most)) refuse("the range of ratings ends before it starts");
        if (range->most < 1) refuse("ratings start at 1.0");
        if (range->least > 9.5)
            refuse(
                "a range of ratings must start by 9.5, since harder puzzles are only \"at least\" "
                "that");
    }
    if (const auto range = recipe.givens) {
        const auto cells = std::ssize(Geometry::of(recipe.side, recipe.rules)->cells);
        if (range->least > range->most) refuse("the range of givens ends before it starts");
        if (range->least < 0 || range->least > cells)
            refuse("the grid has from 0 to ", cells, " givens");
        if (is_plain && range->most < 17) refuse("a classic puzzle needs at least 17 givens");
        // The givens come in full sets of images, but for those that the symmetry leaves in place.
        int images = 0, in_place = 0;
        for_each_image(0, recipe.side, recipe.symmetry, [&](int /*image*/) { ++images; });
        for (int cell = 0; cell < recipe.side * recipe.side; ++cell)
            in_place += image_of(cell, recipe.side, recipe.symmetry) == cell ? 1 : 0;
        const int spare = range->least % images;
        if (spare > in_place && range->least - spare + images > range->most)
            refuse("no puzzle with that symmetry has that number of givens");
    }
}

}  // namespace

bool generate(const Recipe& recipe, const std::function<void(const Grid&)>& visit) {
    check_ranges(recipe);
    const bool is_plain = is_classic(recipe.side, recipe.rules);
    const bool has_range = recipe.rating || recipe.givens;
    const std::uint64_t most_misses = is_plain && has_range ? 200'000 : 10'000;
    const Stopper stopper(recipe.stop, recipe.time_limit);
    const Carver carver(recipe, stopper);
    const std::uint64_t threads = thread_count(recipe.threads);
    const std::uint64_t largest_share = is_plain ? 512 : 1;

    for (std::uint64_t made = 0, tried = 0, misses = 0; made < recipe.number;) {
        const std::uint64_t left = recipe.number - made;
        const std::size_t share = std::min(largest_share, (left - 1) / threads + 1 + misses);
        std::vector<std::vector<std::optional<Grid>>> shares(std::min(threads, left + misses));
        parallel_for(shares.size(), threads,
                     [&](std::size_t i) { shares[i] = carver.carve(tried + i * share, share); });
        if (stopper.requested()) return false;
        tried += shares.size() * share;
        for (const auto& puzzles : shares) {
            for (const std::optional<Grid>& puzzle : puzzles) {
                misses = puzzle ? 0 : misses + 1;
                if (misses == most_misses)
                    refuse("no puzzle of that ", has_range ? "kind" : "difficulty",
                           " turned up in ", most_misses / 1000, ",000 tries");
                if (puzzle) visit(*puzzle);
                if (puzzle && ++made == recipe.number) return true;
            }
        }
    }
    return true;
}

}  // namespace gavotte::sudoku
