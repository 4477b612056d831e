// What every test file includes.
#pragma once

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

/// Marks a case that reads shared_path():   BOOST_AUTO_TEST_CASE(name, NEEDS_SHARED_DATA)
#define NEEDS_SHARED_DATA \
    *boost::unit_test::label("shared_data") * boost::unit_test::precondition(test::has_shared_data)

/// Marks a case that takes seconds, and so minutes under a sanitizer or an emulator. It is skipped
/// if GAVOTTE_SKIP_SLOW_TESTS is set.
#define SLOW *boost::unit_test::precondition(test::has_time)

namespace test {

boost::test_tools::assertion_result has_time(boost::unit_test::test_unit_id);

/// A file of this repository.
std::filesystem::path source_path(std::string_view name);

/// A file of the public collections, which lie in ../shared and are not ours to ship.
std::filesystem::path shared_path(std::string_view name);
boost::test_tools::assertion_result has_shared_data(boost::unit_test::test_unit_id);

std::string read_file(const std::filesystem::path& path);
std::vector<std::string> lines_of(std::string_view text);
std::string repeated(std::string_view text, std::size_t times);

/// For BOOST_TEST, which then shows the text if the part is missing.
boost::test_tools::assertion_result contains(std::string_view text, std::string_view part);

/// How many threads are started while `action` runs.
unsigned threads_started_by(const std::function<void()>& action);

/// What `action` throws as an `Error`, or "nothing was thrown".
template <class Error = std::invalid_argument>
std::string message_of(const auto& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "nothing was thrown";
}

}  // namespace test
