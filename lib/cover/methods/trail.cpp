#include "trail.hpp"

#include "model/usage.hpp"

namespace gavotte::detail {

Trail::Trail(const Matrix& matrix, const Subproblem& assumptions)
    : matrix_(matrix),
      cells_(matrix, ItemRanker(matrix, Branch::fewest)),
      is_taken_(matrix.option_count()) {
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

bool Trail::narrow_to(const Subproblem& subproblem) {
    for (const auto [option] : subproblem.banned) {
        if (is_taken_[option]) return false;
        if (cells_.is_live(option)) ban(option);
    }
    for (const auto [option] : subproblem.taken) {
        if (cells_.is_live(option)) take(option);
        if (!is_taken_[option]) return false;
    }
    return true;
}

std::optional<Index> Trail::undo_guess() {
    if (guesses_.empty()) return std::nullopt;
    const Index option = moves_[guesses_.back()];
    undo_from(guesses_.back());
    guesses_.pop_back();
    return option;
}

void Trail::restart() {
    if (!guesses_.empty()) undo_from(guesses_.front());
    guesses_.clear();
}

Solution Trail::solution() const {
    Solution solution{taken_};
    std::ranges::sort(solution.options);
    return solution;
}

void Trail::move(Index option, bool is_taken) {
    charge(100);
    moves_.push_back(option);
    cells_.ban(option);
    if (!is_taken) return;
    cells_.take(option, none);
    taken_.push_back({option});
    is_taken_[option] = true;
}

void Trail::undo_from(std::size_t first) {
    for (; moves_.size() > first; moves_.pop_back()) {
        const Index option = moves_.back();
        if (is_taken_[option]) {
            cells_.untake(option, none);
            taken_.pop_back();
            is_taken_[option] = false;
        }
        cells_.unban(option);
    }
}

}  // namespace gavotte::detail
