#include <support/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace gavotte {
namespace {

/// Returns 0, or the reason for a failure.
int write_to_disk(const std::filesystem::path& path, std::string_view text) {
    std::FILE* const file = std::fopen(path.c_str(), "wb");
    if (file == nullptr) return errno;
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size() &&
                         std::fflush(file) == 0 && ::fsync(::fileno(file)) == 0;
    const int failure = written ? 0 : errno;
    return std::fclose(file) != 0 && written ? errno : failure;
}

}  // namespace

void replace_file(const std::filesystem::path& path, std::string_view text) {
    const std::filesystem::path target =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    const std::filesystem::path draft = target.string() + ".gavotte-draft";
    int failure = write_to_disk(draft, text);
    if (failure == 0 && std::rename(draft.c_str(), target.c_str()) != 0) failure = errno;
    if (failure != 0) {
        std::remove(draft.c_str());
        throw std::system_error(failure, std::generic_category(), "cannot write " + path.string());
    }
    // The renaming survives a power cut only once the folder is synced too. Some file systems
    // cannot do that, so a failure is ignored.
    if (const int folder = ::open(target.parent_path().c_str(), O_RDONLY); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
}

FileLock::FileLock(const std::filesystem::path& path)
    : lock_path_(path.string() + ".gavotte-lock"),
      descriptor_(::open(lock_path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0 || ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return;
    ::close(descriptor_);
    throw std::system_error(EBUSY, std::generic_category(),
                            "another search is using " + path.string());
}

FileLock::~FileLock() {
    if (descriptor_ < 0) return;
    std::remove(lock_path_.c_str());
    ::close(descriptor_);
}

}  // namespace gavotte
