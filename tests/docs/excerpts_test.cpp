#include <kit/test.hpp>

using namespace test;

BOOST_AUTO_TEST_CASE(the_tutorial_quotes_its_program_as_it_is) {
    const std::string tutorial = read_file(source_path("docs/tutorial.md"));
    const std::string program = read_file(source_path("examples/dancing_links.cpp"));
    constexpr std::string_view fence = "```cpp\n";
    int quoted = 0;
    for (std::size_t at = 0; (at = tutorial.find(fence, at)) != std::string::npos; ++quoted) {
        at += fence.size();
        BOOST_TEST(contains(program, tutorial.substr(at, tutorial.find("```", at) - at)));
    }
    BOOST_TEST(quoted > 0);
}
