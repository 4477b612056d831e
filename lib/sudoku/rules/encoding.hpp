#pragma once

#include <sudoku/geometry.hpp>

namespace gavotte::sudoku {

/// The exact-cover problem of the empty grid: for the classic one, 324 items and 729 options. It
/// serves every puzzle, since givens and pencil marks are assumptions on it.
class Encoding {
public:
    explicit Encoding(const Geometry& geometry);
    /// The same, but each thread keeps its latest, so asking for it again costs nothing.
    static std::shared_ptr<const Encoding> of(int side, const Rules& rules);

    const Problem& problem() const { return problem_; }
    Subproblem assumptions(const Grid& puzzle) const;
    Grid decode(const Solution& solution) const;

private:
    int side_;
    Problem problem_;
};

}  // namespace gavotte::sudoku
