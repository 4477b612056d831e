// How a step's reason names things.
#pragma once

#include <support/concat.hpp>

#include "items.hpp"

namespace gavotte::sudoku::logic {

/// "r1c2 r1c5"
std::string cells_text(Cells cells, std::string_view joint = " ");
/// "5", or "2, 5 and 7"
std::string digits_text(Slots digits, std::string_view last_joint = " and ");
/// "box 3"
std::string house_text(int house);
/// "rows 2 and 7", for houses of one kind.
std::string houses_text(int first_of_kind, Slots numbers);
/// "r1c2=5", or "r1c2<>5"
std::string statement_text(int option, bool is_true);

}  // namespace gavotte::sudoku::logic
