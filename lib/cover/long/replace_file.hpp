#pragma once

#include <filesystem>
#include <string_view>

namespace gavotte::detail {

/// Whenever the program or the machine dies, the file has either its old contents or the new.
/// Throws std::system_error, and leaves the old, if the new cannot be written.
void replace_file(const std::filesystem::path& path, std::string_view text);

}  // namespace gavotte::detail
