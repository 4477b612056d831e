// Cores and memory on Linux. No other file of the library or the program needs more than POSIX.
#include <support/system.hpp>
#include <support/text.hpp>

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <thread>

namespace gavotte {

namespace fs = std::filesystem;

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
    std::array<cpu_set_t, 8> mask{};  // one set holds only 1,024 cores
    if (::sched_getaffinity(0, sizeof mask, mask.data()) == 0)
        return CPU_COUNT_S(sizeof mask, mask.data());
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

void keep_freed_memory() {
#ifdef __GLIBC__
    ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
    ::mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

}  // namespace gavotte
