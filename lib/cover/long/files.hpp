#pragma once

#include <filesystem>
#include <string_view>

namespace gavotte::detail {

/// Whenever the program or the machine dies, the file has either its old contents or the new.
/// Throws std::system_error, and leaves the old, if the new cannot be written.
void replace_file(const std::filesystem::path& path, std::string_view text);

/// Keeps other searches from a file while it lasts, where the file system has locks. Throws
/// std::system_error if one has it already.
class FileClaim {
public:
    explicit FileClaim(const std::filesystem::path& path);
    FileClaim(const FileClaim&) = delete;
    FileClaim& operator=(const FileClaim&) = delete;
    ~FileClaim();

private:
    std::string lock_path_;
    int descriptor_;
};

}  // namespace gavotte::detail
