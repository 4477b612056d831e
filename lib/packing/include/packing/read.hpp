// Boards and pieces as people draw them. docs/packing.md has the formats.
#pragma once

#include <packing/puzzle.hpp>
#include <support/lines.hpp>

namespace gavotte::packing {

constexpr std::size_t longest_line = std::size_t{1} << 20;

/// The board of "6x10" or "3x4x5", or nothing if the text is no size. Throws std::length_error if
/// it is too big.
std::optional<Board> board_of_size(std::string_view text);

/// Both throw InputError.
Board read_board(Lines& lines);
std::vector<Piece> read_pieces(Lines& lines);

/// Why pieces that have been read cannot be meant for this board, or nothing.
std::string layer_mismatch(const Board& board, std::span<const Piece> pieces);

/// A picture in several parts is allowed, but is more often a slip. These give a warning, or
/// nothing.
std::string warning_for(const Board& board);
std::string warning_for(std::span<const Piece> pieces);

}  // namespace gavotte::packing
