// The two one-line forms of a 9×9 killer:   G<<L<K<L<^G>^>^E^^...   3x3::k:6144:6144:6401:...
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include "read/cells.hpp"
#include "variants.hpp"

namespace gavotte::sudoku {
namespace {

constexpr std::string_view pointers = "`^'< >,v.";  // as they lie round a cell
constexpr std::string_view totals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

bool is_long_form(std::string_view text) {
    return text.starts_with("3x3::k:") || text.starts_with("3x3:d:k:");
}

/// Follows the pointers to the cell that has the cage's total.
int head_of(int start, std::string_view text) {
    for (int cell = start, steps = 0; steps < 81; ++steps) {
        if (totals.find(text[cell]) != std::string_view::npos) return cell;
        const std::size_t way = pointers.find(text[cell]);
        if (way == std::string_view::npos)
            refuse(cell_name(cell, 9), " of the killer string is ", in_quotes(text.substr(cell, 1)),
                   ", which is neither a sum nor a pointer");
        const int row = cell / 9 + static_cast<int>(way / 3) - 1,
                  column = cell % 9 + static_cast<int>(way % 3) - 1;
        if (std::min(row, column) < 0 || std::max(row, column) > 8)
            refuse(cell_name(cell, 9), " of the killer string points out of the grid");
        cell = 9 * row + column;
    }
    refuse("the pointers from ", cell_name(start, 9), " of the killer string go round in a circle");
}

/// By their first cells. A cage is known by a number, and its total.
using Cages = std::map<std::pair<int, int>, std::vector<Clue::Cell>>;

void add_cages(const Cages& cages, Variant& puzzle) {
    std::map<Clue::Cell, Cages::const_iterator> in_order;
    for (auto cage = cages.begin(); cage != cages.end(); ++cage) in_order[cage->second[0]] = cage;
    for (const auto& [first, cage] : in_order) {
        const int total = cage->first.second;
        puzzle.add("cage", total == 0 ? std::vector<int>() : std::vector{total}, cage->second);
    }
}

Variant read_short_form(std::string_view text) {
    if (text.size() != 81) refuse(wrong_count("the killer string", text.size(), "character", 81));
    Cages cages;
    for (int cell = 0; cell < 81; ++cell) {
        const int head = head_of(cell, text);
        cages[{head, static_cast<int>(totals.find(text[head]))}].push_back({cell / 9, cell % 9});
    }
    Variant puzzle;
    add_cages(cages, puzzle);
    return puzzle;
}

Variant read_long_form(std::string_view text) {
    const Fields numbers = split_at(text.substr(text.find("k:") + 2), ":");
    if (numbers.size() != 81)
        refuse(wrong_count("the killer string", numbers.size(), "number", 81));
    Cages cages;
    std::map<int, int> total_by_number;
    for (int cell = 0; cell < 81; ++cell) {
        const int code = number_in(numbers[cell], cell_name(cell, 9) + " of the killer string");
        const int number = code % 256, total = code / 256;
        if (code >= 0 && total == 0) continue;
        if (code < 0 || total_by_number.try_emplace(number, total).first->second != total)
            refuse(cell_name(cell, 9), " of the killer string gives cage ", number,
                   " a wrong or second sum");
        cages[{number, total}].push_back({cell / 9, cell % 9});
    }
    Variant puzzle;
    puzzle.rules.diagonal = text[4] == 'd';
    add_cages(cages, puzzle);
    return puzzle;
}

}  // namespace

// No other layout has so many pointers and sums together. The length may be a little off.
bool is_killer_string(std::string_view text) {
    if (is_long_form(text)) return true;
    if (text.size() < 72 || text.size() > 90 ||
        text.find_first_of(" \t/\"=") != std::string_view::npos)
        return false;
    const auto is_arrow = [](char mark) {
        return mark == '<' || mark == '>' || mark == '^' || mark == 'v' || mark == '`';
    };
    return std::ranges::count_if(text, is_arrow) >= 9 &&
           text.find_first_of("<>^") != std::string_view::npos &&
           std::ranges::any_of(text, is_alphanumeric);
}

Variant read_killer_string(std::string_view text) {
    return is_long_form(text) ? read_long_form(text) : read_short_form(text);
}

}  // namespace gavotte::sudoku
