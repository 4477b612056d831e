#include <cover/option_text.hpp>
#include <gavotte/dlx.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <ostream>
#include <stdexcept>

#include "model/matrix.hpp"

namespace gavotte {
namespace {

using detail::Index;
using detail::Matrix;

void check_writable(const Matrix& matrix) {
    const auto has_space = [](std::string_view text) {
        return std::ranges::any_of(text, is_space);
    };
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const std::string& name = matrix.item_names[item];
        if (name.empty() || has_space(name) || name.find_first_of(":|") != std::string::npos)
            throw std::invalid_argument("DLX text cannot name an item " + in_quotes(name));
    }
    for (Index colour = 0; colour < matrix.colours.size(); ++colour)
        if (has_space(matrix.suffix(colour)))
            throw std::invalid_argument("DLX text cannot name a colour " +
                                        in_quotes(matrix.suffix(colour).substr(1)));
    if (std::ranges::none_of(matrix.items, &Matrix::Column::primary))
        throw std::invalid_argument("DLX text needs a primary item");
}

/// An empty option would be an empty line, and lose its number. So it gets a spare secondary item.
std::string spare_item(const Matrix& matrix) {
    if (std::ranges::adjacent_find(matrix.row_start) == matrix.row_start.end()) return "";
    std::string name = "unused";
    while (matrix.item_names.find(name) != detail::none) name += '_';
    return ' ' + name;
}

std::string bounds_of(const Matrix::Column& item) {
    if (!item.primary || item.ordinary()) return "";
    return item.least == item.most ? concat(item.most, '|')
                                   : concat(item.least, ':', item.most, '|');
}

std::string item_line(const Matrix& matrix, const std::string& spare) {
    std::string primary;
    std::string secondary;
    for (Index i = 0; i < matrix.item_count(); ++i)
        (matrix.items[i].primary ? primary : secondary) +=
            concat(' ', bounds_of(matrix.items[i]), matrix.item_names[i]);
    secondary += spare;
    return primary.substr(1) + (secondary.empty() ? "" : " |") + secondary;
}

std::string option_line(const Matrix& matrix, Index option, const std::string& spare) {
    std::string line = matrix.row(option).empty() ? spare : "";
    for (const auto [item, colour] : matrix.row(option))
        line += concat(' ', matrix.item_names[item], matrix.suffix(colour));
    if (matrix.costs[option] != 0) line += concat(" |", matrix.costs[option]);
    return line.substr(1);
}

}  // namespace

std::string option_text(const Problem& problem, Option option) {
    const Matrix& matrix = Matrix::of(problem);
    return option_line(matrix, matrix.checked(option), " ");
}

void write_dlx(std::ostream& out, const Problem& problem) {
    const Matrix& matrix = Matrix::of(problem);
    check_writable(matrix);
    const std::string spare = spare_item(matrix);
    out << item_line(matrix, spare) << '\n';
    for (Index option = 0; option < matrix.option_count(); ++option)
        out << option_line(matrix, option, spare) << '\n';
}

}  // namespace gavotte
