// Rules of docs/architecture.md whose breach would show only rarely, and on another system.
#include <kit/test.hpp>

#include <set>

using namespace test;

// MinGW crashes now and then on a thread_local with a destructor. These two files hold only
// pointers there.
BOOST_AUTO_TEST_CASE(only_two_files_have_a_thread_local) {
    std::set<std::string> found;
    for (const char* folder : {"lib", "apps"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path(folder)))
            if (entry.is_regular_file() &&
                read_file(entry).find("thread_local ") != std::string::npos)
                found.insert(entry.path().filename().string());
    const std::set<std::string> allowed{"per_thread.hpp", "poll.hpp"};
    BOOST_TEST(found == allowed, boost::test_tools::per_element());
}
