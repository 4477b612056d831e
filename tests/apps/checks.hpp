#pragma once

#include <kit/test.hpp>

#include "program.hpp"

namespace test {

/// A sanitizer needs memory and files of its own, and dies under `ulimit` before the program
/// starts.
inline boost::test_tools::assertion_result can_be_limited(boost::unit_test::test_unit_id) {
    return !Program::is_sanitized();
}

/// It printed just this, and ended well.
inline void check_answer(const Ended& ended, std::string_view expected) {
    BOOST_TEST((ended.out == expected && ended.err.empty() && ended.exit == 0),
               "it exited with " << ended.exit << " after\n"
                                 << ended.out << ended.err << "instead of\n"
                                 << expected);
}

/// It printed nothing, and gave this cause.
inline void check_refused(const Words& arguments, std::string_view cause,
                          std::string_view input = "") {
    const Ended ended = run(arguments, input);
    BOOST_TEST_INFO_SCOPE(cause);
    BOOST_TEST(contains(ended.err, cause));
    BOOST_TEST(ended.out == "");
    BOOST_TEST(ended.exit == 2);
}

inline Ended solve(Words options, std::string_view input) {
    options.insert(options.begin(), "solve");
    return run(options, input);
}

}  // namespace test
