// The constraints write straight into the state, with no test of whether they have changed it: the
// processor could not predict such tests. Instead, the whole state is compared with a copy after
// each round.
#include "propagator.hpp"

#include "constraints/cage.hpp"

namespace gavotte::sudoku {

Propagator::Propagator(const Network& network)
    : network_(network), noticed_(network.slots), due_(network.words) {}

bool Propagator::narrow_all(Mask* state) {
    state_ = state;
    for (std::size_t slot = 0; slot < network_.slots; ++slot) noticed_[slot] = ~state[slot];
    for (std::size_t i = 0; i < network_.scopes.size(); ++i)
        due_[i / 64] |= std::uint64_t{1} << i % 64;
    return propagate();
}

bool Propagator::restrict(Mask* state, std::span<const int> slots, Mask kept) {
    state_ = state;
    std::copy_n(state, network_.slots, noticed_.data());
    std::ranges::fill(due_, 0);
    for (const int slot : slots) state[slot] &= kept;
    return propagate();
}

// A round runs the constraints that are due. Automata are costly, so they wait until the others
// have settled, and then run one at a time.
bool Propagator::propagate() {
    const std::size_t first_automaton = network_.scopes.size() - network_.automata.size();
    while (notice_changes()) {
        nanoseconds_ += 2 * network_.slots;
        bool has_run = false;
        for (std::size_t word = 0; word < due_.size(); ++word) {
            for (std::uint64_t& due = due_[word]; due != 0; due &= due - 1) {
                const std::size_t constraint = 64 * word + std::countr_zero(due);
                if (constraint >= first_automaton && has_run) break;
                has_run = true;
                if (run(constraint)) continue;
                culprits_ = network_.scopes[constraint];
                return false;
            }
        }
        if (!has_run) return true;
    }
    return false;
}

// It also takes the digit of each newly solved cell from its peers. Returns false at an empty cell.
bool Propagator::notice_changes() {
    Mask* const state = state_;
    Mask* const noticed = noticed_.data();
    const std::size_t words = network_.words;
    for (bool has_solved = true; std::exchange(has_solved, false);) {
        for (std::size_t start = 0; start < network_.slots; start += 64) {
            std::uint64_t changed = 0, solved = 0;
            for (std::size_t i = start; i < std::min(start + 64, network_.slots); i += 8) {
                const Masks8 now = load8(state + i);
                constexpr Masks8 bits{1, 2, 4, 8, 16, 32, 64, 128};
                const unsigned both = union_of(~where_empty(now ^ load8(noticed + i)) &
                                               (bits | (where_single(now) & bits << 8)));
                changed |= std::uint64_t{both & 255} << (i - start);
                solved |= std::uint64_t{both >> 8} << (i - start);
                std::memcpy(noticed + i, &now, sizeof now);
            }
            for (; changed != 0; changed &= changed - 1) {
                const std::uint64_t* const watchers =
                    &network_.watchers[(start + std::countr_zero(changed)) * words];
                for (std::size_t word = 0; word < words; ++word) due_[word] |= watchers[word];
            }
            for (; solved != 0; solved &= solved - 1) {
                const int cell = static_cast<int>(start) + std::countr_zero(solved);
                if (cell >= network_.area) break;
                const Mask digit = state[cell];
                if (digit == 0) {
                    empty_cell_ = cell;
                    culprits_ = {&empty_cell_, 1};
                    return false;
                }
                for (const int peer : network_.peers[cell]) state[peer] &= ~digit;
                has_solved = true;
            }
        }
    }
    return true;
}

bool Propagator::run(std::size_t constraint) {
    if (constraint < network_.relations.size()) {
        nanoseconds_ += 12;
        return narrow(network_.relations[constraint], state_);
    }
    constraint -= network_.relations.size();
    if (constraint < network_.units.size()) {
        nanoseconds_ += 7 * network_.digits;
        return narrow_unit(network_.units[constraint]);
    }
    constraint -= network_.units.size();
    if (constraint < network_.sums.size()) {
        nanoseconds_ += 20 * network_.sums[constraint].cells.size();
        return narrow(network_.sums[constraint], state_);
    }
    constraint -= network_.sums.size();
    std::uint64_t moves = 0;
    const bool may_hold = narrow(network_.automata[constraint], state_,
                                 state_ + network_.memories[constraint], moves);
    nanoseconds_ += 100 + 4 * moves;
    return may_hold;
}

bool Propagator::narrow_unit(const Network::Unit& unit) {
    Mask* const state = state_;
    const bool is_house = unit.slot < 0;
    if (!is_house && !narrow_cage(unit.cells, unit.sets, state[unit.slot], state)) return false;
    unsigned once = 0, twice = 0, solved = 0;
    for (const int cell : unit.cells) {
        const unsigned own = state[cell];
        twice |= once & own;
        once |= own;
        solved |= (own & (own - 1)) == 0 ? own : 0;
    }
    if (is_house && once != up_to(network_.digits)) return false;
    const unsigned required = is_house ? once : ~state[unit.slot];
    if (const unsigned hidden = required & once & ~twice & ~solved; hidden != 0) {
        for (const int cell : unit.cells) {
            const unsigned own = state[cell] & hidden;
            if ((own & (own - 1)) != 0) return false;
            state[cell] = own != 0 ? own : state[cell];
        }
    }
    tell_viewers(unit, static_cast<Mask>(required & twice));
    return true;
}

void Propagator::tell_viewers(const Network::Unit& unit, Mask required) {
    if (required == 0) return;
    Mask* const state = state_;
    auto outside = unit.outside.begin();
    for (std::size_t first = 0; outside != unit.outside.end(); first += 8) {
        Masks8 elsewhere{};
        for (const int cell : unit.cells) elsewhere |= *outside++ & state[cell];
        const Masks8 untold = load8(state + unit.told + first),
                     news = untold & required & ~elsewhere;
        const Masks8 rest = untold ^ news;
        std::memcpy(state + unit.told + first, &rest, sizeof rest);
        for (unsigned lanes = nonzero_lanes(news); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            const Mask kept = ~news[lane];
            for (const int slot : unit.viewers[first + lane]) state[slot] &= kept;
        }
    }
}

}  // namespace gavotte::sudoku
