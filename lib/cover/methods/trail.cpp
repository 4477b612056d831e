#include "trail.hpp"

#include "model/usage.hpp"

namespace gavotte::detail {

Trail::Trail(const Matrix& matrix, const Subproblem& assumptions)
    : matrix_(matrix), cells_(matrix, ItemRanker(matrix, Branch::fewest)) {
    for (Index item = 0; item < matrix.item_count(); ++item)
        if (matrix.items[item].primary) primary_items_.push_back(item);
    const Assumed assumed(matrix, assumptions);
    is_possible_ = assumed.is_possible;
    if (!is_possible_) return;
    for (const Index option : assumed.taken) move(option, true);
    for (const Index option : assumed.banned)
        if (cells_.is_live(option)) ban(option);
}

Choice Trail::propagate() {
    Choice choice = cells_.choose();
    for (; choice.forced(); choice = cells_.choose()) move(cells_.lowest(choice), true);
    return choice;
}

void Trail::guess(Index option) {
    guesses_.push_back(moves_.size());
    move(option, true);
}

std::optional<Index> Trail::undo_guess() {
    if (guesses_.empty()) return std::nullopt;
    const Index option = moves_[guesses_.back()].option;
    undo_from(guesses_.back());
    guesses_.pop_back();
    return option;
}

void Trail::restart() {
    if (!guesses_.empty()) undo_from(guesses_.front());
    guesses_.clear();
}

Solution Trail::solution() const {
    Solution solution;
    for (const Move& move : moves_)
        if (move.is_taken) solution.options.push_back({move.option});
    std::ranges::sort(solution.options);
    return solution;
}

void Trail::move(Index option, bool is_taken) {
    charge(100);
    moves_.push_back({option, is_taken});
    cells_.ban(option);
    if (is_taken) cells_.take(option, none);
}

void Trail::undo_from(std::size_t first) {
    for (; moves_.size() > first; moves_.pop_back()) {
        if (moves_.back().is_taken) cells_.untake(moves_.back().option, none);
        cells_.unban(moves_.back().option);
    }
}

}  // namespace gavotte::detail
