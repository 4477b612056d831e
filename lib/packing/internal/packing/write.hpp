#pragma once

#include <packing/packing.hpp>
#include <support/json_writer.hpp>

namespace gavotte::packing {

/// The letter of each piece's first copy, or '*' if they have run out.
std::string own_letters(std::span<const Piece> pieces);

/// How a solution is shown: a letter for each placed piece, and a colour that its copies share.
class Letters {
public:
    explicit Letters(const Packing& packing);

    struct Mark {
        char letter;
        int colour;  // below `colours`
    };
    static constexpr int colours = 12;

    /// For each option of the solution. Pieces that touch differ, while there are enough marks.
    std::vector<Mark> marks(const Solution& solution) const;
    /// The letter of each piece.
    const std::string& own() const { return own_; }
    const Packing& packing() const { return packing_; }

private:
    const Packing& packing_;
    std::string own_;
    std::string spare_;  // for further copies
};

/// Appends a line for each row of the board, with the layers side by side. A hole is '.'.
/// `write_cell` gets a place in the board's cells, and appends something 1 or 2 characters wide.
void write_picture(std::string& out, const Board& board, int width,
                   const std::function<void(std::size_t cell, std::string& out)>& write_cell);

/// That picture of a solution. An empty cell is '-'.
void write_text(std::string& out, const Letters& letters, const Solution& solution, bool in_colour);

/// Writes the member "pieces" of an object: the name and the cells of each placed piece.
void write_json(JsonWriter& json, const Packing& packing, const Solution& solution);

/// A sheet with a drawing of each solution.
std::string svg_of(const Letters& letters, std::span<const Solution> solutions);

}  // namespace gavotte::packing
