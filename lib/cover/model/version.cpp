#include <gavotte/version.hpp>
#include <support/concat.hpp>

namespace gavotte {

std::string_view version() {
    static const std::string text =
        concat(GAVOTTE_VERSION_MAJOR, '.', GAVOTTE_VERSION_MINOR, '.', GAVOTTE_VERSION_PATCH);
    return text;
}

}  // namespace gavotte
