// Narrows by an automaton. A move is *alive* if it lies on a path from the start to the end that
// the candidates allow, and a digit stays if it is on such a move.
//
// The memory has a mask that is 0 after the first call, then the candidates of each place as the
// last call left them, and then a bit for each move that was alive.
#include <sudoku/constraints.hpp>
#include <support/per_thread.hpp>

#include <algorithm>
#include <cstring>
#include <utility>

namespace gavotte::sudoku {
namespace {

constexpr std::size_t masks_in_word = sizeof(std::uint64_t) / sizeof(Mask);

std::size_t words_of_moves(const Automaton& automaton) {
    return (automaton.moves.size() + 63) / 64;
}

/// Whether some cell has lost the last digit of a label, which is the only way for a move to die.
bool may_have_lost_moves(const Automaton& automaton, const Mask* candidates, const Mask* before) {
    for (const int cell : automaton.cells) {
        const Mask now = candidates[cell], lost = *before++ & ~now;
        if (lost == 0) continue;
        for (const Mask label : automaton.labels)
            if ((label & lost) != 0 && (label & now) == 0) return true;
    }
    return false;
}

/// Its loops have no branches, since the processor would mispredict them. So an entry is always
/// written to a list, and kept by counting it.
class PathFinder {
public:
    /// Lists the moves that were alive, and that the start still reaches. Returns how many it has
    /// looked at.
    std::size_t go_forward(const Automaton& automaton, const Mask* candidates, const Mask* alive) {
        const std::size_t total = automaton.moves.size();
        marks_.assign(automaton.start + 1, 0);
        marks_[automaton.start] = reached;
        if (open_.size() <= total) open_.resize(total + 1);
        std::size_t looked_at = 0, count = 0;
        for (std::size_t first = 0; first < total; first += 64, alive += masks_in_word) {
            std::uint64_t word = 0;
            std::memcpy(&word, alive, sizeof word);
            if (total - first < 64) word &= (std::uint64_t{1} << (total - first)) - 1;
            for (; word != 0; word &= word - 1, ++looked_at) {
                const std::size_t number = first + std::countr_zero(word);
                const auto [from, to, digits, place] = automaton.moves[number];
                const int is_open =
                    marks_[from] &
                    static_cast<int>((digits & candidates[automaton.cells[place]]) != 0);
                marks_[to] |= is_open;
                open_[count] = number;
                count += is_open;
            }
        }
        open_count_ = count;
        return looked_at;
    }

    bool has_reached_end() const { return marks_[0] != 0; }

    /// Finds which of the listed moves lead on to the end, and the digits that they have at each
    /// place.
    void go_back(const Automaton& automaton, Mask* digits_by_place, Mask* alive) {
        std::fill_n(digits_by_place, automaton.cells.size(), 0);
        words_.assign(words_of_moves(automaton), 0);
        marks_[0] = reaches_end;
        for (std::size_t i = open_count_; i-- > 0;) {
            const std::uint32_t number = open_[i];
            const auto [from, to, digits, place] = automaton.moves[number];
            const int goes_on = marks_[to] & reaches_end;
            marks_[from] |= goes_on;
            digits_by_place[place] |= goes_on != 0 ? digits : 0;
            words_[number / 64] |= static_cast<std::uint64_t>(goes_on != 0) << number % 64;
        }
        std::memcpy(alive, words_.data(), words_.size() * sizeof words_[0]);
    }

private:
    enum Mark : std::uint16_t { reached = 1, reaches_end = 2 };

    std::vector<std::uint16_t> marks_;  // by state
    std::vector<std::uint32_t> open_;   // the numbers of the listed moves
    std::size_t open_count_ = 0;
    std::vector<std::uint64_t> words_;
};

}  // namespace

std::size_t memory_size(const Automaton& automaton) {
    return 1 + automaton.cells.size() + masks_in_word * words_of_moves(automaton);
}

bool narrow(const Automaton& automaton, Mask* candidates, Mask* memory, std::uint64_t& work) {
    Mask* const kept = memory + 1;
    Mask* const alive = kept + automaton.cells.size();
    const bool is_first = std::exchange(memory[0], 0) != 0;
    if (!is_first && !may_have_lost_moves(automaton, candidates, kept)) return true;
    PathFinder& finder = per_thread<PathFinder>();
    work += finder.go_forward(automaton, candidates, alive);
    if (!finder.has_reached_end()) return false;
    finder.go_back(automaton, kept, alive);
    // A cell may be on the line twice. What it loses at one place must be news at the other.
    for (std::size_t place = 0; place < automaton.cells.size(); ++place)
        kept[place] &= candidates[automaton.cells[place]];
    for (std::size_t place = 0; place < automaton.cells.size(); ++place)
        candidates[automaton.cells[place]] &= kept[place];
    return true;
}

bool narrow(const Automaton& automaton, Mask* candidates) {
    std::vector<Mask> memory(memory_size(automaton), up_to(most_digits));
    std::uint64_t work = 0;
    return narrow(automaton, candidates, memory.data(), work);
}

}  // namespace gavotte::sudoku
