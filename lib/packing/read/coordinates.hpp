// Cells that are listed, and not drawn:   L: (0,0) (0,1) (1,0)   or   0,0 0,1 1,0
#pragma once

#include "pictures.hpp"

namespace gavotte::packing {

struct ListedShape {
    /// What stands before the cells.
    TextLine heading;
    Drawing drawing;
};

/// A shape for each line that is not empty, if they all list cells; otherwise none. A cell is two
/// or three numbers. Throws InputError at a cell that is listed twice.
std::vector<ListedShape> listed_shapes(TextLines lines);

}  // namespace gavotte::packing
