// All that the library needs of the operating system beyond the standard library.
#pragma once

#include <filesystem>
#include <string_view>

namespace gavotte {

/// Replaces a file atomically: even if the machine dies, the file has its old contents or the new.
/// Throws std::system_error, and leaves the old, if the new cannot be written.
void replace_file(const std::filesystem::path& path, std::string_view text);

/// While it lasts, no other search, in any process, can lock the same path. Throws
/// std::system_error if one has it already. On a file system with no locks, it does nothing.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    std::string lock_path_;
    int descriptor_;
};

}  // namespace gavotte
