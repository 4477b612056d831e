#include "cursor.hpp"

#include "usage.hpp"

namespace gavotte::detail {

Cursor::Cursor(const Matrix& matrix, const Settings& settings)
    : matrix_(matrix), engine_(make_engine(matrix, {.branch = settings.branch})) {
    const Assumed assumed(matrix, settings.assumptions);
    is_possible_ = assumed.is_possible;
    if (!is_possible_) return;
    for (const Index option : assumed.taken) move(option, true);
    for (const Index option : assumed.banned)
        if (assumed.usage.admits(option)) move(option, false);
    make_forced_moves();
    effort_ = 0;
}

std::vector<Index> Cursor::branches() const {
    if (is_dead() || is_solved()) return {};
    if (!matrix_.items[choice_.item].ordinary()) return {engine_->lowest(choice_), none};
    std::vector<Index> options;
    engine_->list(choice_.item, options);
    return options;
}

void Cursor::descend(const std::vector<Index>& branches, std::size_t which) {
    turns_.push_back({moves_.size(), choice_});
    const bool is_taken = branches[which] != none;
    move(branches[is_taken ? which : 0], is_taken);
    make_forced_moves();
}

void Cursor::ascend() {
    for (; moves_.size() > turns_.back().first_move; moves_.pop_back()) {
        if (moves_.back().is_taken) engine_->untake(moves_.back().option, none);
        engine_->unban(moves_.back().option);
    }
    choice_ = turns_.back().choice;
    turns_.pop_back();
}

void Cursor::move(Index option, bool is_taken) {
    const Index before = engine_->live_count();
    moves_.push_back({option, is_taken});
    engine_->ban(option);
    if (is_taken) engine_->take(option, none);
    effort_ +=
        300 + std::uint64_t{4} * (before - engine_->live_count()) * matrix_.row(option).size();
}

void Cursor::make_forced_moves() {
    while ((choice_ = engine_->choose()).forced()) move(engine_->lowest(choice_), true);
}

Subproblem Cursor::path() const {
    Subproblem path;
    for (const Turn& turn : turns_) {
        const Move& first = moves_[turn.first_move];
        (first.is_taken ? path.taken : path.banned).push_back({first.option});
    }
    return path;
}

Solution Cursor::taken() const {
    Solution solution;
    for (const Move& made : moves_)
        if (made.is_taken) solution.options.push_back({made.option});
    std::ranges::sort(solution.options);
    return solution;
}

}  // namespace gavotte::detail
