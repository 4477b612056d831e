#pragma once

#include "basis_inverse.hpp"

namespace gavotte::detail {

/// Inverts a basis of the simplex method, by Gaussian elimination in an order that keeps it sparse
/// (Markowitz, 1957). The basis has a row for each item. Some of its columns are options, and the
/// rest are columns of the identity.
class Inverter {
public:
    struct Result {
        BasisInverse inverse{};
        /// By row: the option that has its pivot there, or `none` for the identity's column. An
        /// option that depends on the others is left out.
        std::vector<Index> options{};
    };

    /// The matrix must outlive it.
    explicit Inverter(const Matrix& matrix) : matrix_(matrix) {}

    /// `is_open` tells the rows whose column of the identity is not in the basis. It gives nothing
    /// if that would take more than a moment.
    std::optional<Result> invert(std::span<const Index> options, const std::vector<bool>& is_open);
    /// Roughly the processor cycles that the last call took.
    std::uint64_t cycles() const { return 8 * work_; }

private:
    struct Column {
        std::vector<Term> open;      // in the rows that have no pivot yet
        std::vector<Term> finished;  // in the others
        bool is_done = false;
    };
    struct Row {
        std::vector<Index> columns;  // it may also list some that have left it
        Index count = 0;             // of those that have not
    };
    struct Pivot {
        Index column = none;
        Term term{};
    };

    void load(std::span<const Index> options, const std::vector<bool>& is_open);
    Pivot choose_pivot();
    Pivot best_pivot_in(Index column) const;
    void eliminate(Pivot pivot);
    void subtract_multipliers(Index column, double times);
    void leave(Index row);

    const Matrix& matrix_;
    // These are kept between calls for their memory.
    std::vector<Column> columns_;
    std::vector<Row> rows_;
    std::vector<Index> waiting_;                   // columns; some may be done
    std::vector<Index> lone_columns_, lone_rows_;  // that may have just one term left
    std::vector<Term> multipliers_;  // the latest pivot's column, divided by the pivot
    std::vector<double> change_;     // by row; all 0 between subtractions
    std::uint64_t work_ = 0;
};

}  // namespace gavotte::detail
