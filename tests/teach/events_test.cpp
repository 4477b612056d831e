#include <cover/problems.hpp>
#include <gavotte/narrator.hpp>
#include <kit/test.hpp>

#include <map>

using namespace gavotte;
using namespace test;

BOOST_AUTO_TEST_CASE(the_events_tell_the_real_search_and_each_is_undone_in_reverse) {
    using enum Event::Kind;
    const std::map<Event::Kind, Event::Kind> undoing{{try_option, undo}, {skip, undo},
                                                     {cover, uncover},   {purify, unpurify},
                                                     {hide, unhide},     {unlink, relink}};
    for (unsigned seed = 0; seed < 64; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Problem problem = random_problem(seed, {4, 2, 12, 3});
        Listing told;
        std::vector<Event> open;
        bool mirrored = true;
        const Observer observer = [&](const Event& event) {
            if (event.kind == solution) {
                std::vector<Option>& options = told.solutions.emplace_back().options;
                for (const Event& move : open)
                    if (move.kind == try_option) options.push_back(*move.option);
                std::ranges::sort(options);
            } else if (undoing.contains(event.kind)) {
                open.push_back(event);
                told.nodes += event.branches > 1 ? 1 : 0;
            } else if (event.kind != choose && event.kind != dead_end) {
                mirrored &= undoing.at(open.back().kind) == event.kind &&
                            open.back().item == event.item && open.back().option == event.option;
                open.pop_back();
            }
        };
        const Listing found = list(problem, {.threads = 2, .observer = observer});
        BOOST_CHECK(told == found);
        BOOST_CHECK(told == list(problem, {}));
        BOOST_TEST((mirrored && open.empty()));
    }
}

BOOST_AUTO_TEST_CASE(a_model_supplies_its_own_words) {
    Problem problem;
    const Item monday = problem.add_item("mon");
    problem.add_option({monday});
    Narrator narrator(problem, {.item =
                                    [](Item) {
                                        return Wording::Need{"Monday", "cook", "for lunch"};
                                    },
                                .option = [](Option) { return "the baker"; }});
    std::string story;
    count(problem, {.observer = [&](const Event& event) { story += narrator.sentence(event); }});
    BOOST_TEST(story.starts_with("Monday has one cook left for lunch: the baker"));
    BOOST_TEST(narrator.totals() == "1 solution, 0 guesses, 1 forced move, 0 dead ends");
}
