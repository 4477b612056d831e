// Numbers as people read them.
#pragma once

#include <string>

namespace gavotte {

/// With so many significant digits at most, as printf's %g writes it.
std::string with_digits(double number, int digits);
inline std::string three_digits(double number) { return with_digits(number, 3); }

/// "40 s", "12 min", "3.5 days"
std::string duration_text(double seconds);
/// "950", "12.3k", "4.1M"
std::string rounded_text(double number);

}  // namespace gavotte
