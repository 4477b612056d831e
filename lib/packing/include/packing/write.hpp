#pragma once

#include <packing/packing.hpp>
#include <support/json_writer.hpp>

namespace gavotte::packing {

/// How a solution is shown: a letter and a colour for each placed piece.
class Letters {
public:
    explicit Letters(const Packing& packing);

    struct Mark {
        char letter;
        int colour;  // below `colours`
    };
    static constexpr int colours = 12;

    /// For each option of the solution. Pieces that touch differ in both, while there are enough.
    std::vector<Mark> marks(const Solution& solution) const;
    /// The letter of each piece.
    std::string own() const;
    const Packing& packing() const { return packing_; }

private:
    const Packing& packing_;
    std::string own_;    // the letter of each piece's first copy, or 0
    std::string spare_;  // for further copies
};

/// Appends a line for each row, with the layers side by side. A hole is '.', and a gap '-'.
void write_text(std::string& out, const Letters& letters, const Solution& solution, bool in_colour);

/// Writes the member "pieces" of an object: the name and the cells of each placed piece.
void write_json(JsonWriter& json, const Packing& packing, const Solution& solution);

/// A sheet with a drawing of each solution.
std::string svg_of(const Letters& letters, std::span<const Solution> solutions);

}  // namespace gavotte::packing
