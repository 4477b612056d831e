#pragma once

#include <support/refuse.hpp>

namespace gavotte::cli {

enum class Exit { answered = 0, no_solution = 1, bad_input = 2, stopped = 3 };

/// The worse of two exit statuses.
constexpr Exit worse(Exit a, Exit b) {
    if (a == Exit::bad_input || b == Exit::bad_input) return Exit::bad_input;
    return a > b ? a : b;
}

/// Ends the run with Exit::bad_input. Its message begins with the place, and is printed as it is.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Ends the run with Exit::bad_input, for a mistake that has no place in a file. The parts make the
/// message, which is printed after "gavotte: ".
template <class... Parts>
[[noreturn]] void refuse_usage(const Parts&... parts) {
    refuse<std::runtime_error>(parts...);
}

}  // namespace gavotte::cli
