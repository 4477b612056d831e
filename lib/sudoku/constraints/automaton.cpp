#include <sudoku/constraints.hpp>
#include <support/refuse.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

namespace gavotte::sudoku {
namespace {

constexpr std::uint32_t no_state = UINT32_MAX;

/// For each digit, the state that it leads to.
using Successors = std::array<std::uint32_t, most_digits>;

/// Every state that the machine can reach. Those of each layer are numbered from 0.
struct Exploration {
    Exploration(std::size_t length, int digits, const Clue::Step& step) : layers(length) {
        constexpr std::size_t most_states = 200'000;
        for (std::size_t place = 0; place < length; ++place) {
            std::unordered_map<std::int64_t, std::uint32_t> numbers;
            for (const std::int64_t state : std::exchange(last, {})) {
                Successors& successors = layers[place].emplace_back();
                successors.fill(no_state);
                for (int digit = 1; digit <= digits; ++digit) {
                    const std::optional<std::int64_t> next =
                        step(state, static_cast<int>(place), digit);
                    if (!next) continue;
                    const auto [entry, is_new] = numbers.try_emplace(*next, last.size());
                    if (is_new) last.push_back(*next);
                    successors[digit - 1] = entry->second;
                }
                if (reached + last.size() > most_states)
                    refuse("its automaton passes the limit of ", most_states, " states");
            }
            reached += last.size();
        }
    }

    std::vector<std::vector<Successors>> layers;
    std::vector<std::int64_t> last{0};  // the states after the last layer
    std::size_t reached = 0;
};

void add_state(Automaton& automaton, std::size_t place, const Successors& successors) {
    std::vector<Automaton::Move>& moves = automaton.moves;
    const auto first = std::ssize(moves);
    ++automaton.start;
    for (int digit = 1; digit <= most_digits; ++digit) {
        const Automaton::Move move{automaton.start, successors[digit - 1], 0,
                                   static_cast<std::uint16_t>(place)};
        if (move.to == no_state) continue;
        const auto known =
            std::ranges::find(moves.begin() + first, moves.end(), move.to, &Automaton::Move::to);
        (known != moves.end() ? *known : moves.emplace_back(move)).digits |= only(digit);
    }
}

}  // namespace

// It works back from the end, drops the states that lead nowhere, and merges those that lead to the
// same ones.
Automaton unroll(std::size_t length, int digits, const Clue::Step& step,
                 const std::function<bool(std::int64_t)>& accepts) {
    Exploration explored(length, digits, step);
    Automaton automaton{.unmerged_states = explored.reached};
    std::vector<std::uint32_t> numbers;  // in the automaton, of the explored layer after this one
    for (const std::int64_t state : explored.last) numbers.push_back(accepts(state) ? 0 : no_state);
    for (std::size_t place = length; place-- > 0;) {
        const std::vector<std::uint32_t> later = std::exchange(numbers, {});
        std::map<Successors, std::uint32_t> merged;
        for (Successors& successors : explored.layers[place]) {
            for (std::uint32_t& next : successors) next = next == no_state ? no_state : later[next];
            if (place > 0 && std::ranges::min(successors) == no_state) {
                numbers.push_back(no_state);
                continue;
            }
            const auto [entry, is_new] = merged.try_emplace(successors, automaton.start + 1);
            if (is_new) add_state(automaton, place, successors);
            numbers.push_back(entry->second);
        }
    }
    std::ranges::reverse(automaton.moves);
    std::set<Mask> labels;
    for (const Automaton::Move& move : automaton.moves) labels.insert(move.digits);
    automaton.labels.assign(labels.begin(), labels.end());
    return automaton;
}

bool holds(const Automaton& automaton, std::span<const std::uint8_t> grid) {
    std::uint32_t state = automaton.start;
    for (const auto [from, to, digits, place] : automaton.moves)
        if (from == state && (digits & only(grid[automaton.cells[place]])) != 0) state = to;
    return state == 0;
}

}  // namespace gavotte::sudoku
