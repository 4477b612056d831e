#include <sudoku/geometry.hpp>
#include <sudoku/named_rules.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

namespace gavotte::sudoku {

std::string cell_name(int cell, int side) { return cell_name({cell / side, cell % side}); }
std::string cell_name(Clue::Cell cell) { return concat('r', cell.row + 1, 'c', cell.column + 1); }

std::optional<Clue::Cell> to_cell(std::string_view name) {
    const std::size_t middle = name.find_first_of("cC");
    if (middle == std::string_view::npos || to_upper(name[0]) != 'R') return std::nullopt;
    const auto row = to_number<std::uint8_t>(name.substr(1, middle - 1));
    const auto column = to_number<std::uint8_t>(name.substr(middle + 1));
    if (!row || !column) return std::nullopt;
    return Clue::Cell{*row - 1, *column - 1};
}

std::vector<Clue::Cell> cells_from(Clue::Cell first, Clue::Cell last) {
    const int down = last.row - first.row, right = last.column - first.column;
    if (down != 0 && right != 0 && std::abs(down) != std::abs(right)) return {};
    std::vector<Clue::Cell> cells{first};
    while (cells.back() != last)
        cells.push_back({cells.back().row + std::clamp(down, -1, 1),
                         cells.back().column + std::clamp(right, -1, 1)});
    return cells;
}

}  // namespace gavotte::sudoku
