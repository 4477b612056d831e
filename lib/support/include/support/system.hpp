// All that the library needs of the operating system beyond the standard library.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace gavotte {

/// Replaces a file atomically: even if the machine dies, the file has its old contents or the new.
/// It keeps its permissions, and a symbolic link is written through. Throws std::system_error, and
/// leaves the old contents, if the new cannot be written.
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
    std::string lock_path_;
    int descriptor_ = -1;
};

/// The cores that this thread may use, within its affinity mask and its cgroups' limits. It is at
/// least 1.
unsigned usable_cores();

/// How many cores' worth of time this process's cgroups allow, rounded up, if they set a limit.
/// It reads proc/ and sys/ below `root`.
std::optional<unsigned> cgroup_core_limit(const std::filesystem::path& root);

}  // namespace gavotte
