// The readers of each kind of source. All throw InputError.
#pragma once

#include <packing/sets.hpp>

#include "drawing.hpp"
#include "sizes.hpp"

namespace gavotte::packing {

/// Calls a reader, and turns its InputError into a SourceError.
auto within(const std::string& source, const auto& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw SourceError(source, error);
    }
}

/// A board, before its grid is known.
class BoardSketch {
public:
    explicit BoardSketch(const Source& source);

    /// The grid, if the one that is wanted or the board itself decides it.
    std::optional<Grid> grid(std::optional<Grid> wanted) const;
    /// The grid if nothing does.
    Grid usual_grid() const { return size_ ? size_->usual_grid() : Grid::square; }

    /// Its colours are the letters that draw its cells.
    Board on(Grid grid) const;

private:
    std::optional<BoardSize> size_;
    std::size_t size_line_ = 0;  // if that was in a file
    Drawing drawing_;            // if there is no size
    bool is_printed_pyramid_ = false;
};

/// If the grid is not known, it is the one that the pictures show, or else the usual one. A piece
/// with no count gets `each`.
PieceSet read_pieces(TextLines lines, std::optional<Grid> grid, Grid usual, Multiplicity each);

/// The pieces that are drawn into a picture of the puzzle's board.
std::vector<PlacedPiece> read_start(TextLines lines, const Puzzle& puzzle);

}  // namespace gavotte::packing
