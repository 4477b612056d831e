// A *plane* has one bit for each of 256 nodes of the search tree, which are its *lanes*. With a
// plane for each option and item, one AND or OR does the same step in all those nodes. The work
// then goes with the entries of the matrix, and not with its area as in `bits`. So planes suit
// sparse problems, and long runs of forced moves.
#pragma once

#include <support/word.hpp>

#include <array>

#include "model/matrix.hpp"

namespace gavotte::detail {

constexpr std::size_t plane_words = 4, plane_lanes = 64 * plane_words;

struct alignas(8 * plane_words) Plane {
    std::array<Word, plane_words> words{};
};

/// Lists of numbers, one after another.
struct Lists {
    std::span<const Index> operator[](std::size_t list) const {
        return {members.data() + starts[list], members.data() + starts[list + 1]};
    }
    void end_list() { starts.push_back(static_cast<Index>(members.size())); }
    void clear() {
        members.clear();
        starts.assign(1, 0);
    }

    std::vector<Index> members, starts{0};
};

/// Some options of a problem that has no multiplicities, numbered afresh with their items.
///
/// A *use* is an item, or an item in one colour. The primary items are the first uses, in the
/// problem's order. A *block* of planes holds the state of 256 nodes:
///
///     [ live options | zero | open items | due items | is_fork ]
///
/// An item is *open* until it is covered, and *due* if the node's next step covers it. Either all
/// due items are forced moves, or the node is a *fork*, and has one due item with options to try.
class PlaneMatrix {
public:
    explicit PlaneMatrix(const Matrix& matrix);

    void pack(std::span<const Index> live_options);

    std::size_t zero() const { return options; }
    std::size_t first_open() const { return options + 1; }
    std::size_t first_due() const { return first_open() + items; }
    std::size_t is_fork() const { return first_due() + items; }
    std::size_t block_size() const { return is_fork() + 1; }

    Index options = 0, items = 0, uses = 0;
    /// The primary items of each option, and all its uses.
    Lists primary_rows, rows;
    /// The options of each use, padded to an even number with the plane of zeros.
    Lists columns;
    /// For each item that has colours, its uses. The first is the use with no colour.
    Lists colourings;
    /// The uses before this are of items that have no colours.
    Index first_coloured = 0;

private:
    Index name_of(Matrix::Entry entry) const {
        return entry.colour == none ? entry.item : matrix_.item_count() + entry.colour;
    }
    void number_uses(std::span<const Index> live_options);
    void fill_columns();

    const Matrix& matrix_;
    std::vector<Matrix::Entry> found_;  // the uses, in order
    std::vector<Index> number_of_;      // by name_of(), or `none`
};

}  // namespace gavotte::detail
