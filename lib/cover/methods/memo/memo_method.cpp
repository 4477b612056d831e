#include "memo_method.hpp"

namespace gavotte::detail {

// Nearly all of it is for the order of the items, which looks at each pair in an option, and then
// several times at each pair of neighbours.
Effort MemoMethod::start_up_effort(const Matrix& matrix) {
    const std::uint64_t entries = matrix.entries.size(), items = matrix.item_count();
    const std::uint64_t pairs = entries * (entries / (matrix.option_count() + 1) + 1);
    return 100 + entries / 20 + pairs / 300 + std::min(pairs, items * items) / 5 + 3 * items;
}

void MemoMethod::take_turn(Effort budget, TurnResult& turn) {
    const Effort before = counter_.effort();
    const bool is_counted = counter_.work(budget);
    if (!lists_) {
        turn.total = counter_.total();
        turn.is_last = is_counted;
    } else if (is_counted) {
        list_next(turn);
    }
    turn.has_given_up |= !is_counted && is_hopeless();
    turn.effort = counter_.effort() - before;
}

// It is no better than a walk if few subproblems come twice, and it has met no more solutions than
// a walk would have.
bool MemoMethod::is_hopeless() const {
    constexpr std::uint64_t trial_nodes = 100'000, rare = 50, walk_speed = 20;
    const std::uint64_t nodes = counter_.nodes();
    const bool is_wasted =
        counter_.is_full() || (nodes > trial_nodes && counter_.hits() < nodes / rare);
    return is_wasted && counter_.total() < walk_speed * nodes;
}

void MemoMethod::list_next(TurnResult& turn) {
    if (listed_ < counter_.total()) {
        std::optional<Solution> solution = counter_.solution_at(listed_);
        if (!solution) return;
        turn.solutions.push_back(std::move(*solution));
        ++listed_;
    }
    turn.is_last = listed_ == counter_.total();
}

}  // namespace gavotte::detail
