#include <kit/test.hpp>
#include <support/system.hpp>

#include <unistd.h>

#include <system_error>

using namespace gavotte;
using namespace test;
namespace fs = std::filesystem;

namespace {

/// A new folder, with a name that no single Windows code page can spell.
struct Folder {
    Folder() { fs::create_directory(path); }
    ~Folder() { fs::remove_all(path); }

    std::ptrdiff_t file_count() const { return std::distance(fs::directory_iterator(path), {}); }

    fs::path path = fs::temp_directory_path() / u8"gavotte-é-数独-" += std::to_string(getpid());
    fs::path file = path / "saved";
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(files, Folder)

BOOST_AUTO_TEST_CASE(a_replaced_file_holds_just_the_new_bytes_and_no_draft_is_left) {
    replace_file(file, "the first text, which is longer");
    replace_file(file, "a\nb\r\n\x1a!");
    BOOST_TEST(read_file(file) == "a\nb\r\n\x1a!");
    BOOST_TEST(file_count() == 1);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_replaced_is_named_and_no_draft_is_left) {
    fs::create_directories(file / "inner");
    const std::string message = message_of<std::system_error>([&] { replace_file(file, "text"); });
    BOOST_TEST(contains(message, "cannot write"));
    BOOST_TEST(contains(message, "gavotte-é-数独-"));
    BOOST_TEST(file_count() == 1);
}

BOOST_AUTO_TEST_CASE(a_lock_has_one_holder_at_a_time_and_leaves_no_file) {
    for (int turn = 0; turn < 2; ++turn) {
        const FileLock lock(file);
        BOOST_TEST(contains(message_of<std::system_error>([&] { const FileLock second(file); }),
                            "another search is using"));
    }
    BOOST_TEST(file_count() == 0);
}

BOOST_AUTO_TEST_SUITE_END()
