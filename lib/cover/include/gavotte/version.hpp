// The release that these headers belong to. The build reads its version from here.
#pragma once

#include <string_view>

#define GAVOTTE_VERSION_MAJOR 1
#define GAVOTTE_VERSION_MINOR 1
#define GAVOTTE_VERSION_PATCH 0

namespace gavotte {

/// The release of the library that the program is linked with, such as "1.1.0".
std::string_view version();

}  // namespace gavotte
