#include <gavotte/search.hpp>
#include <kit/test.hpp>
#include <support/poll.hpp>

#include <thread>

#include "problems.hpp"

using namespace gavotte;
using namespace test;

BOOST_AUTO_TEST_SUITE(polls)

BOOST_AUTO_TEST_CASE(the_callers_thread_can_stop_its_own_search) {
    for (const unsigned threads : {1, 3}) {
        std::stop_source enough;
        int runs = 0;
        const Poll poll([&, caller = std::this_thread::get_id()] {
            BOOST_CHECK(std::this_thread::get_id() == caller);
            if (++runs == 20) enough.request_stop();
        });
        const Total total = count(queens(40), {.threads = threads, .stop = enough.get_token()});
        BOOST_CHECK(total.outcome == Outcome::stopped);
    }
}

BOOST_AUTO_TEST_CASE(only_the_innermost_runs) {
    std::string runs;
    {
        const Poll outer([&] { runs += "outer "; });
        {
            const Poll inner([&] { runs += "inner "; });
            Poll::run();
        }
        Poll::run();
    }
    Poll::run();
    BOOST_TEST(runs == "inner outer ");
}

BOOST_AUTO_TEST_SUITE_END()
