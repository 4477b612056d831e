// A sparse grid can be impossible for a reason that lies in one corner, while the cells with the
// fewest candidates lie elsewhere. A search that guesses there meets the same contradiction under
// every way to fill the rest. This one counts the failures at each of the 324 constraints, and
// branches on the one with the most failures per remaining placement, so it soon works on the
// cause. It also sees the commonest cause at once: a house with too few places for some digits.
#include "failure_weighted.hpp"

#include <algorithm>
#include <bit>

#include "houses.hpp"

namespace gavotte::sudoku::lanes {
namespace {

/// Bit d stands for the digit d + 1.
using DigitMask = std::uint16_t;
constexpr DigitMask every_digit = (1 << side) - 1;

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
        candidates_.fill(every_digit);
        ways_.fill(side);
    }

    bool allows(Placement p) const { return (candidates_[p.cell] & p.digit) != 0; }
    DigitMask candidates(int cell) const { return candidates_[cell]; }
    bool is_met(int constraint) const { return met_[constraint]; }
    /// Whether it has no way left, or just one that has not yet been taken.
    bool is_urgent(int constraint) const { return ways_[constraint] + met_[constraint] < 2; }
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
            if (!state.is_urgent(constraint)) continue;
            if (state.ways(constraint) == 0) return constraint;
            state.place(state.first_way(constraint));
            changed = true;
        }
    }
    return std::nullopt;
}

/// Gives each cell of a house a digit of its own, by Kuhn's method.
class Matching {
public:
    Matching(const State& state, int house) {
        for (int k = 0; k < side; ++k)
            candidates_[k] = state.candidates(constraints[cell_count + house * side][k].cell);
    }

    /// If that cannot be done, returns digits that have too few places between them.
    DigitMask crowded_digits() {
        for (int k = 0; k < side; ++k) {
            tried_ = 0;
            if (!find_digit_for(k)) return ~tried_ & every_digit;
        }
        return 0;
    }

private:
    bool find_digit_for(int k) {
        DigitMask found = candidates_[k] & ~taken_;
        while (found == 0) {
            const DigitMask untried = candidates_[k] & ~tried_;
            if (untried == 0) return false;
            const DigitMask digit = untried & -untried;
            tried_ |= digit;
            if (find_digit_for(owner_[std::countr_zero(digit)])) found = digit;
        }
        taken_ |= found & -found;
        owner_[std::countr_zero(found)] = k;
        return true;
    }

    std::array<DigitMask, side> candidates_{};
    std::array<int, side> owner_{};  // of each digit that is taken
    DigitMask taken_ = 0, tried_ = 0;
};

/// Looks for a house in which some digits have too few places, and blames them.
bool has_crowded_house(const State& state, Failures& failures) {
    for (int house = 0; house < house_count; ++house) {
        const DigitMask digits = Matching(state, house).crowded_digits();
        if (digits == 0) continue;
        for (int d = 0; d < side; ++d) failures[cell_count + house * side + d] += digits >> d & 1;
        return true;
    }
    return false;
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
    // Matching is slow, so it is tried only at the start and after a failure.
    bool has_failed = true;
    while (!pending.empty() && finding.solutions < limit) {
        finding.stopped = should_stop();
        if (finding.stopped) break;
        State state = pending.back();
        pending.pop_back();
        const std::optional<int> broken = deduce(state);
        if (broken) ++failures[*broken];
        has_failed = broken || (has_failed && has_crowded_house(state, failures));
        if (has_failed) continue;
        if (const std::optional<int> constraint = most_failed(state, failures)) {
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
