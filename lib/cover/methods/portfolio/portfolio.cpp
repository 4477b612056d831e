#include "portfolio.hpp"

#include "in_tree_order.hpp"

namespace gavotte::detail {

Portfolio::Portfolio(const Matrix& matrix, const Settings& settings, Wanted wanted,
                     std::unique_ptr<Method> tree, Lineup lineup)
    : matrix_(matrix),
      settings_(settings),
      wanted_(wanted),
      lineup_(std::move(lineup)),
      tree_(std::move(tree)),
      allowance_(matrix, settings) {
    runners_.reserve(lineup_.entrants.size());
    for (Entrant& entrant : lineup_.entrants) runners_.push_back({std::move(entrant)});
}

// ---- Whose turn it is

// While runners are due, the tree's turns in between only collect what its threads have found.
void Portfolio::take_turn(Effort budget, TurnResult& turn) {
    Runner* const due = next_due();
    if (due != nullptr && !std::exchange(is_trees_turn_, true)) return run(*due, turn);
    is_trees_turn_ = false;
    run_tree(due != nullptr ? 0 : budget, turn);
}

// A runner that is ahead of the tree. Or else the one that is furthest behind its share, if the
// allowance has room for its turn.
Portfolio::Runner* Portfolio::next_due() {
    if (tree_effort_ >= next_look_ && !runners_.empty()) {
        drop_useless_runners();
        allowed_ = lineup_.head_start + allowance();
        next_look_ = tree_effort_ +
                     std::clamp(tree_effort_ / 16, lineup_.shortest_turn, lineup_.longest_turn);
    }
    for (Runner& runner : runners_)
        if (runner.method &&
            allowance_.is_ahead(runner.spent, runner.counted, runner.fraction_done))
            return &runner;
    if (allowed_ <= runners_effort_ || runners_.empty()) return nullptr;
    Runner& runner = *std::ranges::min_element(runners_, {}, [&](const Runner& one) {
        return static_cast<double>(one.spent + turn_of(one)) / one.share;
    });
    if (runners_effort_ + turn_of(runner) <= allowed_) return &runner;
    allowed_ = 0;  // until the next look
    return nullptr;
}

Effort Portfolio::allowance() {
    if (wanted_ == Wanted::any_solutions) {
        double shares = 0;
        for (const Runner& runner : runners_) shares += runner.share;
        return static_cast<Effort>(shares * static_cast<double>(tree_effort_));
    }
    // Once there is a solution, the tree may meet its first at any moment.
    const bool is_near = settings_.limit == 1 && pool_.size() > 0;
    constexpr double times_for_count = 4, times_for_list = 1;
    const double most_times = wanted_ == Wanted::count ? times_for_count : times_for_list;
    allowance_.update(tree_progress_, tree_effort_,
                      is_near && wanted_ != Wanted::count ? 0 : most_times);
    return allowance_.shared();
}

Effort Portfolio::turn_of(const Runner& runner) const {
    return runner.method ? std::clamp(runner.spent / 4, lineup_.shortest_turn, lineup_.longest_turn)
                         : runner.start_up + lineup_.shortest_turn;
}

// ---- Turns

void Portfolio::run_tree(Effort budget, TurnResult& turn) {
    tree_->take_turn(budget, turn);
    tree_effort_ += turn.effort;
    tree_progress_ += turn.progress;
    tree_progress_.solutions += turn.solutions.size();
    if (wanted_ == Wanted::any_solutions)
        std::erase_if(turn.solutions, [&](const Solution& solution) {
            return runners_.empty() ? pool_.holds(solution) : !pool(solution, nullptr);
        });
    if (!is_concluded_ && (turn.is_last || !turn.solutions.empty())) report("tree", true);
}

void Portfolio::run(Runner& runner, TurnResult& turn) {
    TurnResult own;
    try {
        if (runner.method) {
            runner.method->take_turn(turn_of(runner), own);
        } else {
            start(runner);
            own = {.effort = runner.start_up, .has_given_up = !runner.method};
        }
    } catch (const std::length_error&) {
        own.has_given_up = true;
    } catch (const std::bad_alloc&) {
        own.has_given_up = true;
    }
    turn.effort = own.effort + 1;
    runner.spent += turn.effort;
    runners_effort_ += turn.effort;
    runner.is_out = own.has_given_up;
    runner.counted = own.total ? own.total->to_double() : 0;
    runner.fraction_done = own.fraction_done;

    // A filter may keep state, and then it must see the solutions once, in the tree's order.
    if (settings_.filter && !settings_.any && !own.solutions.empty()) return runners_.clear();
    for (Solution& solution : own.solutions) receive(std::move(solution), runner, turn);
    if (wanted_ == Wanted::count) {
        known_ = std::max({known_, own.total.value_or(0), Count(pool_.size())});
        turn.total = known_;
    }
    if (own.is_last || (settings_.limit && known_ >= *settings_.limit)) report(runner.name, true);
    if (own.is_last) conclude(turn);
    drop_useless_runners();
}

void Portfolio::start(Runner& runner) {
    runner.method = runner.make();
    if (!runner.method) return;
    for (const std::vector<Option>& options : pool_) runner.method->exclude({options});
}

void Portfolio::receive(Solution solution, const Runner& finder, TurnResult& turn) {
    if (settings_.filter && !settings_.filter(solution)) {
        ++rejected_;
    } else if (!pool(solution, &finder)) {
        return;
    } else if (wanted_ == Wanted::any_solutions) {
        turn.solutions.push_back(std::move(solution));
        report(finder.name, true);
    } else if (pool_.size() == 1) {
        report(finder.name, false);
    }
}

// A runner has found all the solutions, or counted them.
void Portfolio::conclude(TurnResult& turn) {
    runners_.clear();
    is_concluded_ = true;
    turn.is_last =
        wanted_ != Wanted::solutions_in_order || pool_.size() == tree_progress_.solutions;
    if (turn.is_last) return;
    std::vector<Solution> all;
    for (const std::vector<Option>& options : pool_) all.push_back({options});
    tree_ =
        std::make_unique<InTreeOrder>(matrix_, settings_, std::move(all), tree_progress_.solutions);
}

// ---- Keeping track

// Returns whether the solution is new.
bool Portfolio::pool(const Solution& solution, const Runner* finder) {
    if (!pool_.add(solution)) return false;
    for (const Runner& runner : runners_)
        if (runner.method && &runner != finder) runner.method->exclude(solution);
    return true;
}

// The runners find solutions far more slowly than a tree that has many.
void Portfolio::drop_useless_runners() {
    const bool are_many =
        pool_.is_full() || rejected_ > few_solutions || tree_progress_.solutions > few_solutions ||
        (wanted_ != Wanted::any_solutions && known_ + pool_.size() > 2 * few_solutions);
    std::erase_if(runners_, [&](const Runner& runner) {
        using enum Entrant::Gives;
        return runner.is_out || (runner.gives != count && are_many) ||
               (runner.gives == some_solutions && wanted_ == Wanted::solutions_in_order &&
                pool_.size() + tree_progress_.solutions > 0);
    });
}

void Portfolio::report(std::string_view method, bool has_answered) {
    if (has_answered && std::exchange(last_to_answer_, method) == method) return;
    if (settings_.on_method) settings_.on_method({method, has_answered});
}

}  // namespace gavotte::detail
