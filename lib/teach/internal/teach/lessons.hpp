// The words and the picture with which each kind of puzzle is taught.
#pragma once

#include <gavotte/narrator.hpp>
#include <gavotte/sudoku.hpp>
#include <packing/write.hpp>

namespace gavotte::teach {

/// How a search of one puzzle is shown.
struct Lesson {
    std::string title;
    /// What to say before the search starts.
    std::string remark{};
    Wording wording{};
    /// A JSON object. page/data.js describes the pictures that a page can draw.
    std::string picture = R"({"kind":"choices"})";
    /// Runs of items that the matrix labels together: a name, and how many.
    std::vector<std::pair<std::string, std::size_t>> groups{};
    /// Options that need no explaining, and so are assumed from the start.
    std::vector<Option> givens{};
};

/// For the problem that sudoku::encode() gives. Digits are spelled by `symbols`, or as numbers
/// without them.
Lesson sudoku_lesson(const sudoku::Grid& puzzle, const sudoku::Rules& rules,
                     std::string_view symbols);

/// The letters must outlive it.
Lesson packing_lesson(const packing::Letters& letters);

// Parts of their pictures: the members of a GridShape, an array of cells, and a Lattice.
void write_grid_shape(JsonWriter& json, int side, const sudoku::Rules& rules,
                      std::string_view symbols);
void write_cells(JsonWriter& json, const packing::Shape& shape);
void write_lattice(JsonWriter& json, const packing::Lattice& lattice);

}  // namespace gavotte::teach
