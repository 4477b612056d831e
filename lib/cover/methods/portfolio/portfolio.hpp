#pragma once

#include "allowance.hpp"
#include "methods/method.hpp"
#include "solution_pool.hpp"

namespace gavotte::detail {

/// Beyond so many, the tree lists solutions better than any other method.
constexpr std::uint64_t few_solutions = 1000;

/// What a portfolio is asked for.
enum class Wanted {
    any_solutions,
    solutions_in_order,  ///< the tree's
    count,
};

/// A method that may work beside the tree.
struct Entrant {
    enum class Gives { some_solutions, all_solutions, count };

    std::string_view name;
    Gives gives;
    /// Its effort, against that of the other entrants.
    double share;
    /// Roughly what `make` takes.
    Effort start_up;
    /// It is called when its first turn is due. It may return null, or throw std::length_error.
    std::function<std::unique_ptr<Method>()> make;
};

struct Lineup {
    std::vector<Entrant> entrants{};
    Effort shortest_turn = 300, longest_turn = 30'000;
    /// What the entrants may have before the tree has begun.
    Effort head_start = 0;
};

/// The tree and other methods, taking turns. Each of them solves at once some problems that the
/// rest never would. Turns are measured in effort and not in time, so on one thread every run is
/// the same.
///
/// The entrants work on the caller's thread, while the tree may have threads of its own. They apply
/// no filter and give their solutions to a pool. One that ends has found them all, so the pool can
/// then be counted, or put in the tree's order.
class Portfolio : public Method {
public:
    /// The tree must hand over its solutions, unless a count is wanted. The matrix and the settings
    /// must outlive it.
    Portfolio(const Matrix& matrix, const Settings& settings, Wanted wanted,
              std::unique_ptr<Method> tree, Lineup lineup);

    void take_turn(Effort budget, TurnResult& turn) override;

private:
    struct Runner : Entrant {
        std::unique_ptr<Method> method{};
        Effort spent = 0;
        double counted = 0, fraction_done = 0;
        bool is_out = false;
    };

    Runner* next_due();
    Effort allowance();
    Effort turn_of(const Runner& runner) const;

    void run_tree(Effort budget, TurnResult& turn);
    void run(Runner& runner, TurnResult& turn);
    void start(Runner& runner);
    void receive(Solution solution, const Runner& finder, TurnResult& turn);
    void conclude(TurnResult& turn);

    bool pool(const Solution& solution, const Runner* finder);
    void drop_useless_runners();
    void report(std::string_view method, bool has_answered);

    const Matrix& matrix_;
    const Settings& settings_;
    Wanted wanted_;
    Lineup lineup_;
    std::unique_ptr<Method> tree_;  // or what stands in for it at the end
    std::vector<Runner> runners_;
    Allowance allowance_;
    SolutionPool pool_;

    Progress tree_progress_;
    Effort tree_effort_ = 0, runners_effort_ = 0;
    Effort allowed_ = 0;          // for the runners
    Effort next_look_ = 0;        // at the allowance, in the tree's effort
    std::uint64_t rejected_ = 0;  // by the filter
    Count known_;                 // the most solutions that a runner has counted
    bool is_trees_turn_ = true, is_concluded_ = false;
    std::string_view last_to_answer_ = "tree";
};

}  // namespace gavotte::detail
