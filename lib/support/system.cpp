#include <support/system.hpp>
#include <support/text.hpp>

#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <thread>

namespace gavotte {

namespace fs = std::filesystem;

// ---- Files

namespace {

/// The file that a path leads to, even if that does not exist yet.
fs::path target_of(fs::path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path);
    return fs::weakly_canonical(fs::absolute(path));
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
                         std::fflush(file) == 0 && ::fsync(::fileno(file)) == 0;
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
        ::fsync(folder);
        ::close(folder);
    }
}

FileLock::FileLock(const fs::path& path) : lock_path_(target_of(path).string() + ".gavotte-lock") {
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

// ---- Cores

namespace {

/// The start of a file, or nothing. A stream would take longer to set up than this takes to read.
std::string read_short_file(const fs::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return "";
    std::array<char, 4096> bytes{};
    const ssize_t size = ::read(descriptor, bytes.data(), bytes.size());
    ::close(descriptor);
    return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

/// A cgroup may use a quota of time in each period. Version 2 has both in one file.
std::optional<unsigned> cores_in_quota(const fs::path& cgroup, bool is_version_2) {
    const std::string text = is_version_2 ? read_short_file(cgroup / "cpu.max")
                                          : read_short_file(cgroup / "cpu.cfs_quota_us") +
                                                read_short_file(cgroup / "cpu.cfs_period_us");
    std::string_view rest = text;
    const auto quota = to_number<std::uint64_t>(pop_word(rest));
    const auto period = to_number<std::uint64_t>(pop_word(rest));
    if (!quota || !period || *period == 0) return std::nullopt;
    return static_cast<unsigned>((*quota + *period - 1) / *period);
}

unsigned cores_in_affinity_mask() {
#ifdef __linux__
    std::array<cpu_set_t, 8> mask{};  // one set holds only 1,024 cores
    if (::sched_getaffinity(0, sizeof mask, mask.data()) == 0)
        return CPU_COUNT_S(sizeof mask, mask.data());
#endif
    return std::thread::hardware_concurrency();
}

}  // namespace

std::optional<unsigned> cgroup_core_limit(const fs::path& root) {
    std::optional<unsigned> least;
    // Each line is NUMBER:CONTROLLERS:PATH. Version 2 has just one, with no controllers.
    const std::string lines = read_short_file(root / "proc/self/cgroup");
    for (std::string_view line : split_at(lines, "\n")) {
        line.remove_prefix(line.find(':') + 1);
        const std::string_view controllers = line.substr(0, line.find(':'));
        const std::vector<std::string_view> names = split_at(controllers, ",");
        if (!names.empty() && std::ranges::count(names, "cpu") == 0) continue;
        // The limits of all the cgroups above this one hold too.
        const fs::path top = root / "sys/fs/cgroup" / controllers;
        for (fs::path path = fs::path(line.substr(line.find(':') + 1)).relative_path();;
             path = path.parent_path()) {
            const std::optional<unsigned> cores = cores_in_quota(top / path, names.empty());
            if (cores && (!least || cores < least)) least = cores;
            if (path.empty()) break;
        }
    }
    return least;
}

unsigned usable_cores() {
    static const std::optional<unsigned> limit = cgroup_core_limit("/");
    const unsigned cores = cores_in_affinity_mask();
    return std::max(1U, std::min(cores, limit.value_or(cores)));
}

}  // namespace gavotte
