#pragma once

#include "inverter.hpp"
#include "relaxation.hpp"
#include "tree/progress.hpp"

namespace gavotte::detail {

/// Finds the best prices for a LagrangianBound, by the dual simplex method.
///
/// There is a *variable* for each option, and a *slack* for each item, which is the opposite of the
/// item's uses. So each item's row adds up to 0. One variable for each row is *basic*: the prices
/// are those that give it a reduced cost of 0. Every other variable rests at whichever end of its
/// range is cheaper, and the rows then fix the values of the basic ones. A *pivot* takes one that
/// is out of its range out of the basis, which raises the bound. When there is none left, the
/// values solve the relaxation, and no prices are better.
///
/// Every range is finite, so any basis will do to start from, and it can be left off at any time.
class Simplex {
public:
    enum class State {
        unfinished,
        optimal,
        infeasible,  ///< see ray()
        given_up,    ///< the numbers have gone wrong, or the basis is too dense to invert
    };

    /// What is worth keeping of a node, to start from at another.
    struct Basis {
        std::vector<Index> variables{};  // by row
        /// By row: the squared length of that row of the inverse. Dividing by it picks the pivot
        /// that climbs most steeply (Forrest and Goldfarb, 1992).
        std::vector<double> weights{};
        BasisInverse inverse{};
        /// Pivots lengthen the inverse. It is made afresh once that has wasted as many cycles as
        /// making it took.
        std::size_t fresh_size = 0, pivots = 0;
        std::int64_t cycles_to_waste = 0;
    };

    struct Objective {
        /// Every solution costs a multiple of this. If it is 0, all costs are taken as 0.
        Cost cost_unit;
        /// Decides among equal costs.
        std::uint64_t seed = 0;
    };

    /// The relaxation must outlive it.
    Simplex(const Relaxation& relaxation, Objective objective);

    /// Call it whenever the relaxation has changed.
    void load();
    /// The same, with another basis.
    void load(const Basis& basis);
    /// Pivots until it has spent about `budget`, or its bound has passed `enough`.
    State improve(Effort budget, double enough = std::numeric_limits<double>::infinity());
    /// For a quick look at a branch: the same, but with few pivots, and no fresh inverse.
    State try_pivots(int pivots, double enough);

    const Basis& basis() const { return basis_; }
    /// About the bound that the prices give.
    double bound() const { return bound_; }
    std::vector<double> prices() const;
    /// If it is infeasible: prices that should prove so.
    std::span<const double> ray() const { return inverse_row_; }

    struct Fraction {
        Index option;
        double value;

        bool is_whole() const { return value > 1 - tolerance; }
    };
    /// The options whose value is not 0.
    std::vector<Fraction> values() const;
    /// A value that is so near to a whole number counts as that.
    static constexpr double tolerance = 1e-6;

    /// Roughly the processor cycles that it has used.
    std::uint64_t cycles() const { return cycles_; }

private:
    using Range = Relaxation::Range;

    /// A variable's number in the pivot's row.
    struct Coefficient {
        Index variable;
        double value;
    };
    /// How far the prices can move before a variable's reduced cost changes its sign.
    struct Breakpoint {
        double distance;
        Coefficient coefficient;
    };

    // Starting
    void compute_prices();
    void compute_values();
    void invert_afresh();

    // One pivot
    State pivot();
    Index choose_leaving_row();
    void compute_pivot_row(Index row, double sign);
    bool choose_entering(double excess);
    void move_prices(double distance, double excess);
    void flip_passed_variables();
    void exchange(Index row, Index entering, double resting_value);

    Index slack_of(Index item) const { return option_count_ + item; }
    Range range_of(Index variable) const;
    double width_of(Index variable) const;
    void add_column(Index variable, double times, std::span<double> sums) const;
    void solve(std::span<double> column);

    const Relaxation& relaxation_;
    const Matrix& matrix_;
    const Index option_count_, row_count_;
    std::vector<double> costs_;  // by option
    Inverter inverter_;
    Basis basis_;
    bool is_too_dense_ = false;
    std::size_t pivots_left_ = 0;
    double bound_ = 0;
    std::uint64_t cycles_ = 0;

    // By variable. Those of dead options are stale.
    std::vector<double> reduced_;
    /// The way that it can move from where it rests: 1 or -1, or 0 if it is basic or fixed.
    std::vector<signed char> ways_;

    // By row.
    std::vector<Range> slack_ranges_, basic_ranges_;
    std::vector<double> basic_values_;

    // Of the present pivot.
    std::vector<double> inverse_row_, column_, scratch_;  // by row
    std::vector<double> sums_;                            // by option; all 0 between pivots
    std::vector<Coefficient> pivot_row_;
    std::vector<Breakpoint> breakpoints_;  // those that the prices pass, and then where they stop
    std::vector<Breakpoint> ahead_;
    std::vector<Term> terms_;
};

}  // namespace gavotte::detail
