#pragma once

#include <support/stopper.hpp>

#include "checkpoint/snapshot.hpp"
#include "optimise/diver.hpp"
#include "parallel/scheduler.hpp"

namespace gavotte::detail {

/// A search for the cheapest solutions, which works in short turns.
class CostSearch {
public:
    CostSearch() = default;
    CostSearch(const CostSearch&) = delete;
    CostSearch& operator=(const CostSearch&) = delete;
    virtual ~CostSearch() = default;

    virtual void take_turn() = 0;
    virtual bool is_done() const = 0;

    /// The cheapest solutions so far.
    virtual const Shortlist& list() = 0;
    /// No solution costs less.
    virtual WideCost lower_bound() const = 0;
    virtual std::uint64_t nodes() const = 0;
    /// The method that has ended the search, as MethodReport names it.
    virtual std::string_view method() const = 0;
};

/// Branch and bound, pass by pass, with three *helpers* that take turns beside it:
///
/// - the portfolio finds the first solutions, or shows that there are no more;
/// - a diver improves them;
/// - the plain tree lists solutions. Where bounds are of little use, it may finish first.
class Minimiser : public CostSearch {
public:
    /// It proves its answer only for the subtrees of `scope`, though it may list solutions from
    /// elsewhere. The problem, the settings and the stopper must outlive it.
    Minimiser(const Problem& problem, const Settings& settings, const Stopper& stopper,
              std::vector<Subtrees> scope = {Subtrees::whole_tree()});

    /// Call it before the first turn.
    void resume(Snapshot snapshot);
    Snapshot snapshot();

    void take_turn() override;
    bool is_done() const override { return pass_.floor >= list_.cost_limit(); }
    /// Ends its threads, until it has had turns for a while again.
    void rest();

    const Shortlist& list() override { return list_; }
    WideCost lower_bound() const override;
    std::uint64_t nodes() const override { return nodes_; }
    std::string_view method() const override { return method_; }
    Effort effort() const;

private:
    /// A helper, once it has begun, and the effort that it has had.
    template <class Kind>
    struct Account {
        std::unique_ptr<Kind> method{};
        Effort spent = 0;
    };

    bool is_due(Effort spent, double share) const;
    void run_portfolio();
    void run_diver();
    void run_lister();
    TurnResult run(Method& method, Effort& spent);
    TurnResult run(Method& method, Effort& spent, Effort budget);

    void run_prover();
    void start_pass(Pass pass, std::vector<Subtrees> subtrees);
    Method& prover() { return scheduler_ ? static_cast<Method&>(*scheduler_) : alone_; }
    std::vector<Subtrees> remaining();
    Cutoff cutoff() const;
    WideCost floor() const { return std::max(pass_.floor, alone_.root().bound); }
    bool has_only_ties_left() const { return list_.is_full() && floor() >= list_.cost_to_beat(); }
    void end(std::string_view method);

    const Problem& problem_;
    const Matrix& matrix_;
    const Settings& settings_;
    const Stopper& stopper_;
    const std::vector<Subtrees> scope_;
    Shortlist list_;
    std::uint64_t nodes_ = 0;
    std::string_view method_ = "bounds";

    Pass pass_;
    std::optional<std::vector<Subtrees>> first_subtrees_{
        std::in_place};  // until the root is solved
    BranchAndBound alone_;
    std::optional<Scheduler> scheduler_;  // takes over a pass that lasts
    Effort provers_effort_ = 0, roots_effort_ = 0, time_to_share_ = 0;

    const Settings portfolios_settings_;
    std::string_view portfolios_method_ = "tree";  // the last of the portfolio to find something
    Account<Method> portfolio_, lister_;
    Account<Diver> diver_;
    WideCost cheapest_listed_ = unbounded;
    std::uint64_t times_listed_ = 0;  // at that cost
};

}  // namespace gavotte::detail
