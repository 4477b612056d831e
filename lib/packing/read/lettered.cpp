#include "lettered.hpp"

#include <support/text.hpp>

namespace gavotte::packing {
namespace {

/// Whether the lines hold only letters, and it takes those to tell the pieces apart.
bool looks_lettered(TextLines lines) {
    bool has_mixed_rows = false, changes_letter = false;
    std::optional<std::string> above;  // the marks of the last line, unless it is empty
    for (const TextLine& line : lines) {
        const std::string marks = marks_in(line.text);
        if (!std::ranges::all_of(marks, is_alphanumeric) ||
            line.text.find_first_of(",;\t") != std::string::npos)
            return false;
        has_mixed_rows |= marks.size() > 1;
        changes_letter |= above && !marks.empty() && marks != *above;
        above = is_empty(line) ? std::nullopt : std::optional(marks);
    }
    const std::string order = marks_in(lines);
    // X and O may be a cell and a gap, and a few digits may be sizes.
    const bool is_unclear =
        std::ranges::is_permutation(order, std::string_view("XO"), {}, to_upper) ||
        (order.size() < 3 && std::ranges::any_of(order, is_digit));
    // Above pictures that are drawn with X or O, the other letters are names.
    const bool are_names = !has_mixed_rows && order.size() > 1 &&
                           std::string_view("xXoO").find(order[1]) != std::string_view::npos;
    return (has_mixed_rows || changes_letter) && !is_unclear && !are_names;
}

PieceSet cut_up(const Drawing& drawing, Grid grid) {
    const Grid own = drawing.grid_in(grid);
    const Shape points = drawing.on(own);
    PieceSet set{{}, grid};
    std::string order;
    std::vector<std::size_t> first_lines;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto& [at, letter, line] = drawing.cells[i];
        if (order.find(letter) == std::string::npos) {
            order += letter;
            set.pieces.push_back({{letter}, {}});
            first_lines.push_back(line);
        }
        set.pieces[order.find(letter)].shape.push_back(points[i]);
    }
    std::size_t single_cells = 0;
    for (std::size_t i = 0; i < order.size(); ++i) {
        Piece& piece = set.pieces[i];
        // A letter that stands alone, or several that stand once, are a name.
        const bool is_name =
            piece.shape.size() == 1 &&
            (++single_cells > 1 ||
             std::ranges::count(drawing.cells, first_lines[i], &Drawing::Cell::line) == 1);
        if (is_name || parts_of(piece.shape, Lattice::of(own)).size() > 1) return {};
        convert(piece, own, grid);
    }
    return set;
}

}  // namespace

// An empty line may part flat pieces, or layers.
PieceSet read_lettered(TextLines lines, std::optional<Grid> grid, Grid usual) {
    const std::vector<TextLine> solid = with_layers_stacked(lines);
    if (!looks_lettered(solid)) return {};
    std::vector<TextLine> flat = solid;
    for (TextLine& line : flat)
        if (line.text.empty()) line.text = ".";
    for (const TextLines picture : {TextLines(flat), TextLines(solid)}) {
        try {
            const Drawing drawing = drawing_of(picture);
            PieceSet set = cut_up(drawing, grid.value_or(drawing.shown_grid().value_or(usual)));
            if (!set.pieces.empty()) return set;
        } catch (const InputError&) {
            continue;  // it is no picture in that way
        }
    }
    return {};
}

}  // namespace gavotte::packing
