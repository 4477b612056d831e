// All that the library needs of the operating system beyond the standard library. The files in
// system/ define it for each system, and CMake picks among them.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace gavotte {

/// Replaces a file atomically: even if the machine dies, the file has its old contents or the new.
/// Except on Windows, it keeps its permissions, and a symbolic link is written through. Throws
/// std::system_error, and leaves the old contents, if the new cannot be written.
void replace_file(const std::filesystem::path& path, std::string_view text);

/// While it lasts, no other search, in any process, can lock the same file, even through a symbolic
/// link. Throws std::system_error if one has it already. On a file system with no locks, it does
/// nothing.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    std::filesystem::path lock_path_;
    int descriptor_ = -1;
};

/// The cores that this thread may use, which is at least 1. On Linux, its affinity mask and its
/// cgroups limit them.
unsigned usable_cores();

/// How many cores' worth of time this process's cgroups allow, rounded up, if they set a limit.
/// It reads proc/ and sys/ below `root`. It is defined only on Linux.
std::optional<unsigned> cgroup_core_limit(const std::filesystem::path& root);

/// Asks the allocator to keep some megabytes of freed memory for reuse. That affects the whole
/// process, so only a program may call it.
void keep_freed_memory();

}  // namespace gavotte
