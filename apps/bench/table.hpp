#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace bench {

using Row = std::vector<std::string>;

/// Rows of equal length: a label, then figures.
struct Table {
    Row header;
    std::vector<Row> rows = {};
};

/// Writes Markdown, padded so that it also reads well in a terminal.
std::ostream& operator<<(std::ostream& out, const Table& table);

/// A number with its thousands marked: figure(12345.67, 1) is "12,345.7".
std::string figure(double value, int decimals = 0);

}  // namespace bench
