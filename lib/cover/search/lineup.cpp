#include "lineup.hpp"

#include "methods/counting.hpp"
#include "methods/lookahead.hpp"
#include "methods/memo/memo_method.hpp"
#include "methods/reduce/product.hpp"
#include "methods/restarts.hpp"
#include "methods/sat/sat.hpp"
#include "methods/tree_method.hpp"

namespace gavotte::detail {
namespace {

using enum Entrant::Gives;

/// Makes the entrants for one search.
struct Entrants {
    Entrant restarts(double share) const {
        return {"restarts", some_solutions, share, trail_effort(), [*this] {
                    return std::make_unique<Restarts>(matrix, settings.assumptions,
                                                      settings.seed.value_or(0));
                }};
    }

    Entrant lookahead(double share) const {
        return {"lookahead", all_solutions, share, trail_effort(),
                [*this] { return std::make_unique<Lookahead>(matrix, settings.assumptions); }};
    }

    Entrant counting(double share) const {
        return {"counting", some_solutions, share, 2 * trail_effort(), [*this] {
                    return std::make_unique<Counting>(matrix, settings.assumptions,
                                                      settings.seed.value_or(0));
                }};
    }

    Entrant sat(double share) const {
        constexpr std::size_t most_entries = 2'000'000;
        return {"sat", all_solutions, share, sat_start_up_effort(matrix, settings.assumptions),
                [*this] {
                    return matrix.entries.size() > most_entries
                               ? nullptr
                               : make_sat_method(matrix, {.assumptions = settings.assumptions},
                                                 stopper);
                }};
    }

    Entrant memo(double share, Entrant::Gives gives) const {
        return {"memo", gives, share, MemoMethod::start_up_effort(matrix), [*this, gives] {
                    return std::make_unique<MemoMethod>(matrix, settings.assumptions,
                                                        settings.memory_mib - memory_for_parts(),
                                                        gives != count, stopper);
                }};
    }

    Entrant reduction(double share) const;

    /// The reduction's memos run beside the main one.
    std::size_t memory_for_parts() const { return settings.memory_mib / 8; }
    Effort trail_effort() const { return 5 + matrix.entries.size() / 60; }

    const Matrix& matrix;
    const Settings& settings;
    const Stopper& stopper;
};

/// Counts one part of a reduced problem, with a portfolio of its own.
class PartCounter : public Method {
public:
    PartCounter(const Matrix& part, const Entrants& whole)
        : settings_{.branch = whole.settings.branch, .memory_mib = whole.memory_for_parts()},
          portfolio_(part, settings_, Wanted::count,
                     std::make_unique<TreeMethod>(part, settings_, Goal::count),
                     lineup_of({part, settings_, whole.stopper})) {}

    void take_turn(Effort budget, TurnResult& turn) override { portfolio_.take_turn(budget, turn); }

private:
    static Lineup lineup_of(const Entrants& add) {
        return {{add.memo(1, count), add.sat(1), add.counting(0.2)}};
    }

    Settings settings_;
    Portfolio portfolio_;
};

Entrant Entrants::reduction(double share) const {
    const auto make_counter = [*this](const Problem& part) {
        return std::make_unique<PartCounter>(Matrix::of(part), *this);
    };
    return {"reduction", count, share, trail_effort(), [*this, make_counter] {
                return std::make_unique<Product>(matrix, settings.assumptions, make_counter);
            }};
}

}  // namespace

Lineup lineup_for(Wanted wanted, const Matrix& matrix, const Settings& settings,
                  const Stopper& stopper) {
    const Entrants add{matrix, settings, stopper};
    Lineup lineup;
    if (wanted == Wanted::any_solutions) {
        // Clause learning is at its best where options are short, as in Sudoku.
        const bool is_short = matrix.entries.size() <= std::size_t{5} * matrix.option_count();
        lineup.entrants = {add.restarts(is_short ? 0.8 : 2), add.sat(is_short ? 2.1 : 0.8),
                           add.lookahead(is_short ? 0.3 : 0.5), add.memo(0.05, all_solutions)};
        // Otherwise the tree would answer every easy problem, whatever the seed.
        if (settings.seed) lineup.head_start = 10'000 + 20 * add.trail_effort();
    } else if (wanted == Wanted::solutions_in_order) {
        lineup.entrants = {add.restarts(1), add.sat(1), add.lookahead(0.5),
                           add.memo(0.3, all_solutions)};
    } else if (settings.filter) {
        lineup.entrants = {add.lookahead(1), add.sat(1), add.memo(0.5, all_solutions)};
    } else {
        lineup.entrants = {add.memo(2, count), add.lookahead(1.5), add.sat(0.5),
                           add.reduction(0.4)};
        if (settings.limit && *settings.limit <= few_solutions)
            lineup.entrants.push_back(add.restarts(1));
    }
    lineup.entrants.push_back(add.counting(0.25));
    return lineup;
}

}  // namespace gavotte::detail
