#include <sudoku/constraints.hpp>
#include <support/per_thread.hpp>
#include <support/refuse.hpp>

#include <algorithm>
#include <map>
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
        std::size_t reached = 0;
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
};

void add_state(Automaton& automaton, std::size_t place, const Successors& successors) {
    std::vector<Automaton::Move>& moves = automaton.moves;
    const auto first = std::ssize(moves);
    for (int digit = 1; digit <= most_digits; ++digit) {
        const Automaton::Move move{automaton.start() + 1, successors[digit - 1], 0,
                                   static_cast<std::uint16_t>(place)};
        if (move.to == no_state) continue;
        const auto known =
            std::ranges::find(moves.begin() + first, moves.end(), move.to, &Automaton::Move::to);
        (known != moves.end() ? *known : moves.emplace_back(move)).digits |= only(digit);
    }
    automaton.first_moves.push_back(moves.size());
}

/// The memory that narrow() works in.
struct Paths {
    enum Mark : std::uint16_t { reached = 1, reaches_end = 2 };

    void prepare(const Automaton& automaton) {
        marks.assign(automaton.start() + 1, 0);
        kept.assign(automaton.cells.size(), 0);
        states.resize(std::max(states.size(), marks.size() + 1));
        moves.resize(std::max(moves.size(), automaton.moves.size() + 1));
    }

    std::vector<std::uint16_t> marks;  // by state
    std::vector<Mask> kept;            // by place
    // Those that can be reached, in the order of the line.
    std::vector<std::uint32_t> states;
    std::vector<Automaton::Move> moves;
};

}  // namespace

// It works back from the end, drops the states that lead nowhere, and merges those that lead to the
// same ones.
Automaton unroll(std::size_t length, int digits, const Clue::Step& step,
                 const std::function<bool(std::int64_t)>& accepts) {
    Exploration explored(length, digits, step);
    Automaton automaton;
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
            const auto [entry, is_new] = merged.try_emplace(successors, automaton.start() + 1);
            if (is_new) add_state(automaton, place, successors);
            numbers.push_back(entry->second);
        }
    }
    return automaton;
}

bool holds(const Automaton& automaton, std::span<const std::uint8_t> grid) {
    std::uint32_t state = automaton.start();
    for (const int cell : automaton.cells) {
        const std::span<const Automaton::Move> moves = automaton.moves_from(state);
        const auto move = std::ranges::find_if(moves, [&](const Automaton::Move& one) {
            return (one.digits & only(grid[cell])) != 0;
        });
        if (move == moves.end()) return false;
        state = move->to;
    }
    return true;
}

// A digit stays if it is on a move from a state that the start reaches to one that reaches the end.
// An entry is always written to the lists, and kept by counting it, since the processor would
// mispredict a branch there.
bool narrow(const Automaton& automaton, Mask* candidates) {
    Paths& paths = per_thread<Paths>();
    paths.prepare(automaton);
    std::size_t states = 1, moves = 0;
    paths.states[0] = automaton.start();
    for (std::size_t i = 0; i < states; ++i) {
        for (Automaton::Move move : automaton.moves_from(paths.states[i])) {
            move.digits &= candidates[automaton.cells[move.place]];
            const int is_open = move.digits != 0 ? Paths::reached : 0;
            paths.moves[moves] = move;
            moves += is_open;
            paths.states[states] = move.to;
            states += is_open & ~paths.marks[move.to];
            paths.marks[move.to] |= is_open;
        }
    }
    if (paths.marks[0] == 0) return false;
    paths.marks[0] = Paths::reaches_end;
    while (moves-- > 0) {
        const Automaton::Move& move = paths.moves[moves];
        const int goes_on = paths.marks[move.to] & Paths::reaches_end;
        paths.marks[move.from] |= goes_on;
        paths.kept[move.place] |= goes_on != 0 ? move.digits : 0;
    }
    for (std::size_t place = 0; place < automaton.cells.size(); ++place)
        candidates[automaton.cells[place]] &= paths.kept[place];
    return true;
}

}  // namespace gavotte::sudoku
