#include "branch_and_bound.hpp"

#include <cmath>
#include <numeric>

namespace gavotte::detail {
namespace {

Cost common_divisor(std::span<const Cost> costs) {
    Cost divisor = 0;
    for (auto cost = costs.begin(); cost != costs.end() && divisor != 1; ++cost)
        divisor = std::gcd(divisor, *cost);
    return std::max<Cost>(divisor, 1);
}

void add_moves(Subproblem& moves, const Subproblem& more) {
    moves.taken.insert(moves.taken.end(), more.taken.begin(), more.taken.end());
    moves.banned.insert(moves.banned.end(), more.banned.begin(), more.banned.end());
}

Subtrees subtree_of(Subproblem node, const Subproblem& branch) {
    add_moves(node, branch);
    return {std::move(node), {none}};
}

}  // namespace

// ---- The loop

void BranchAndBound::take_turn(Effort budget, TurnResult& turn) {
    constexpr Effort longest_turn = 10'000;
    const Effort before = effort();
    budget = std::min(budget, longest_turn);
    while (turn.effort < budget && turn.solutions.empty() && !turn.is_last) {
        if (is_at_node_)
            visit(budget - turn.effort, turn);
        else
            turn.is_last = !advance(turn);
        node_.trail.charge(300);
        turn.effort = effort() - before;
    }
}

// It returns early, and is called again, whenever the node or the cutoff may have changed.
void BranchAndBound::visit(Effort budget, TurnResult& turn) {
    using enum Simplex::State;
    Simplex& simplex = node_.simplex;
    Trail& trail = node_.trail;
    if (bound_from(0) >= cutoff_.limit) return leave();
    if (choice_.solved()) {
        offer(trail.solution(), turn);
        return leave();
    }

    // The simplex raises the costs by some noise, so its own bound is a little too high.
    const double enough = room() * (1 + 1e-9) + 0.1 * static_cast<double>(cost_unit_);
    const Simplex::State state = simplex.improve(budget, enough);
    if (state == unfinished && !(simplex.bound() > enough)) return;
    if (state == infeasible && node_.check.proves_no_solution(simplex.ray())) return leave();
    const double rest = node_.check.lower_bound(simplex.prices());
    const WideCost bound = bound_from(rest);
    if (bound >= cutoff_.limit) return leave();

    const std::vector<Simplex::Fraction> values =
        state == optimal ? simplex.values() : std::vector<Simplex::Fraction>();
    if (std::optional<Solution> solution = node_.whole_solution(values))
        if (offer(std::move(*solution), turn)) return;

    const std::size_t taken = trail.taken().size();
    fix_options(rest);
    choice_ = trail.propagate();
    if (choice_.dead_end() || choice_.solved() || trail.taken().size() > taken)
        return enter({}, nullptr);
    branch(values, bound, turn);
}

// ---- At a node

// The least that a solution can cost here, if the options still to be taken cost `rest` or more.
WideCost BranchAndBound::bound_from(double rest) const {
    const auto whole = static_cast<WideCost>(std::ceil(std::clamp(rest, 0.0, 1e30)));
    const WideCost bound =
        matrix_.cost_of(node_.trail.taken()) + (whole + cost_unit_ - 1) / cost_unit_ * cost_unit_;
    return std::max({bound, cutoff_.floor, levels_.empty() ? 0 : levels_.back().bound});
}

// The most that the options still to be taken may cost, rounded up.
double BranchAndBound::room() const {
    const WideCost room = cutoff_.limit - 1 - matrix_.cost_of(node_.trail.taken());
    return static_cast<double>(room - room % cost_unit_) * (1 + 1e-15);
}

void BranchAndBound::fix_options(double rest) {
    const double room = this->room();
    const double spare = room - rest + 1e-15 * (room + std::abs(rest));
    Subproblem fixed;
    for (const Index option : node_.relaxation.options()) {
        const double reduced = node_.check.reduced_cost(option);
        if (std::abs(reduced) > spare)
            (reduced > 0 ? fixed.banned : fixed.taken).push_back({option});
    }
    // If two of those clash, the next bound shows it.
    node_.trail.narrow_to(fixed);
}

// A solution stays the relaxation's for many nodes in a row, and is offered at the first.
bool BranchAndBound::offer(Solution solution, TurnResult& turn) {
    if (solution == last_offer_ || matrix_.cost_of(solution.options) >= cutoff_.limit) return false;
    last_offer_ = solution;
    if (settings_.filter && !settings_.filter(solution)) return false;
    turn.solutions.push_back(std::move(solution));
    ++offers_;
    return true;
}

void BranchAndBound::branch(Brancher::Fractions values, WideCost bound, TurnResult& turn) {
    if (cutoff_.incumbent && bound + 1 == cutoff_.limit) {
        if (!incumbents_decisions_) incumbents_decisions_ = order_.decisions_to(*cutoff_.incumbent);
        const std::size_t moves = node_.trail.moves();
        auto [place, split] = order_.compare(node_.trail, *incumbents_decisions_);
        if (place == TreeOrder::Place::none_before) return leave();
        if (place == TreeOrder::Place::both_sides) return open(std::move(split), bound, true, turn);
        if (node_.trail.moves() > moves) return enter({}, nullptr);
    }
    // With no limit, a trial that finds no solution must still count as a finite gain.
    const double enough = std::min(room(), 2 * node_.simplex.bound() + 10.0 * cost_unit_) +
                          0.1 * static_cast<double>(cost_unit_);
    std::optional<Split> split = aim_ == Aim::proof ? brancher_.split_for_proof(values, enough)
                                                    : brancher_.split_for_dive(values);
    open(split ? std::move(*split) : brancher_.split_on_item(choice_.item, values), bound, false,
         turn);
}

// ---- Moving

void BranchAndBound::open(Split split, WideCost bound, bool is_on_incumbents_way,
                          TurnResult& turn) {
    constexpr std::size_t most_basis_bytes = std::size_t{64} << 20;
    const Simplex::Basis& basis = node_.simplex.basis();
    const std::size_t bytes = (levels_.empty() ? 0 : levels_.back().basis_bytes) +
                              sizeof(Term) * (basis.inverse.size() + basis.variables.size());
    levels_.push_back({node_.trail.moves(), bound, std::move(split.first), std::move(split.second),
                       is_on_incumbents_way});
    if (bytes <= most_basis_bytes) levels_.back().basis = basis;
    levels_.back().basis_bytes = bytes;
    ++turn.progress.nodes;
    enter(levels_.back().branch, nullptr);
}

// With no basis, the simplex goes on from the one that it has.
void BranchAndBound::enter(const Subproblem& branch, const Simplex::Basis* basis) {
    if (!node_.trail.narrow_to(branch)) return leave();
    choice_ = node_.trail.propagate();
    if (choice_.dead_end()) return leave();
    is_at_node_ = true;
    if (choice_.solved()) return;
    basis != nullptr ? node_.simplex.load(*basis) : node_.simplex.load();
}

void BranchAndBound::leave() {
    is_at_node_ = false;
    ++dead_ends_;
}

// Enters the deepest untried branch, or else the next subtree. Returns false if there is neither.
bool BranchAndBound::advance(TurnResult& turn) {
    while (!levels_.empty() && (!levels_.back().untried || levels_.back().bound >= cutoff_.limit))
        levels_.pop_back();
    if (!levels_.empty()) {
        Level& level = levels_.back();
        node_.trail.undo_from(level.moves);
        level.branch = *std::exchange(level.untried, std::nullopt);
        ++turn.progress.nodes;
        enter(level.branch, level.basis ? &*level.basis : nullptr);
        level.basis.reset();
        level.basis_bytes = levels_.size() > 1 ? levels_[levels_.size() - 2].basis_bytes : 0;
        return true;
    }
    if (waiting_.empty() || root_.bound == unbounded) return false;
    node_.trail.undo_from(root_moves_);
    top_ = std::move(waiting_.back());
    waiting_.pop_back();
    enter(top_, start_basis_);
    return true;
}

// ---- The cutoff

void BranchAndBound::set_cutoff(const Cutoff& cutoff) {
    const bool has_new_incumbent = cutoff.incumbent != cutoff_.incumbent;
    cutoff_ = cutoff;
    if (!has_new_incumbent) return;
    incumbents_decisions_.reset();
    if (cutoff_.incumbent && offers_ / 2 + 1 >= cutoff_.wanted && offers_ > 0) reopen_ties();
}

// Among very many ties, backtracking from the bottom would find ever so slightly earlier ones. To
// go down the new incumbent's way from the top settles its choices in order instead. That finds
// known solutions again, so it is done only after about two offers for each place in the list.
void BranchAndBound::reopen_ties() {
    const auto level = std::ranges::find_if(levels_, [&](const Level& one) {
        return one.untried && !one.is_on_incumbents_way && one.bound + 1 >= cutoff_.limit;
    });
    if (level == levels_.end()) return;
    offers_ = 0;
    const std::optional<Simplex::Basis> basis = std::move(level->basis);
    node_.trail.undo_from(level->moves);
    levels_.erase(level, levels_.end());
    enter({}, basis ? &*basis : nullptr);
}

// ---- Starting

BranchAndBound::BranchAndBound(const Matrix& matrix, const Settings& settings, Aim aim)
    : matrix_(matrix),
      settings_(settings),
      aim_(aim),
      cost_unit_(common_divisor(matrix.costs)),
      node_(matrix, settings.assumptions, {cost_unit_}),
      root_{.prices = std::vector<double>(matrix.item_count()), .basis = node_.simplex.basis()} {
    if (!node_.trail.is_possible() || node_.trail.propagate().dead_end())
        root_ = {.is_solved = true, .bound = unbounded};
    else if (aim == Aim::proof)
        node_.simplex.load();
    root_moves_ = node_.trail.moves();
}

void BranchAndBound::work_on_root(Effort budget) {
    Simplex& simplex = node_.simplex;
    // The check reads the whole matrix, and should take only a small part of the time.
    const Simplex::State state = simplex.improve(budget + matrix_.entries.size() / 100);
    root_.prices = simplex.prices();
    root_.bound = std::max(root_.bound, bound_from(node_.check.lower_bound(root_.prices)));
    if (state == Simplex::State::infeasible && node_.check.proves_no_solution(simplex.ray()))
        root_.bound = unbounded;
    root_.is_solved = state != Simplex::State::unfinished;
    if (root_.is_solved) root_.basis = simplex.basis();
}

// A route is ignored: to search the whole of its subtree only finds some solutions again.
void BranchAndBound::search(std::vector<Subtrees> subtrees, const Simplex::Basis& basis) {
    node_.trail.undo_from(root_moves_);
    levels_.clear();
    waiting_.clear();
    is_at_node_ = false;
    last_offer_.reset();
    start_basis_ = &basis;
    for (auto some = subtrees.rbegin(); some != subtrees.rend(); ++some) {
        for (const Index option : some->options) {
            waiting_.push_back(some->node);
            if (option != none) waiting_.back().taken.push_back({option});
        }
    }
}

// ---- Handing work over

// Each branch carries a copy of its way, so all that lies deep down is given as one node.
std::vector<Subtrees> BranchAndBound::remaining(Progress& /*progress*/) {
    constexpr std::size_t most_branches = 200;
    std::vector<Subtrees> remaining;
    Subproblem node = top_;
    auto level = levels_.begin();
    for (; level != levels_.end() && remaining.size() < most_branches; ++level) {
        if (level->untried) remaining.push_back(subtree_of(node, *level->untried));
        add_moves(node, level->branch);
    }
    if (is_at_node_ || level != levels_.end()) remaining.push_back(subtree_of(node, {}));
    std::ranges::reverse(remaining);
    for (auto next = waiting_.rbegin(); next != waiting_.rend(); ++next)
        remaining.push_back(subtree_of(*next, {}));
    return remaining;
}

std::optional<Subtrees> BranchAndBound::give_away() {
    Subproblem node = top_;
    for (Level& level : levels_) {
        if (level.untried) return subtree_of(node, *std::exchange(level.untried, std::nullopt));
        add_moves(node, level.branch);
    }
    return std::nullopt;
}

}  // namespace gavotte::detail
