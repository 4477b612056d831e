#include <sudoku/geometry.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <stdexcept>

namespace gavotte::sudoku {
namespace {

int side_of(std::string_view cells) {
    const auto side = static_cast<std::size_t>(std::sqrt(cells.size()));
    if (side * side == cells.size() && side >= 1 && side <= largest_side)
        return static_cast<int>(side);
    throw std::invalid_argument(
        concat("a grid has 81 cells, or another square up to 1296, not ", cells.size()));
}

/// Where Grid::rare_ has the flag that strikes this digit out of this cell.
std::size_t flag_place(int side, int row, int column, int digit) {
    if (std::min(row, column) < 0 || std::max(row, column) >= side || digit < 1 || digit > side)
        throw std::invalid_argument(concat("a grid of side ", side, " has no digit ", digit,
                                           " at row ", row, ", column ", column));
    return (side > 9 ? side * side : 0) + (row * side + column) * side + digit - 1;
}

}  // namespace

Grid::Grid(int side) : side_(static_cast<std::uint8_t>(side)) {
    if (side < 1 || side > largest_side)
        throw std::invalid_argument(concat("a grid's side is from 1 to 36, not ", side));
    if (side > 9) rare_.resize(size());
}

Grid::Grid(std::string_view cells) : Grid(side_of(cells)) {
    const std::string_view symbols = usual_symbols(side_);
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const std::size_t place = symbols.find(cells[cell]);
        if (place != std::string_view::npos)
            this->cells()[cell] = place + 1;
        else if (cells[cell] != '.' && cells[cell] != '0')
            throw std::invalid_argument(
                concat(cell_name(cell, side_), " is '", cells[cell], "', not a digit or '.'"));
    }
}

void Grid::strike_out(int row, int column, int digit) {
    const std::size_t place = flag_place(side_, row, column, digit);
    rare_.resize(flag_place(side_, side_ - 1, side_ - 1, side_) + 1);
    rare_[place] = 1;
}

bool Grid::is_struck_out(int row, int column, int digit) const {
    const std::size_t place = flag_place(side_, row, column, digit);
    return has_pencil_marks() && rare_[place] != 0;
}

std::string Grid::to_string() const {
    check_digits(*this);
    const std::string_view symbols = usual_symbols(side_);
    std::string text;
    for (const int digit : cells()) text += digit == 0 ? '.' : symbols[digit - 1];
    return text;
}

bool are_symbols(std::string_view text) {
    std::set<char> seen;
    return std::ranges::all_of(text, [&](char symbol) {
        return is_alphanumeric(symbol) && seen.insert(to_upper(symbol)).second;
    });
}

std::string spelled(int digit, std::string_view symbols) {
    return symbols.empty() ? std::to_string(digit) : std::string(1, symbols[digit - 1]);
}

void check_digits(const Grid& grid) {
    const std::span<const std::uint8_t> cells = grid.cells();
    std::uint8_t most = 0;
    const auto scan = [&](auto digits) {
        for (const std::uint8_t digit : digits) most = std::max(most, digit);
    };
    grid.side() == 9 ? scan(cells.first<81>()) : scan(cells);
    if (most <= grid.side()) return;
    const auto cell = static_cast<int>(std::ranges::find(cells, most) - cells.begin());
    throw std::invalid_argument(concat(cell_name(cell, grid.side()), " holds ", most,
                                       ", not a digit from 1 to ", grid.side(),
                                       " or 0 for a blank"));
}

void check_digits(const Grid& grid, const Board& board) {
    check_digits(grid);
    if (board.digits == board.side) return;
    for (int cell = 0; cell < board.area(); ++cell) {
        const bool is_gap = board.boxes[cell] == Board::gap;
        if (const int digit = grid.cells()[cell]; digit > (is_gap ? 0 : board.digits))
            throw std::invalid_argument(
                concat(cell_name(cell, board.side), " holds ", digit, ", but ",
                       is_gap ? "lies in a gap of the samurai" : "a samurai's digits end at 9"));
    }
}

}  // namespace gavotte::sudoku
