#include <kit/test.hpp>
#include <support/system.hpp>

#include <unistd.h>

#include <fstream>

namespace fs = std::filesystem;

namespace {

/// The limit on a machine that has just these files, or 0.
unsigned limit_with(const std::vector<std::pair<std::string, std::string>>& files) {
    const fs::path root = fs::temp_directory_path() / ("gavotte-root-" + std::to_string(getpid()));
    for (const auto& [name, text] : files) {
        fs::create_directories((root / name).parent_path());
        std::ofstream(root / name) << text << '\n';
    }
    const std::optional<unsigned> limit = gavotte::cgroup_core_limit(root);
    fs::remove_all(root);
    return limit.value_or(0);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_least_quota_of_a_cgroup_and_those_above_it_limits_the_cores) {
    BOOST_TEST(limit_with({{"proc/self/cgroup", "0::/job/step"},
                           {"sys/fs/cgroup/job/step/cpu.max", "max 100000"},
                           {"sys/fs/cgroup/job/cpu.max", "750000 100000"},
                           {"sys/fs/cgroup/cpu.max", "1600000 100000"}}) == 8U);
    BOOST_TEST(limit_with({{"proc/self/cgroup", "5:cpuset:/a\n4:cpu,cpuacct:/docker/unseen"},
                           {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "200000"},
                           {"sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000"}}) == 2U);
    BOOST_TEST(limit_with({{"proc/self/cgroup", "4:cpu:/"},
                           {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1"},
                           {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000"}}) == 0U);
    BOOST_TEST(limit_with({}) == 0U);
}
