// The file for each instruction set supplies:
//
//     Plane                       a vector of 64-bit words
//     fused<F>(a, b, c)           the bitwise function F::of
//     Boxes                       see boxes/state.inc

#include "logic.inc"

namespace boxes {
#include "boxes/search.inc"
}

namespace planes {
#include "planes/search.inc"
}

inline void search_boxes(const Grid& puzzle, Finding& finding, const Limits& limits, Order order) {
    boxes::Search search(limits, order);
    search.root().read(puzzle);
    search.explore(finding);
}

inline void search_planes(const Batch& batch, const Limits& limits) {
    planes::Search(batch, limits).run();
}

constexpr Kernel kernel{search_boxes, search_planes, planes::lane_count};
