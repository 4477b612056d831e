// A sparse grid can be impossible for a reason that lies in one corner, while the cells with the
// fewest candidates lie elsewhere. A search that guesses there meets the same contradiction under
// every way to fill the rest. This one counts the failures at each of the 324 constraints, and
// branches on the one with the most failures per remaining placement, so it soon works on the
// cause.
#include "failure_weighted.hpp"

#include <algorithm>
#include <bit>

#include "houses.hpp"

namespace gavotte::sudoku::lanes {
namespace {

/// Bit d stands for the digit d + 1.
using DigitMask = std::uint16_t;

struct Placement {
    int cell;
    DigitMask digit;
};

/// Nine placements, of which a solution has exactly one.
using Constraint = std::array<Placement, side>;
constexpr int constraint_count = cell_count + house_count * side;

constexpr std::array<Constraint, constraint_count> constraints = [] {
    std::array<Constraint, constraint_count> all{};
    for (int n = 0; n < cell_count; ++n)
        for (int k = 0; k < side; ++k) all[n][k] = {n, static_cast<DigitMask>(1 << k)};
    for (int n = 0; n < house_count * side; ++n)
        for (int k = 0; k < side; ++k)
            all[cell_count + n][k] = {cell_in(n / side, k), static_cast<DigitMask>(1 << n % side)};
    return all;
}();

/// A grid part way through the search.
class State {
public:
    State() {
        candidates_.fill((1 << side) - 1);
        ways_.fill(side);
    }

    bool allows(Placement p) const { return (candidates_[p.cell] & p.digit) != 0; }
    bool is_met(int constraint) const { return met_[constraint]; }
    int ways(int constraint) const { return ways_[constraint]; }

    void forbid(Placement p) {
        candidates_[p.cell] &= ~p.digit;
        for (const int constraint : constraints_of(p)) --ways_[constraint];
    }

    void place(Placement p) {
        for (const int constraint : constraints_of(p)) {
            met_[constraint] = true;
            for (const Placement other : constraints[constraint])
                if (allows(other) && (other.cell != p.cell || other.digit != p.digit))
                    forbid(other);
        }
    }

    Placement first_way(int constraint) const {
        return *std::ranges::find_if(constraints[constraint], [&](auto p) { return allows(p); });
    }

    Grid grid() const {
        Grid grid;
        for (int cell = 0; cell < cell_count; ++cell)
            grid.cells()[cell] = std::countr_zero(candidates_[cell]) + 1;
        return grid;
    }

private:
    static std::array<int, 4> constraints_of(Placement p) {
        const auto [row, column, box] = houses_of(p.cell);
        const int first = cell_count + std::countr_zero(p.digit);
        return {p.cell, first + row * side, first + column * side, first + box * side};
    }

    std::array<DigitMask, cell_count> candidates_{};
    std::array<std::uint8_t, constraint_count> ways_{};
    std::array<bool, constraint_count> met_{};
};

using Failures = std::array<std::uint64_t, constraint_count>;

/// Makes the forced moves. Returns a constraint that can no longer be met, if there is one.
std::optional<int> deduce(State& state) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int constraint = 0; constraint < constraint_count; ++constraint) {
            if (state.ways(constraint) == 0) return constraint;
            if (state.ways(constraint) > 1 || state.is_met(constraint)) continue;
            state.place(state.first_way(constraint));
            changed = true;
        }
    }
    return std::nullopt;
}

std::optional<int> most_failed(const State& state, const Failures& failures) {
    std::optional<int> best;
    for (int c = 0; c < constraint_count; ++c) {
        if (state.is_met(c)) continue;
        if (!best || (failures[c] + 1) * state.ways(*best) > (failures[*best] + 1) * state.ways(c))
            best = c;
    }
    return best;
}

}  // namespace

void find_failure_weighted(const Grid& puzzle, std::uint64_t limit, const ShouldStop& should_stop,
                           Finding& finding) {
    std::vector<State> pending(1);
    for (int cell = 0; cell < cell_count; ++cell)
        if (const int digit = puzzle.cells()[cell]; digit != 0)
            pending.back().place(constraints[cell][digit - 1]);

    Failures failures{};
    while (!pending.empty() && finding.solutions < limit) {
        finding.stopped = should_stop();
        if (finding.stopped) break;
        State state = pending.back();
        pending.pop_back();
        if (const std::optional<int> broken = deduce(state)) {
            ++failures[*broken];
        } else if (const std::optional<int> constraint = most_failed(state, failures)) {
            const Placement guess = state.first_way(*constraint);
            pending.emplace_back(state).forbid(guess);
            pending.emplace_back(state).place(guess);
            finding.nodes += 2;
        } else if (finding.solutions++ == 0 && finding.example != nullptr) {
            *finding.example = state.grid();
        }
    }
}

}  // namespace gavotte::sudoku::lanes
