#include <gavotte/search.hpp>
#include <kit/test.hpp>

#include <thread>

#include "problems.hpp"

using namespace gavotte;
using namespace test;

BOOST_AUTO_TEST_SUITE(progress)

BOOST_AUTO_TEST_CASE(is_told_on_the_callers_thread_and_only_grows) {
    for (const unsigned threads : {1, 3}) {
        BOOST_TEST_INFO_SCOPE(threads << " threads");
        std::vector<Total> told;
        std::stop_source enough;
        const auto note = [&, caller = std::this_thread::get_id()](const Total& so_far) {
            BOOST_CHECK(std::this_thread::get_id() == caller && !so_far.complete);
            told.push_back(so_far);
            if (told.size() >= 3 && so_far.solutions > 0) enough.request_stop();
        };
        Total total;
        const unsigned started = threads_started_by([&] {
            total = count(queens(24),
                          {.threads = threads, .stop = enough.get_token(), .on_progress = note});
        });
        BOOST_TEST((started > 0) == (threads > 1));
        BOOST_CHECK(total.outcome == Outcome::stopped);
        told.push_back(total);
        BOOST_TEST(std::ranges::is_sorted(told, {}, &Total::solutions));
        BOOST_TEST(std::ranges::is_sorted(told, {}, &Total::nodes));
    }
}

BOOST_AUTO_TEST_CASE(is_told_no_more_than_ten_times_a_second) {
    using Clock = std::chrono::steady_clock;
    std::vector<Clock::time_point> times;
    std::stop_source enough;
    const auto note = [&](const Total&) {
        times.push_back(Clock::now());
        if (times.size() == 2) enough.request_stop();
    };
    for (Search search = solutions(queens(30), {.stop = enough.get_token(), .on_progress = note});
         search.next();)
        continue;
    BOOST_CHECK(times.at(1) - times.at(0) >= std::chrono::milliseconds(100));
}

BOOST_AUTO_TEST_CASE(what_it_throws_ends_the_search_and_reaches_the_caller) {
    const auto fail = [](const Total& so_far) {
        if (so_far.nodes > 0) throw std::invalid_argument("enough");
    };
    BOOST_TEST(message_of([&] { count(queens(30), {.threads = 2, .on_progress = fail}); }) ==
               "enough");
}

BOOST_AUTO_TEST_SUITE_END()
