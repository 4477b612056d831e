// The readers of problems, for programs that also show the text of options. Not installed.
#pragma once

#include <gavotte/problem.hpp>
#include <support/lines.hpp>

namespace gavotte::text {

/// It is long, because all the items of a DLX problem stand on one line.
constexpr std::size_t longest_line = std::size_t{64} << 20;

/// It is called with each option's line, and whether the option holds a primary item.
using OnOption = std::function<void(const Line& line, bool can_be_chosen)>;

/// Both throw InputError.
Problem read_dlx(Lines& lines, const OnOption& on_option);
/// A row of 0s and 1s for each option, with or without a first line `ROWS COLUMNS`.
Problem read_matrix(Lines& lines, const OnOption& on_option);

}  // namespace gavotte::text
