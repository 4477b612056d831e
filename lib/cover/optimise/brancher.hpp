#pragma once

#include <support/random.hpp>

#include <unordered_map>

#include "methods/priced_trail.hpp"
#include "split.hpp"

namespace gavotte::detail {

/// Chooses how branch and bound splits a node, so that the relaxation's fractions fit neither
/// branch.
///
/// Banning one option seldom raises a bound. So where it can, it asks whether two items are covered
/// by the same option, which bans many in both branches (Ryan and Foster, 1981). It tries a few
/// splits out, and remembers what each has gained.
class Brancher {
public:
    using Fractions = std::span<const Simplex::Fraction>;

    /// The node must outlive it.
    explicit Brancher(PricedTrail& node) : node_(node), matrix_(node.trail.matrix()) {}

    /// The split that looks set to raise both bounds most, if a value is a fraction. A bound above
    /// `enough` ends a branch. The simplex needs loading afterwards, and keeps its basis.
    std::optional<Split> split_for_proof(Fractions values, double enough);
    /// A split whose first branch is likely to hold a cheap solution, if a value is a fraction.
    std::optional<Split> split_for_dive(Fractions values);
    /// For a node with no fraction: on the likeliest live option of this item.
    Split split_on_item(Index item, Fractions values) const;

private:
    /// How much the bound rises with each answer.
    struct Gains {
        double yes = 0, no = 0;
    };
    /// Whether an item's option also holds a partner; or, with no partner, whether an option is
    /// taken.
    struct Candidate {
        Index subject, partner;
        double yes;  // the relaxation's answer, between 0 and 1
        Gains gains{};

        double score() const { return (gains.yes + 1e-3) * (gains.no + 1e-3); }
        std::uint64_t key() const { return std::uint64_t{subject} << 32 | partner; }
    };
    /// What the bound has gained for each answer, divided by how far the relaxation was from it.
    struct History {
        double yes = 0, no = 0;
        int trials = 0;
    };

    Candidate best_on_trial(std::span<const Candidate> candidates, double enough);

    std::vector<Candidate> candidates(Fractions values);
    void add_pairs(Index item, Fractions holders, std::vector<Candidate>& candidates);
    Split split_for(const Candidate& candidate) const;

    Gains expected_gains(const Candidate& candidate) const;
    Gains try_out(const Candidate& candidate, const Simplex::Basis& basis, double bound,
                  double enough);
    double bound_of(const Subproblem& branch, const Simplex::Basis& basis, double enough);

    PricedTrail& node_;
    const Matrix& matrix_;
    std::unordered_map<std::uint64_t, History> histories_;
    History all_;  // the sum of those
    Effort trials_effort_ = 0;
    Random random_{0};
    // By item, and empty between calls.
    std::vector<std::vector<Simplex::Fraction>> holders_;
    std::vector<double> shared_;
};

}  // namespace gavotte::detail
