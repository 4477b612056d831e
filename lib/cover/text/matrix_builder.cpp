#include "matrix_builder.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>
#include <support/text.hpp>

#include <utility>

namespace gavotte::text {

std::string_view bits_in(std::string_view field) {
    if (std::ranges::all_of(field, [](char c) { return c == '0' || c == '1'; })) return field;
    if (whole_number_in(field) == 0 || is_same_word(field, "false")) return "0";
    return whole_number_in(field) == 1 || is_same_word(field, "true") ? "1" : "";
}

void MatrixBuilder::Row::add(std::string_view field, std::size_t line) {
    const std::string_view bits = bits_in(field);
    if (field.empty()) throw InputError(line, "a field is empty; write 0 there");
    if (bits.empty())
        throw InputError(line, concat("column ", columns + 1, " is ", in_quotes(field),
                                      "; a matrix holds only 0 and 1"));
    if (columns + bits.size() > most_items)
        throw InputError(line, concat("the matrix passes the limit of ", most_items, " columns"));
    for (const char bit : bits) {
        if (bit == '1') ones.push_back({columns});
        ++columns;
    }
}

void MatrixBuilder::set_header(std::size_t first, std::optional<std::size_t> second,
                               std::size_t line) {
    rows_ = first;
    columns_ = second;
    header_line_ = line;
}

void MatrixBuilder::add(const Row& row, const Line& line) {
    if (is_empty()) add_columns(row.columns, line.number);
    if (row.columns != problem_.item_count())
        throw InputError(
            line.number,
            concat("the row has ", counted(row.columns, "column"), ", but ",
                   columns_ ? "the header says " : "the first has ", problem_.item_count()));
    try {
        problem_.add_option(row.ones);
    } catch (const std::length_error& error) {
        throw InputError(line.number, error.what());
    }
    on_option_(line, !row.ones.empty());
}

void MatrixBuilder::add_columns(std::size_t columns, std::size_t line) {
    if (rows_ == columns && columns_.value_or(0) == 0)
        columns_ = std::exchange(rows_, std::nullopt);
    if (columns_ && columns_ != columns)
        throw InputError(
            line,
            concat("the row has ", counted(columns, "column"), ", but the header says ", *columns_,
                   rows_ == columns ? "; it is read as ROWS COLUMNS, so if it is dlx-cpp's COLUMNS "
                                      "SECONDARY, use --from dlx-cpp"
                                    : ""));
    while (problem_.item_count() < columns)
        problem_.add_item(concat('c', problem_.item_count() + 1));
}

Problem MatrixBuilder::finish() const {
    const std::size_t rows = problem_.option_count();
    if (rows == 0) throw InputError(1, "there is no row of 0s and 1s");
    if (rows_ && rows_ != rows)
        throw InputError(header_line_, concat("the header says ", counted(*rows_, "row"),
                                              ", but there are ", rows));
    return problem_;
}

}  // namespace gavotte::text
