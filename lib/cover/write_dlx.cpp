#include <gavotte/dlx.hpp>
#include <support/concat.hpp>

#include <ostream>
#include <stdexcept>

#include "matrix.hpp"

namespace gavotte {
namespace {

using detail::Index;
using detail::Matrix;

void check_writable(const Matrix& matrix) {
    for (const Matrix::Column& item : matrix.items)
        if (item.name.empty() || item.name.find_first_of(":| \t\n\v\f\r") != std::string::npos)
            throw std::invalid_argument(concat("DLX text cannot name an item '", item.name, "'"));
    if (std::ranges::none_of(matrix.items, &Matrix::Column::primary))
        throw std::invalid_argument("DLX text needs a primary item");
    for (Index option = 0; option < matrix.option_count(); ++option)
        if (matrix.row(option).empty())
            throw std::invalid_argument(concat("DLX text cannot hold the empty option ", option));
}

std::string item_line(const Matrix& matrix) {
    std::string primary;
    std::string secondary;
    for (const Matrix::Column& item : matrix.items)
        (item.primary ? primary : secondary) += ' ' + item.name;
    return primary.substr(1) + (secondary.empty() ? "" : " |") + secondary;
}

}  // namespace

void write_dlx(std::ostream& out, const Problem& problem) {
    const Matrix& matrix = Matrix::of(problem);
    check_writable(matrix);
    out << item_line(matrix) << '\n';
    for (Index option = 0; option < matrix.option_count(); ++option) {
        std::string line;
        for (const Index item : matrix.row(option)) line += matrix.items[item].name + ' ';
        line.back() = '\n';
        out << line;
    }
}

}  // namespace gavotte
