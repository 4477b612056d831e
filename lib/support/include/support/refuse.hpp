#pragma once

#include <support/concat.hpp>

#include <stdexcept>

namespace gavotte {

/// Throws an error whose message is the parts, joined as by concat().
template <class Error = std::invalid_argument, class... Parts>
[[noreturn]] void refuse(const Parts&... parts) {
    throw Error(concat(parts...));
}

}  // namespace gavotte
