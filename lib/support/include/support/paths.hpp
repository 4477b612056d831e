// All text here is UTF-8. On Windows, a path's own conversions from and to std::string take it to
// be something else, so these must be used instead.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gavotte {

inline std::filesystem::path to_path(std::string_view text) {
#ifdef _WIN32
    return std::u8string(text.begin(), text.end());
#else
    return text;
#endif
}

inline std::string path_text(const std::filesystem::path& path) {
#ifdef _WIN32
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
#else
    return path.string();
#endif
}

}  // namespace gavotte
