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

inline void search_boxes(const Batch& batch, Order order) { boxes::Search(batch, order).run(); }
inline void search_planes(const Batch& batch) { planes::Search(batch).run(); }

constexpr Kernel kernel{search_boxes, search_planes, planes::lane_count};
