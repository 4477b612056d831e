#include <gavotte/dlx.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <ostream>
#include <stdexcept>

#include "matrix.hpp"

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
    for (Index option = 0; option < matrix.option_count(); ++option)
        if (matrix.row(option).empty())
            throw std::invalid_argument(concat("DLX text cannot hold the empty option ", option));
}

std::string bounds_of(const Matrix::Column& item) {
    if (!item.primary || item.ordinary()) return "";
    return item.least == item.most ? concat(item.most, '|')
                                   : concat(item.least, ':', item.most, '|');
}

std::string item_line(const Matrix& matrix) {
    std::string primary;
    std::string secondary;
    for (Index i = 0; i < matrix.item_count(); ++i)
        (matrix.items[i].primary ? primary : secondary) +=
            concat(' ', bounds_of(matrix.items[i]), matrix.item_names[i]);
    return primary.substr(1) + (secondary.empty() ? "" : " |") + secondary;
}

std::string option_line(const Matrix& matrix, Index option) {
    std::string line;
    for (const auto [item, colour] : matrix.row(option))
        line += concat(' ', matrix.item_names[item], matrix.suffix(colour));
    if (matrix.costs[option] != 0) line += concat(" |", matrix.costs[option]);
    return line.substr(1);
}

}  // namespace

void write_dlx(std::ostream& out, const Problem& problem) {
    const Matrix& matrix = Matrix::of(problem);
    check_writable(matrix);
    out << item_line(matrix) << '\n';
    for (Index option = 0; option < matrix.option_count(); ++option)
        out << option_line(matrix, option) << '\n';
}

}  // namespace gavotte
