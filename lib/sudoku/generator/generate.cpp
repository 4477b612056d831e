// A puzzle is carved from a full grid: each given goes, in random order, unless it is needed. Only
// yes-or-no answers come from the solvers, so the puzzles do not depend on the engine or machine.
#include <gavotte/sudoku_generator.hpp>
#include <sudoku/reasoner.hpp>
#include <support/parallel.hpp>

#include <stdexcept>

#include "full_grid.hpp"
#include "search/finder.hpp"

namespace gavotte::sudoku {
namespace {

/// A puzzle in the making.
struct Draft {
    Grid puzzle;
    std::vector<int> order;  // of the cells to empty, one of each symmetric pair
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

    /// For each try, its puzzle if that has the right difficulty. The tries all remove one given at
    /// a time, so that their searches make a batch. After a stop, the result must be thrown away.
    std::vector<std::optional<Grid>> carve(std::uint64_t first, std::size_t tries) const {
        std::vector<Draft> drafts;
        for (std::size_t i = 0; i < tries; ++i) {
            Random random(recipe_.seed, first + i);
            auto grid = random_full_grid(recipe_.side, recipe_.rules, random, stopper_);
            if (!grid) return {};
            drafts.push_back({std::move(*grid), random_order(random)});
        }
        for (std::size_t step = 0; step < drafts[0].order.size() && !stopper_.requested(); ++step)
            take_step(drafts, step);

        std::vector<std::optional<Grid>> puzzles;
        for (Draft& draft : drafts) {
            const bool fits =
                !recipe_.difficulty || rating(draft.puzzle, Difficulty::hard) == recipe_.difficulty;
            puzzles.push_back(fits ? std::optional(std::move(draft.puzzle)) : std::nullopt);
        }
        return puzzles;
    }

private:
    int twin(int cell) const { return twin_of(cell, recipe_); }

    std::vector<int> random_order(Random& random) const {
        std::vector<int> order;
        for (const int cell : geometry_->cells)
            if (cell <= twin(cell)) order.push_back(cell);
        random.shuffle(order);
        return order;
    }

    Difficulty rating(const Grid& puzzle, Difficulty hardest) const {
        return Reasoner(*geometry_, puzzle).solve(hardest);
    }

    void take_step(std::span<Draft> drafts, std::size_t step) const {
        std::vector<Grid> questions;
        std::vector<Draft*> asking;
        for (Draft& draft : drafts) {
            const int cell = draft.order[step];
            Grid fewer = draft.puzzle;
            fewer.cells()[cell] = fewer.cells()[twin(cell)] = 0;
            const bool obvious =
                is_single(geometry_->candidates(fewer, cell)) &&
                (twin(cell) == cell || is_single(geometry_->candidates(fewer, twin(cell))));
            if (obvious ||
                (by_reasoning_ && rating(fewer, *recipe_.difficulty) != Difficulty::expert)) {
                draft.puzzle = std::move(fewer);
            } else if (!by_reasoning_) {
                questions.push_back(std::move(fewer));
                asking.push_back(&draft);
            }
        }
        const std::vector<Finding> findings = Finder(settings_, stopper_).count(questions, 2);
        for (std::size_t i = 0; i < asking.size(); ++i)
            if (findings[i].solutions == 1) asking[i]->puzzle = std::move(questions[i]);
    }

    const Recipe& recipe_;
    const Stopper& stopper_;
    std::shared_ptr<const Geometry> geometry_;
    Settings settings_;
    bool by_reasoning_;
};

}  // namespace

bool generate(const Recipe& recipe, const std::function<void(const Grid&)>& visit) {
    constexpr std::uint64_t most_misses = 10'000;
    const Stopper stopper(recipe.stop, recipe.time_limit);
    const Carver carver(recipe, stopper);
    const std::uint64_t threads = thread_count(recipe.threads);
    const std::uint64_t largest_share = is_classic(recipe.side, recipe.rules) ? 512 : 1;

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
                    throw std::invalid_argument(
                        "no puzzle of that difficulty turned up in 10,000 tries");
                if (puzzle) visit(*puzzle);
                if (puzzle && ++made == recipe.number) return true;
            }
        }
    }
    return true;
}

}  // namespace gavotte::sudoku
