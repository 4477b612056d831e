#include <gavotte/model.hpp>
#include <kit/test.hpp>

using namespace gavotte;
using namespace test;

BOOST_AUTO_TEST_SUITE(models)

BOOST_AUTO_TEST_CASE(take_options_as_items_in_any_container) {
    Model<char, int> model;
    const std::vector<Item> first{model.item('a'), model.item('b')};
    const std::array second{model.item('c')};
    model.add_option(1, first, 5);
    model.add_option(2, second);
    model.add_option(3, std::span(first).first(1));
    BOOST_CHECK(model.labels(solve(model).solution.value()) == (std::vector{1, 2}));
    BOOST_TEST(model.problem().cost({0}) == 5);

    // An option that is refused takes no label.
    BOOST_CHECK_THROW(model.add_option(4, std::vector{first[0], first[0]}), std::invalid_argument);
    BOOST_TEST(model.label(model.add_option(5, std::array{Entry(second[0])})) == 5);
}

BOOST_AUTO_TEST_CASE(give_back_the_key_of_an_item) {
    using Key = std::pair<char, int>;
    Model<Key, int> model;
    model.add_option(0, {model.item({'r', 1}), model.secondary_item({'d', 0})});
    model.item({'c', 2});
    const Model copy = model;
    model = {};
    BOOST_CHECK(copy.key(uncoverable_item(copy).value()) == Key('c', 2));
    BOOST_CHECK(copy.key(Item{1}) == Key('d', 0));
    BOOST_TEST(message_of([&] { copy.key(Item{3}); }) == "item 3 is not in this model");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(a_floating_point_cost_must_be_whole) {
    Problem problem;
    const Item item = problem.add_item("a");
    BOOST_TEST(problem.cost(problem.add_option({item}, 3.0)) == 3);
    BOOST_TEST(contains(message_of([&] { problem.add_option({item}, 2.5); }), "not 2.5"));
    BOOST_CHECK_THROW(problem.add_option(std::vector{item}, 1e19F), std::invalid_argument);
    Model<int, char> model;
    BOOST_TEST(model.problem().cost(model.add_option('a', {model.item(1)}, 4.0)) == 4);
    BOOST_CHECK_THROW(model.add_option('b', {model.item(1)}, 0.5), std::invalid_argument);
    BOOST_CHECK_THROW(model.add_option('c', std::vector{model.item(1)}, 0.5),
                      std::invalid_argument);
}
