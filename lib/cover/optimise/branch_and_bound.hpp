#pragma once

#include "brancher.hpp"
#include "methods/method.hpp"
#include "tree_order.hpp"

namespace gavotte::detail {

/// A depth-first search for the solutions that a cutoff lets in. It has a tree of its own, which
/// follows the linear relaxation. It may give a solution more than once.
///
/// At each node the simplex method finds prices, and those give a lower bound. If that reaches the
/// cutoff, the node is left. Otherwise the options whose reduced costs would make it do so are
/// banned, and the node is split.
class BranchAndBound : public Method {
public:
    /// What its splits are chosen for.
    enum class Aim { proof, dive };

    /// The matrix and the settings must outlive it. It has nothing to search yet.
    BranchAndBound(const Matrix& matrix, const Settings& settings, Aim aim);

    /// What the relaxation says of the whole problem, as far as it is solved.
    struct Root {
        bool is_solved = false;
        /// It is `unbounded` if there is no solution.
        WideCost bound = 0;
        std::vector<double> prices{};
        Simplex::Basis basis{};
    };
    const Root& root() const { return root_; }
    /// Call it until the root is solved, or not at all; but not after search().
    void work_on_root(Effort budget);

    /// Drops what is left of the last search. Each subtree starts from the basis, which must last
    /// as long as this search does.
    void search(std::vector<Subtrees> subtrees, const Simplex::Basis& basis);
    /// A turn ends at each solution, so that the caller can lower the cutoff.
    void take_turn(Effort budget, TurnResult& turn) override;
    void set_cutoff(const Cutoff& cutoff) override;

    std::vector<Subtrees> remaining(Progress& progress) override;
    /// Gives up the untried branch that is nearest the root, if there is one.
    std::optional<Subtrees> give_away();

    /// Every solution costs a multiple of this.
    Cost cost_unit() const { return cost_unit_; }
    const Trail& trail() const { return node_.trail; }
    std::uint64_t dead_ends() const { return dead_ends_; }
    Effort effort() const { return node_.effort() + order_.effort(); }

private:
    /// A node on the way to the present one.
    struct Level {
        std::size_t moves;  // of the trail, at that node
        WideCost bound;
        Subproblem branch;
        std::optional<Subproblem> untried;
        bool is_on_incumbents_way;
        std::optional<Simplex::Basis> basis{};
        std::size_t basis_bytes = 0;  // of this level and those above
    };

    // Moving
    bool advance(TurnResult& turn);
    void enter(const Subproblem& branch, const Simplex::Basis* basis);
    void open(Split split, WideCost bound, bool is_on_incumbents_way, TurnResult& turn);
    void leave();
    void reopen_ties();

    // At a node
    void visit(Effort budget, TurnResult& turn);
    WideCost bound_from(double rest) const;
    double room() const;
    void fix_options(double rest);
    bool offer(Solution solution, TurnResult& turn);
    void branch(Brancher::Fractions values, WideCost bound, TurnResult& turn);

    const Matrix& matrix_;
    const Settings& settings_;
    const Aim aim_;
    const Cost cost_unit_;
    PricedTrail node_;
    Brancher brancher_{node_};
    TreeOrder order_{matrix_, settings_};
    Root root_;
    std::size_t root_moves_ = 0;

    Cutoff cutoff_;
    std::optional<std::vector<Decision>> incumbents_decisions_;  // found at the first tie
    std::optional<Solution> last_offer_;
    std::uint64_t offers_ = 0;  // since ties were last reopened

    std::vector<Subproblem> waiting_;  // the next is the last
    const Simplex::Basis* start_basis_ = nullptr;
    Subproblem top_;  // the one that is being searched
    std::vector<Level> levels_;
    bool is_at_node_ = false;
    Choice choice_;  // the tree's, at that node
    std::uint64_t dead_ends_ = 0;
};

}  // namespace gavotte::detail
