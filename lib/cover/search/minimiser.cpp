#include "minimiser.hpp"

#include <support/parallel.hpp>

#include "lineup.hpp"
#include "methods/tree_method.hpp"

namespace gavotte::detail {

constexpr Effort minimisers_turn = 1000;

// ---- Whose turn it is

void Minimiser::take_turn() {
    // Each choice among equal costs waits for the one before, so threads only hinder.
    if (scheduler_ && has_only_ties_left()) start_pass(pass_, scope_);
    if (!list_.is_full() && is_due(portfolio_.spent, 0.5)) return run_portfolio();
    if (list_.is_full()) portfolio_.method.reset();
    // A short wait for the root's prices is worth it.
    const bool can_dive =
        !has_only_ties_left() && (alone_.root().is_solved || provers_effort_ > 300'000);
    if (can_dive && is_due(diver_.spent, diver_.method && diver_.method->has_dived() ? 0.12 : 0.4))
        return run_diver();
    if (list_.is_full() && is_due(lister_.spent, has_only_ties_left() ? 0.5 : 0.08))
        return run_lister();
    run_prover();
}

// A helper's share is of the effort of branch and bound, and must first cover setting it up.
bool Minimiser::is_due(Effort spent, double share) const {
    const Effort start_up = 20 + matrix_.entries.size() / 30;
    return allows_other_methods(settings_) &&
           static_cast<double>(spent + start_up) < share * static_cast<double>(provers_effort_);
}

// ---- The helpers

void Minimiser::run_portfolio() {
    const Settings& settings = portfolios_settings_;
    if (!portfolio_.method)
        portfolio_.method = std::make_unique<Portfolio>(
            matrix_, settings, Wanted::any_solutions,
            std::make_unique<TreeMethod>(matrix_, settings, Goal::all),
            lineup_for(Wanted::any_solutions, matrix_, settings, stopper_));
    if (run(*portfolio_.method, portfolio_.spent).is_last) end(portfolios_method_);
}

void Minimiser::run_diver() {
    if (!diver_.method)
        diver_.method = std::make_unique<Diver>(matrix_, settings_, alone_.root(), list_);
    run(*diver_.method, diver_.spent);
}

// Once the tree has listed enough solutions that none can undercut, the rest all come later.
void Minimiser::run_lister() {
    if (!lister_.method)
        lister_.method = std::make_unique<TreeMethod>(matrix_, settings_, Goal::all);
    const TurnResult turn = run(*lister_.method, lister_.spent);
    for (const Solution& solution : turn.solutions) {
        const WideCost cost = matrix_.cost_of(solution.options);
        if (cost < cheapest_listed_) times_listed_ = 0;
        cheapest_listed_ = std::min(cheapest_listed_, cost);
        times_listed_ += cost == cheapest_listed_ ? 1 : 0;
    }
    if (turn.is_last || (cheapest_listed_ <= floor() && times_listed_ >= list_.size())) end("tree");
}

// Gives any method a turn, and the list its solutions.
TurnResult Minimiser::run(Method& method, Effort& spent) {
    // A turn with no budget makes one of the scheduler's threads leave its core to this one.
    if (scheduler_ && &method != &*scheduler_) run(*scheduler_, provers_effort_, 0);
    return run(method, spent, minimisers_turn);
}

TurnResult Minimiser::run(Method& method, Effort& spent, Effort budget) {
    TurnResult turn;
    method.take_turn(budget, turn);
    const Effort before = list_.effort();
    bool has_changed = false;
    for (const Solution& solution : turn.solutions) {
        has_changed |= list_.add(solution);
        spent += solution.options.size() / 50;  // for writing it out and sorting it
    }
    if (has_changed) prover().set_cutoff(cutoff());
    nodes_ += turn.progress.nodes;
    spent += turn.effort + list_.effort() - before + (budget > 0 ? 1 : 0);
    return turn;
}

// ---- Branch and bound

void Minimiser::run_prover() {
    if (!alone_.root().is_solved) {
        alone_.work_on_root(minimisers_turn);
        provers_effort_ = roots_effort_ = alone_.effort();
    } else if (first_subtrees_) {
        start_pass(pass_, *std::exchange(first_subtrees_, std::nullopt));
    } else if (run(prover(), provers_effort_).is_last) {
        start_pass(pass_.next(alone_.root().bound, list_.cost_limit(), alone_.cost_unit()), scope_);
    } else if (!scheduler_ && provers_effort_ >= time_to_share_ && !has_only_ties_left() &&
               thread_count(settings_.threads) + settings_.crew.size > 1) {
        if (std::vector<Subtrees> subtrees = remaining(); !subtrees.empty())
            scheduler_.emplace(problem_, settings_, Goal::cheapest, std::move(subtrees), nullptr,
                               cutoff());
    }
}

// Each worker solves the root for itself, so threads pay only for a pass that takes longer.
void Minimiser::start_pass(Pass pass, std::vector<Subtrees> subtrees) {
    scheduler_.reset();
    pass_ = pass;
    alone_.search(std::move(subtrees), alone_.root().basis);
    alone_.set_cutoff(cutoff());
    time_to_share_ = provers_effort_ + roots_effort_ + 2000;
}

Cutoff Minimiser::cutoff() const {
    Cutoff cutoff = list_.cutoff();
    if (pass_.target < cutoff.limit) {
        cutoff.limit = pass_.target;
        cutoff.incumbent.reset();
    }
    cutoff.floor = floor();
    return cutoff;
}

std::vector<Subtrees> Minimiser::remaining() {
    if (is_done()) return {};
    if (first_subtrees_) return *first_subtrees_;
    Progress progress;
    std::vector<Subtrees> subtrees = prover().remaining(progress);
    nodes_ += progress.nodes;
    return subtrees;
}

void Minimiser::rest() {
    if (scheduler_) start_pass(pass_, remaining());
}

// ---- Starting and ending

Minimiser::Minimiser(const Problem& problem, const Settings& settings, const Stopper& stopper,
                     std::vector<Subtrees> scope)
    : problem_(problem),
      matrix_(Matrix::of(problem)),
      settings_(settings),
      stopper_(stopper),
      scope_(std::move(scope)),
      list_(matrix_, settings),
      alone_(matrix_, settings, BranchAndBound::Aim::proof),
      portfolios_settings_{
          .branch = settings.branch,
          .assumptions = settings.assumptions,
          .any = true,
          .filter = settings.filter,
          .memory_mib = settings.memory_mib,
          .on_method = [this](const MethodReport& report) { portfolios_method_ = report.method; }} {
    if (settings.start_solution) list_.add(*settings.start_solution);
}

void Minimiser::resume(Snapshot snapshot) {
    for (Solution& solution : snapshot.kept) list_.add(std::move(solution));
    nodes_ = snapshot.frontier.progress.nodes;
    pass_ = *snapshot.pass;
    first_subtrees_ = std::move(snapshot.frontier.remaining);
}

Snapshot Minimiser::snapshot() {
    std::vector<Subtrees> subtrees = remaining();
    return {{{nodes_, list_.size()}, std::move(subtrees)},
            list_.solutions(),
            Pass{floor(), pass_.target}};
}

void Minimiser::end(std::string_view method) {
    scheduler_.reset();
    pass_ = {unbounded, unbounded};
    method_ = method;
}

WideCost Minimiser::lower_bound() const {
    return std::min(floor(), list_.size() > 0 ? list_.begin()->cost : list_.cost_limit());
}

Effort Minimiser::effort() const {
    return provers_effort_ + portfolio_.spent + diver_.spent + lister_.spent;
}

}  // namespace gavotte::detail
