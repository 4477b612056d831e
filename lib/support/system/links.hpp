#pragma once

#include <filesystem>

namespace gavotte {

/// The file that a path leads to, even if that does not exist yet.
inline std::filesystem::path target_of(std::filesystem::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && is_symlink(path, ignored); ++links)
        path = path.parent_path() / read_symlink(path);
    return weakly_canonical(absolute(path));
}

}  // namespace gavotte
