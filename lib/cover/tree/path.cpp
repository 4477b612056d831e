#include "path.hpp"

#include "make_engine.hpp"
#include "model/usage.hpp"

namespace gavotte::detail {

// ---- The root

Path::Path(const Matrix& matrix, const Settings& settings)
    : matrix_(matrix),
      report_(settings.observer),
      engine_(make_engine(matrix, settings)),
      needs_(matrix) {
    const Assumed assumed(matrix, settings.assumptions);
    is_possible_ = assumed.is_possible;
    if (!is_possible_) return;
    for (const Index option : assumed.taken) assume(option);
    for (const Index option : assumed.banned)
        if (assumed.usage.admits(option)) engine_->ban(option);
}

Choice Path::assume_forced_moves() {
    Choice choice = engine_->choose();
    for (; choice.forced(); choice = engine_->choose()) assume(engine_->lowest(choice));
    return choice;
}

void Path::assume(Index option) {
    assumed_.push_back({option});
    report_(Event::Kind::assume, none, option);
    engine_->ban(option);
    take(option, none);
}

// ---- Choosing

Choice Path::choose() {
    const Choice choice = engine_->choose();
    if (report_ && !choice.solved()) report_choice(choice);
    return choice;
}

void Path::list_branches(Choice choice, std::vector<Index>& branches) const {
    if (!choice.forced() && matrix_.items[choice.item].ordinary())
        return engine_->list(choice.item, branches);
    branches.push_back(engine_->lowest(choice));
    if (!choice.forced()) branches.push_back(none);
}

// ---- Opening a level, and closing it

void Path::open(Choice choice, std::uint64_t step) {
    const std::size_t first = branches_.size();
    list_branches(choice, branches_);
    Level& level = matrix_.items[choice.item].ordinary() ? push(choice.item, none, first)
                                                         : push(none, branches_[first], first);
    level.is_forced = choice.forced();
    level.opened_at = step;
}

void Path::open_with(Index item, Index option) {
    const bool is_ordinary = matrix_.items[item].ordinary();
    std::vector<Index> others{none};
    if (is_ordinary) {
        others.clear();
        engine_->list(item, others);
        std::erase(others, option);
    }
    if (report_) report_choice({item, static_cast<Index>(1 + others.size())});
    const std::size_t first = branches_.size();
    branches_.push_back(option);
    branches_.insert(branches_.end(), others.begin(), others.end());
    push(is_ordinary ? item : none, is_ordinary ? none : option, first);
}

void Path::follow(Index option, bool is_taken, bool is_forced) {
    branches_.push_back(is_taken ? option : none);
    Level& level = push(none, option, branches_.size() - 1);
    level.is_forced = is_forced;
    level.is_whole = false;
    enter_next_branch();
}

// The new level has the branches from `first` to the last.
Path::Level& Path::push(Index covered, Index banned, std::size_t first) {
    if (covered != none)
        engine_->cover(covered);
    else
        engine_->ban(banned);
    Level& level = levels_.emplace_back();
    level.covered = covered;
    level.banned = banned;
    level.first = level.next = first;
    level.end = branches_.size();
    return level;
}

void Path::close() {
    const Level& level = levels_.back();
    if (level.covered != none)
        engine_->uncover(level.covered);
    else
        engine_->unban(level.banned);
    branches_.resize(level.first);
    levels_.pop_back();
}

void Path::retreat() {
    if (levels_.back().has_begun()) leave_branch();
    close();
}

void Path::drop_untried(std::size_t level) {
    levels_[level].end = levels_[level].next;
    levels_[level].is_whole = false;
}

// ---- Entering a branch, and leaving it

void Path::enter_next_branch() {
    Level& level = levels_.back();
    const Index option = branches_[level.next++];
    if (report_) report_move(option != none ? Event::Kind::try_option : Event::Kind::skip);
    if (option == none) return;
    take(option, level.covered);
    if (!level.is_forced) ++guesses_;
}

void Path::leave_branch() {
    const Level& level = levels_.back();
    if (const Index option = branch_at(level); option != none) {
        if (!level.is_forced) --guesses_;
        untake(option, level.covered);
    }
    if (report_) report_move(Event::Kind::undo);
}

void Path::take(Index option, Index covered) {
    engine_->take(option, covered);
    if (!matrix_.has_multiplicities) return;
    for (const Matrix::Entry entry : matrix_.row(option)) needs_.use(entry.item);
}

void Path::untake(Index option, Index covered) {
    engine_->untake(option, covered);
    if (!matrix_.has_multiplicities) return;
    for (const Matrix::Entry entry : matrix_.row(option)) needs_.unuse(entry.item);
}

// ---- Looking

void Path::add_move(const Level& level, Subproblem& subproblem) const {
    if (level.is_forced) return;
    if (branch_at(level) != none)
        subproblem.taken.push_back({branch_at(level)});
    else
        subproblem.banned.push_back({level.banned});
}

std::vector<Option> Path::taken() const {
    constexpr std::size_t room_for_a_sweep = 16;
    std::vector<Option> options;
    options.reserve(assumed_.size() + levels_.size() + room_for_a_sweep);
    options = assumed_;
    for (const Level& level : levels_)
        if (branch_at(level) != none) options.push_back({branch_at(level)});
    return options;
}

// ---- Telling the observer

void Path::report_choice(Choice choice) {
    std::vector<Index> live;
    engine_->list(choice.item, live);
    const bool is_binary = choice.degree > 1 && !matrix_.items[choice.item].ordinary();
    const Event event{.kind = choice.dead_end() ? Event::Kind::dead_end : Event::Kind::choose,
                      .item = Item{choice.item},
                      .live = static_cast<Index>(live.size()),
                      .branches = is_binary ? 2 : choice.degree};
    reported_choices_.resize(levels_.size());
    report_.tell(reported_choices_.emplace_back(event), none, none);
}

void Path::report_move(Event::Kind kind) const {
    const Level& level = levels_.back();
    Event event = reported_choices_[levels_.size() - 1];
    event.kind = kind;
    event.branch = static_cast<Index>(level.next - level.first);
    report_.tell(event, none, level.banned != none ? level.banned : branch_at(level));
}

}  // namespace gavotte::detail
