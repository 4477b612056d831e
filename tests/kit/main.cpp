#ifdef GAVOTTE_HEADER_ONLY_BOOST
#define BOOST_TEST_ALTERNATIVE_INIT_API
#define BOOST_TEST_NO_MAIN
#include <boost/test/included/unit_test.hpp>
#endif

#include <gavotte/simd.hpp>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "test.hpp"

namespace test {

std::filesystem::path source_path(std::string_view name) {
    return std::filesystem::path(GAVOTTE_SOURCE_DIR) / name;
}

std::filesystem::path shared_path(std::string_view name) { return source_path("../shared") / name; }

boost::test_tools::assertion_result has_shared_data(boost::unit_test::test_unit_id) {
    boost::test_tools::assertion_result result(std::filesystem::exists(shared_path("data")));
    result.message() << "there is no " << shared_path("data");
    return result;
}

boost::test_tools::assertion_result has_time(boost::unit_test::test_unit_id) {
    boost::test_tools::assertion_result result(std::getenv("GAVOTTE_SKIP_SLOW_TESTS") == nullptr);
    result.message() << "GAVOTTE_SKIP_SLOW_TESTS is set";
    return result;
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

std::vector<std::string> lines_of(std::string_view text) {
    std::istringstream in{std::string(text)};
    std::vector<std::string> lines;
    for (std::string line; std::getline(in, line);) lines.push_back(line);
    return lines;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string whole;
    while (times-- > 0) whole += text;
    return whole;
}

boost::test_tools::assertion_result contains(std::string_view text, std::string_view part) {
    boost::test_tools::assertion_result result(text.find(part) != std::string_view::npos);
    if (!result) result.message() << '"' << part << "\" is not in:\n" << text;
    return result;
}

namespace {

std::optional<std::string> reason_to_skip(std::span<char*> words) {
    try {
        gavotte::instruction_set();
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    for (const std::string_view word : words)
        if (word == "--run_test=@shared_data" && !has_shared_data({}))
            return "there is no " + shared_path("data").string();
    return std::nullopt;
}

}  // namespace
}  // namespace test

int main(int argc, char** argv) {
    constexpr int skipped = 77;  // as CTest is told
    if (const auto reason = test::reason_to_skip({argv, argv + argc})) {
        std::cout << "skipped: " << *reason << '\n';
        return skipped;
    }
    return boost::unit_test::unit_test_main([] { return true; }, argc, argv);
}
