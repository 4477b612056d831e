// What spreadsheets and other programs put in a table besides plain values.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace gavotte {

/// Whether the text starts with an error such as #DIV/0! or #N/A, which is a field and no comment.
bool starts_with_cell_error(std::string_view text);

/// The small whole number that a floating-point field stands for: "5.", "5.0" or "5.000e+00".
std::optional<int> whole_number_in(std::string_view field);

/// How many of the fields, from the first, count rows or columns: from 0, from 1, or from A. They
/// may have the same text round them, as "Row 1" and "Row 2" do.
std::size_t labels_at_start(std::span<const std::string_view> fields);
inline bool are_labels(std::span<const std::string_view> fields) {
    return !fields.empty() && labels_at_start(fields) == fields.size();
}

}  // namespace gavotte
