#pragma once

#include <gavotte/problem.hpp>

namespace gavotte {

/// The line that write_dlx() gives the option, if that has any items.
std::string option_text(const Problem& problem, Option option);

}  // namespace gavotte
