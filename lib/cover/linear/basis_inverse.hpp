#pragma once

#include "model/matrix.hpp"

namespace gavotte::detail {

/// A number in one row of a sparse column.
struct Term {
    Index row;
    double value;
};

/// The inverse of a square matrix, as a product of *steps*. Each step inverts a matrix that differs
/// from the identity in one column. With no steps, it is the identity.
class BasisInverse {
public:
    /// Adds the step for a column that has `pivot` on the diagonal, and `others` elsewhere.
    void add_step(Term pivot, std::span<const Term> others) {
        if (pivot.value == 1 && others.empty()) return;
        terms_.insert(terms_.end(), others.begin(), others.end());
        steps_.push_back({pivot.row, static_cast<Index>(others.size()), 1 / pivot.value});
    }

    /// Multiplies a column by the inverse, in place.
    void solve(std::span<double> column) const {
        const Term* terms = terms_.data();
        for (const Step& step : steps_) {
            if (column[step.row] != 0) {
                const double amount = column[step.row] = cleaned(column[step.row] * step.scale);
                if (amount != 0)
                    for (const auto [row, value] : std::span(terms, step.size))
                        column[row] -= amount * value;
            }
            terms += step.size;
        }
    }

    /// Multiplies a row by the inverse, in place.
    void solve_transposed(std::span<double> row) const {
        const Term* terms = terms_.data() + terms_.size();
        for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
            terms -= step->size;
            // Two sums, so that an addition need not wait for the one before.
            double even = row[step->row], odd = 0;
            Index at = 0;
            for (; at + 1 < step->size; at += 2) {
                even -= row[terms[at].row] * terms[at].value;
                odd -= row[terms[at + 1].row] * terms[at + 1].value;
            }
            if (at < step->size) even -= row[terms[at].row] * terms[at].value;
            row[step->row] = cleaned((even + odd) * step->scale);
        }
    }

    /// The work of one multiplication, at most.
    std::size_t size() const { return terms_.size() + 2 * steps_.size(); }

    /// Numbers that should cancel leave crumbs, which would make sparse vectors dense.
    static double cleaned(double value) { return value > 1e-12 || value < -1e-12 ? value : 0; }

private:
    struct Step {
        Index row, size;
        double scale;
    };

    std::vector<Step> steps_;
    std::vector<Term> terms_;  // of all the steps, one after another
};

}  // namespace gavotte::detail
