// The readers of problems, for programs that also show the text of options. Not installed.
#pragma once

#include <gavotte/problem.hpp>
#include <support/lines.hpp>

namespace gavotte::text {

/// It is long, because all the items of a DLX problem stand on one line.
constexpr std::size_t longest_line = std::size_t{64} << 20;

/// It is called with each option's line, and whether the option holds a primary item.
using OnOption = std::function<void(const Line& line, bool has_primary_item)>;

/// Each reads to the end of the lines, and throws InputError.
using Reader = Problem(Lines& lines, const OnOption& on_option);

/// Knuth's DLX text. Text that is not that is read in another format, if its first line tells
/// which.
Reader read_dlx;
/// A row of 0s and 1s for each option: on a line each, or in brackets.
Reader read_matrix;
/// Set partitioning as in the OR-Library.
Reader read_orlib;
/// Both of miniexact's formats: `< a b > a; b;` and `p xc 2 0`.
Reader read_miniexact;
/// The numbers of columns and of secondary ones, and then rows of 0s and 1s or of column numbers.
Reader read_dlx_cpp;

}  // namespace gavotte::text
