// Safe files on every POSIX system, Linux among them.
#include <support/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tuple>

#include "links.hpp"

namespace gavotte {

namespace fs = std::filesystem;

namespace {

bool sync_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
    // On macOS, fsync() leaves the bytes in the drive's cache.
    if (::fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
    return ::fsync(descriptor) == 0;
}

/// Writes a new file, with the permissions of `model` if that exists. Returns 0, or the reason for
/// a failure.
int write_to_disk(const fs::path& path, std::string_view text, const fs::path& model) {
    std::remove(path.c_str());
    std::FILE* const file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr) return errno;
    // Either may be forbidden, which is no reason to lose the text.
    if (struct stat old{}; ::stat(model.c_str(), &old) == 0) {
        std::ignore = ::fchown(::fileno(file), ::geteuid() == 0 ? old.st_uid : -1, old.st_gid);
        ::fchmod(::fileno(file), old.st_mode & 0777);
    }
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                         std::fflush(file) == 0 && sync_to_disk(::fileno(file));
    const int failure = written ? 0 : errno;
    return std::fclose(file) != 0 && written ? errno : failure;
}

bool is_deleted(int descriptor) {
    struct stat status {};
    return ::fstat(descriptor, &status) == 0 && status.st_nlink == 0;
}

}  // namespace

void replace_file(const fs::path& path, std::string_view text) {
    const fs::path target = target_of(path), draft = target.string() + ".gavotte-draft";
    int failure = write_to_disk(draft, text, target);
    if (failure == 0 && std::rename(draft.c_str(), target.c_str()) != 0) failure = errno;
    if (failure != 0) {
        std::remove(draft.c_str());
        throw std::system_error(failure, std::generic_category(), "cannot write " + path.string());
    }
    // The renaming survives a power cut only once the folder is synced too. Some file systems
    // cannot do that, so a failure is ignored.
    if (const int folder = ::open(target.parent_path().c_str(), O_RDONLY); folder >= 0) {
        sync_to_disk(folder);
        ::close(folder);
    }
}

FileLock::FileLock(const fs::path& path) : lock_path_(target_of(path) += ".gavotte-lock") {
    // The last holder may delete the lock's file just after it is opened here. Then it is made
    // anew.
    for (int tries = 0; tries < 3 && (tries == 0 || is_deleted(descriptor_)); ++tries) {
        if (descriptor_ >= 0) ::close(descriptor_);
        descriptor_ = ::open(lock_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor_ < 0 || ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            continue;
        ::close(descriptor_);
        throw std::system_error(EBUSY, std::generic_category(),
                                "another search is using " + path.string());
    }
}

FileLock::~FileLock() {
    if (descriptor_ < 0) return;
    std::remove(lock_path_.c_str());
    ::close(descriptor_);
}

}  // namespace gavotte
