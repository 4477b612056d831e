#include "table.hpp"

#include <algorithm>
#include <iomanip>
#include <locale>
#include <ostream>
#include <sstream>

namespace bench {
namespace {

using Widths = std::vector<std::size_t>;

Widths column_widths(const Table& table) {
    Widths widths;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        std::size_t width = table.header[column].size();
        for (const Row& row : table.rows) width = std::max(width, row.at(column).size());
        widths.push_back(width);
    }
    return widths;
}

void write_row(std::ostream& out, const Row& row, const Widths& widths) {
    for (std::size_t column = 0; column < widths.size(); ++column)
        out << "| " << (column == 0 ? std::left : std::right)
            << std::setw(static_cast<int>(widths[column])) << row[column] << ' ';
    out << "|\n";
}

void write_rule(std::ostream& out, const Widths& widths) {
    for (std::size_t column = 0; column < widths.size(); ++column)
        out << '|' << std::string(widths[column] + 1, '-') << (column == 0 ? '-' : ':');
    out << "|\n";
}

struct Thousands : std::numpunct<char> {
    std::string do_grouping() const override { return "\3"; }
};

}  // namespace

std::ostream& operator<<(std::ostream& out, const Table& table) {
    const Widths widths = column_widths(table);
    write_row(out, table.header, widths);
    write_rule(out, widths);
    for (const Row& row : table.rows) write_row(out, row, widths);
    return out;
}

std::string figure(double value, int decimals) {
    std::ostringstream text;
    text.imbue(std::locale(std::locale::classic(), new Thousands));  // The locale owns the facet.
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

}  // namespace bench
