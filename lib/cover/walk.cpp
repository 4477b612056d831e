#include "walk.hpp"

namespace gavotte::detail {

// ---- The loop

Walk::Halt Walk::run() {
    while (steps_++ < next_pause_ || (is_hurried_ && is_mid_move())) {
        if (sweeper_ && sweeper_->next_solution()) {
            if (reach_solution()) return Halt::solution;
            continue;
        }
        if (!std::exchange(node_is_new_, false) && !advance()) return Halt::end;
        const Choice choice = engine_->choose();
        if (report_ && !choice.solved()) report_choice(choice);
        if (choice.solved()) {
            if (reach_solution()) return Halt::solution;
        } else if (choice.forced() || (!choice.dead_end() && !settle())) {
            open(choice);
        }
    }
    next_pause_ = steps_ + steps_between_pauses_;
    return Halt::pause;
}

// Returns whether the caller wants to see it.
bool Walk::reach_solution() {
    const bool is_wanted = spent_ < ceiling_ && (!filter_ || filter_(solution()));
    report_(is_wanted ? Event::Kind::solution : Event::Kind::filtered);
    if (!is_wanted) return false;
    if (goal_ == Goal::count) ++progress_.solutions;
    return goal_ != Goal::count;
}

// Tries to finish the whole subtree here: by sweeping it, or by proving it too dear.
bool Walk::settle() {
    if (bound_ && ceiling_ != no_ceiling) {
        if (spent_ >= ceiling_) return true;
        const double floor = bound_->floor(*engine_, needs_, spent_);
        if (!too_dear(floor)) floor_ = floor;
        return !floor_;
    }
    if (!sweeper_ || !sweeper_->sweep(*engine_, needs_, depth_)) return false;
    steps_ += sweeper_->result().steps;
    swept_steps_ += sweeper_->result().steps;
    progress_.nodes += sweeper_->result().nodes;
    if (goal_ == Goal::count && !filter_) progress_.solutions += sweeper_->result().solutions;
    return true;
}

// An ordinary item has a branch for each option. One with bounds has two: with its lowest option,
// and without.
void Walk::open(Choice choice) {
    const std::size_t first = branches_.size();
    const bool ordinary = matrix_.items[choice.item].ordinary();
    listed_.clear();
    if (ordinary)
        engine_->list(choice.item, listed_);
    else
        listed_.push_back(engine_->lowest(choice));
    for (const Index option : listed_)
        branches_.push_back({option, floor_ ? *floor_ + bound_->surcharge(option) : 0});
    if (!ordinary && !choice.forced()) branches_.push_back({none, floor_.value_or(0)});
    floor_.reset();
    push_level(ordinary ? choice.item : none, ordinary ? none : listed_[0], choice.forced(), first);
}

// Enters the next branch of the deepest level that has one left.
bool Walk::advance() {
    for (; !levels_.empty(); pop_level()) {
        Level& level = levels_.back();
        if (level.next > level.first) leave(level);
        while (bound_ && level.next < level.end && too_dear(branches_[level.next].floor))
            ++level.next;
        if (level.next == level.end) continue;
        ++level.next;
        enter(level);
        if (!level.forced) ++progress_.nodes;
        return true;
    }
    return false;
}

// ---- Each move, and its undoing

void Walk::push_level(Index covered, Index banned, bool forced, std::size_t first) {
    levels_.push_back({covered, banned, forced, first, first, branches_.size(), steps_});
    if (covered != none)
        engine_->cover(covered);
    else
        engine_->ban(banned);
}

void Walk::pop_level() {
    const Level& level = levels_.back();
    if (level.covered != none)
        engine_->uncover(level.covered);
    else
        engine_->unban(level.banned);
    if (sweeper_ && level.is_whole && !level.forced)
        sweeper_->learn(depth_, steps_ - level.opened_at);
    branches_.resize(level.first);
    levels_.pop_back();
    old_levels_ = std::min(old_levels_, levels_.size());
}

void Walk::enter(const Level& level) {
    if (report_) report_move(taken_at(level) != none ? Event::Kind::try_option : Event::Kind::skip);
    const Index option = taken_at(level);
    if (option == none) return;
    engine_->take(option, level.covered);
    pay(option);
    if (!level.forced) ++depth_;
}

void Walk::leave(const Level& level) {
    const Index option = taken_at(level);
    if (option != none) {
        if (!level.forced) --depth_;
        refund(option);
        engine_->untake(option, level.covered);
    }
    if (report_) report_move(Event::Kind::undo);
}

void Walk::pay(Index option) {
    if (bound_) spent_ += matrix_.costs[option];
    if (!matrix_.has_multiplicities) return;
    for (const Matrix::Cell cell : matrix_.row(option)) needs_.use(cell.item);
}

void Walk::refund(Index option) {
    if (bound_) spent_ -= matrix_.costs[option];
    if (!matrix_.has_multiplicities) return;
    for (const Matrix::Cell cell : matrix_.row(option)) needs_.unuse(cell.item);
}

Solution Walk::solution() const {
    Solution solution;
    solution.options.reserve(assumed_.size() + levels_.size() + 16);
    solution.options = assumed_;
    for (const Level& level : levels_)
        if (taken_at(level) != none) solution.options.push_back({taken_at(level)});
    if (sweeper_) sweeper_->append_solution(solution.options);
    std::ranges::sort(solution.options);
    return solution;
}

// ---- Telling an observer

void Walk::report_choice(Choice choice) {
    listed_.clear();
    engine_->list(choice.item, listed_);
    const bool is_binary = choice.degree > 1 && !matrix_.items[choice.item].ordinary();
    const Event event{.kind = choice.dead_end() ? Event::Kind::dead_end : Event::Kind::choose,
                      .item = Item{choice.item},
                      .live = static_cast<Index>(listed_.size()),
                      .branches = is_binary ? 2 : choice.degree};
    choices_.resize(levels_.size());
    report_.tell(choices_.emplace_back(event), none, none);
}

void Walk::report_move(Event::Kind kind) const {
    const Level& level = levels_.back();
    Event event = choices_[levels_.size() - 1];
    event.kind = kind;
    event.branch = static_cast<Index>(level.next - level.first);
    report_.tell(event, none, level.banned != none ? level.banned : taken_at(level));
}

// ---- Starting

Walk::Walk(const Matrix& matrix, const Settings& settings, Goal goal)
    : matrix_(matrix),
      goal_(goal),
      filter_(settings.filter),
      report_(settings.observer),
      engine_(make_engine(matrix, settings)),
      assumed_banned_(settings.assumptions.banned),
      needs_(matrix),
      // One step can touch every entry.
      steps_between_pauses_(
          std::clamp<std::size_t>((1 << 22) / (matrix.cells.size() + 1), 4, 256)) {
    using enum gavotte::Engine;
    if (goal == Goal::cheapest)
        bound_.emplace(matrix);
    else if (settings.engine == automatic || settings.engine == bits)
        sweeper_.emplace(matrix, Branching(matrix, settings.branch), goal == Goal::list || filter_);
    node_is_new_ = is_possible_ = assume(settings.assumptions);
}

// Returns false if the assumptions contradict each other.
bool Walk::assume(const Subproblem& assumptions) {
    const Assumed assumed(matrix_, assumptions);
    if (!assumed.is_possible) return false;
    for (const Index option : assumed.taken) assume(option);
    for (const Index option : assumed.banned)
        if (assumed.usage.admits(option)) engine_->ban(option);
    return true;
}

void Walk::assume(Index option) {
    assumed_.push_back({option});
    report_(Event::Kind::assume, none, option);
    engine_->ban(option);
    engine_->take(option, none);
    pay(option);
}

double Walk::root_floor() {
    if (!node_is_new_) return 0;
    const Choice choice = take_forced_moves();
    return choice.solved() || choice.dead_end() ? 0 : bound_->floor(*engine_, needs_, spent_);
}

// At the root these hold for good. Returns the choice that follows them.
Choice Walk::take_forced_moves() {
    Choice choice = engine_->choose();
    for (; choice.forced(); choice = engine_->choose()) assume(engine_->lowest(choice));
    return choice;
}

// ---- Sharing

std::vector<Branches> Walk::shed() {
    constexpr std::size_t most = 32;  // each carries a copy of its path
    return give_away(std::exchange(old_levels_, levels_.size()), most);
}

void Walk::hurry() {
    is_hurried_ = true;
    next_pause_ = 0;
}

bool Walk::is_mid_move() const {
    return node_is_new_ || (sweeper_ && sweeper_->has_solutions()) ||
           (!levels_.empty() && levels_.back().next == levels_.back().first);
}

std::vector<Branches> Walk::abandon() {
    std::vector<Branches> rest = give_away(levels_.size(), levels_.size());
    while (sweeper_ && sweeper_->next_solution()) continue;
    for (Level& level : levels_) {
        level.end = level.next;
        level.is_whole = false;
    }
    advance();
    node_is_new_ = is_hurried_ = false;
    return rest;
}

std::vector<Branches> Walk::give_away(std::size_t levels, std::size_t most) {
    std::vector<Branches> given;
    Subproblem path;
    for (Level& level : std::span(levels_).first(levels)) {
        if (level.next == level.first || given.size() == most) break;
        if (level.forced) continue;
        if (level.next < level.end) {
            Branches& rest = given.emplace_back(Branches{path, {}});
            if (level.banned != none) rest.node.banned.push_back({level.banned});
            for (; level.next < level.end; --level.end)
                rest.options.push_back(branches_[level.end - 1].option);
            level.is_whole = false;
        }
        if (taken_at(level) != none)
            path.taken.push_back({taken_at(level)});
        else
            path.banned.push_back({level.banned});
    }
    return given;
}

// The subtree may come from a file, so nothing about it is taken on trust.
void Walk::restart(const Subproblem& node, Index option) {
    node_is_new_ = false;
    if (!is_possible_) return;
    if (!root_) {
        take_forced_moves();
        root_.emplace(matrix_, Subproblem{assumed_, assumed_banned_});
    }
    Subproblem whole = node;
    if (option != none) whole.taken.push_back({option});
    if (!whole.taken.empty() || !whole.banned.empty()) ++progress_.nodes;
    whole.taken.insert(whole.taken.end(), assumed_.begin(), assumed_.end());
    whole.banned.insert(whole.banned.end(), assumed_banned_.begin(), assumed_banned_.end());
    const Assumed subtree(matrix_, whole);
    if (!subtree.is_possible) return;
    for (const Index banned : subtree.banned)
        if (root_->leaves_open(banned)) follow(banned, false);
    for (const Index taken : subtree.taken)
        if (root_->leaves_open(taken)) follow(taken, true);
    node_is_new_ = true;
}

void Walk::follow(Index option, bool is_taken) {
    branches_.push_back({is_taken ? option : none});
    push_level(none, option, false, branches_.size() - 1);
    levels_.back().is_whole = false;
    ++levels_.back().next;
    enter(levels_.back());
}

}  // namespace gavotte::detail
