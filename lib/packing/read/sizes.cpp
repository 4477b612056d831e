#include "sizes.hpp"

#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

namespace gavotte::packing {

bool is_board_size(std::string_view word) { return BoardSize::in(word).has_value(); }

std::optional<BoardSize> BoardSize::in(std::string_view word) {
    constexpr std::array<std::string_view, 5> forms{
        "", "hexagon:", "triangle:", "pyramid:", "tetrahedron:"};
    const std::string_view prefix = word.substr(0, word.find(':') + 1);
    const std::ptrdiff_t form = std::ranges::find(forms, prefix) - forms.begin();
    if (form == std::ssize(forms)) return std::nullopt;
    BoardSize size;
    size.word_ = word;
    size.form_ = static_cast<Form>(form);
    for (const std::string_view part : split_at(word.substr(prefix.size()), "xX×")) {
        if (!std::ranges::all_of(part, is_digit)) return std::nullopt;
        size.sides_.push_back(
            std::min<int>(to_number<int>(part).value_or(most_cells + 1), most_cells + 1));
    }
    std::vector<int>& sides = size.sides_;
    if (size.form_ != Form::box) return sides.size() == 1 ? std::optional(size) : std::nullopt;
    if (sides.size() < 2 || sides.size() > 3) return std::nullopt;
    sides.resize(3, 1);
    return size;
}

std::optional<Grid> BoardSize::grid() const {
    if (form_ == Form::pyramid) return Grid::sphere;
    if (form_ == Form::tetrahedron) return Grid::hexagonal_sphere;
    return std::nullopt;
}

Grid BoardSize::usual_grid() const {
    return grid().value_or(form_ == Form::hexagon ? Grid::hexagon : Grid::square);
}

// Each is cut from a parallelogram. Triangles stand on their base.
bool BoardSize::holds(Point cell, const Lattice& lattice) const {
    const auto [layer, row, column] = cell;
    const int side = sides_[0];
    const bool has_triangles = lattice.kinds.size() == 2;
    switch (form_) {
        case Form::box: break;
        case Form::hexagon:
            if (has_triangles) return column - 2 * row <= 2 * side && 2 * row - column < 2 * side;
            return std::max(row, column) < 2 * side - 1 &&
                   std::abs(row + column - 2 * (side - 1)) < side;
        case Form::triangle:
        case Form::tetrahedron:
            if (row + layer >= side) return false;
            return lattice.slant > 0 ? row + column >= side - 1
                                     : column <= (has_triangles ? 2 : 1) * row;
        case Form::pyramid: return layer + std::max(row, column) < side;
    }
    return true;
}

Board BoardSize::on(Grid grid) const {
    const Lattice& lattice = Lattice::of(grid);
    const std::string name = "the board " + in_quotes(word_);
    if (this->grid().value_or(grid) != grid || (form_ == Form::hexagon && lattice.slant == 0))
        refuse(name, " cannot be made of ", lattice.cells_name);
    const int side = sides_[0], kinds = static_cast<int>(lattice.kinds.size());
    Point box{this->grid() ? side : 1, side, kinds * side};
    if (form_ == Form::box) box = {sides_[2], side, kinds * sides_[1]};
    // A box of cubes that is one thick is laid flat.
    if (grid == Grid::square && box.layer > 1 && box.row == 1) box = {1, box.column, box.layer};
    if (grid == Grid::square && box.layer > 1 && box.column == 1) box = {1, box.row, box.layer};
    if (form_ == Form::hexagon) box = {1, 2 * side, 2 * kinds * side};

    // Every form fills at least a sixth of its box.
    const auto refuse_size = [&] {
        refuse<std::length_error>(name, " passes the limit of ", most_cells, " cells");
    };
    const double places = 1.0 * box.layer * box.row * box.column;
    if (places > (form_ == Form::box ? 1.0 : 6.0) * most_cells) refuse_size();
    if (places == 0) refuse(name, " has no cell");
    Board board{.cells = {}, .grid = grid};
    for (int layer = 0; layer < box.layer; ++layer)
        for (int row = 0; row < box.row; ++row)
            for (int column = 0; column < box.column; ++column)
                if (holds({layer, row, column}, lattice))
                    board.cells.push_back({layer, row, column});
    if (board.cells.size() > most_cells) refuse_size();
    return board;
}

}  // namespace gavotte::packing
