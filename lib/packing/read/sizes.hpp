// Boards that are given by a size: "6x10", "3x4x5" or "hexagon:4".
#pragma once

#include <packing/read.hpp>

namespace gavotte::packing {

class BoardSize {
public:
    /// Nothing, if the word is no size.
    static std::optional<BoardSize> in(std::string_view word);

    /// If only one will do.
    std::optional<Grid> grid() const;
    Grid usual_grid() const;

    /// Throws std::length_error if it is too big, and std::invalid_argument if it is empty or does
    /// not suit the grid.
    Board on(Grid grid) const;

private:
    enum class Form { box, hexagon, triangle, pyramid, tetrahedron };

    bool holds(Point cell, const Lattice& lattice) const;

    std::string word_;
    Form form_ = Form::box;
    std::vector<int> sides_;
};

}  // namespace gavotte::packing
