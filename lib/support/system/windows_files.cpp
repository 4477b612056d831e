// Safe files on Windows.
#include <support/paths.hpp>
#include <support/system.hpp>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "links.hpp"

namespace gavotte {

namespace fs = std::filesystem;

namespace {

/// Writes a new file. Returns 0, or the reason for a failure.
int write_to_disk(const fs::path& path, std::string_view text) {
    std::FILE* const file = ::_wfopen(path.c_str(), L"wb");
    if (file == nullptr) return errno;
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                         std::fflush(file) == 0 && ::_commit(::_fileno(file)) == 0;
    const int failure = written ? 0 : errno;
    return std::fclose(file) != 0 && written ? errno : failure;
}

/// Windows does not replace a file that is open. A virus scanner opens each new file for a moment,
/// so this tries for a while.
bool move_over(const fs::path& from, const fs::path& to) {
    constexpr DWORD manner = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (DWORD milliseconds = 1; ::MoveFileExW(from.c_str(), to.c_str(), manner) == 0;
         milliseconds *= 2) {
        if (milliseconds > 500) return false;
        ::Sleep(milliseconds);
    }
    return true;
}

}  // namespace

void replace_file(const fs::path& path, std::string_view text) {
    const fs::path target = target_of(path), draft = fs::path(target) += ".gavotte-draft";
    int failure = write_to_disk(draft, text);
    if (failure == 0 && !move_over(draft, target)) failure = EACCES;
    if (failure == 0) return;
    ::_wremove(draft.c_str());
    throw std::system_error(failure, std::generic_category(), "cannot write " + path_text(path));
}

// The lock is a file that is open with no sharing. Windows deletes it when it is closed, even if
// the process is killed.
FileLock::FileLock(const fs::path& path) : lock_path_(target_of(path) += ".gavotte-lock") {
    descriptor_ = ::_wsopen(lock_path_.c_str(), _O_RDWR | _O_CREAT | _O_TEMPORARY | _O_NOINHERIT,
                            _SH_DENYRW, _S_IREAD | _S_IWRITE);
    if (descriptor_ < 0 && ::GetLastError() == ERROR_SHARING_VIOLATION)
        throw std::system_error(EBUSY, std::generic_category(),
                                "another search is using " + path_text(path));
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) ::_close(descriptor_);
}

}  // namespace gavotte
