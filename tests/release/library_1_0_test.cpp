// A program written against release 1.0.0, which calls every public function as that declared it.
// It unpacks each result and fills each kind of settings by position, so it stops compiling if a
// result gains a field, or if settings gain one anywhere but at the end.
#include <gavotte/count.hpp>
#include <gavotte/dlx.hpp>
#include <gavotte/events.hpp>
#include <gavotte/long_search.hpp>
#include <gavotte/model.hpp>
#include <gavotte/narrator.hpp>
#include <gavotte/problem.hpp>
#include <gavotte/search.hpp>
#include <gavotte/simd.hpp>
#include <gavotte/sudoku.hpp>
#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_hints.hpp>

#include <apps/program.hpp>
#include <kit/test.hpp>
#include <sudoku/known_grids.hpp>

using namespace gavotte;
using namespace std::chrono_literals;

namespace {

/// Its solutions, in order, are options {0, 1}, which cost 4; {1, 2}, 7; and {2}, 5.
constexpr auto small_text = "a 1:2|b | x\na x:red |2\nb x:red |2\na b |5\n";

Problem small() {
    std::istringstream text(small_text);
    return read_dlx(text);
}

const Solution first{{{0}, {1}}}, second{{{1}, {2}}}, third{{{2}}};

}  // namespace

BOOST_AUTO_TEST_SUITE(library_1_0)

BOOST_AUTO_TEST_CASE(counts) {
    Count sum;
    sum += UINT64_MAX;
    BOOST_CHECK(sum.to_uint64() == UINT64_MAX);
    BOOST_TEST((sum + 1).to_string() == "18446744073709551616");
    BOOST_CHECK(sum + 1 > sum && sum != Count(0) && !(sum + sum).to_uint64());
    BOOST_TEST((std::ostringstream() << Count(7)).str() == "7");
    BOOST_CHECK_THROW(Count(-1), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(problems) {
    Problem problem;
    const Item a = problem.add_item("a"), b = problem.add_item("b", {1, 2});
    const Item x = problem.add_secondary_item("x");
    const std::vector<Entry> entries{b, Entry(x, "red")};
    problem.add_option({a, x.coloured("red")}, 2);
    problem.add_option(entries, 2);
    const auto [index] = problem.add_option(std::vector{a, b}, Cost{5});
    BOOST_TEST(index == 2U);

    BOOST_CHECK(problem.item_count() == 3 && problem.option_count() == 3);
    BOOST_CHECK(problem.find_item("b") == Item{1} && a < b && problem.name(b) == "b");
    BOOST_CHECK(problem.is_primary(a) && problem.multiplicity(a) == Multiplicity(1));
    BOOST_CHECK(problem.entries(Option{1}) == entries && problem.cost({2}) == 5);
    const auto [item, colour] = x.coloured(7);
    const auto [least, most] = Multiplicity::at_least(2);
    BOOST_CHECK(item == x && colour == "7" && least == 2 && most == INT64_MAX);
    static_assert(most_items >= 10'000'000 && most_options >= 50'000'000 &&
                  most_entries >= 250'000'000 && most_shards >= 100'000);

    std::ostringstream text;
    write_dlx(text, problem);
    BOOST_TEST(text.str() == small_text);
    try {
        std::istringstream wrong("a\nb\n");
        read_dlx(wrong);
        BOOST_ERROR("nothing was thrown");
    } catch (const ParseError& error) {
        BOOST_TEST(error.line() == ParseError(2, "a cause").line());
    }
}

BOOST_AUTO_TEST_CASE(models) {
    Model<std::string, int> model;
    model.add_option(7, {model.item("a"), model.secondary_item("x")});
    model.add_option(8, {model.item("b", 1)}, 3);
    model.add_option(9, {});
    Model<std::pair<const int, int>, int> fixed_keys;
    fixed_keys = std::as_const(fixed_keys);
    const Solution solution = solve(model).solution.value();
    BOOST_CHECK(model.labels(solution) == (std::vector{7, 8}));
    BOOST_CHECK(model.label(Option{2}) == 9 && model.problem().item_count() == 3);
}

BOOST_AUTO_TEST_CASE(searches) {
    const auto [solution, is_known, solve_nodes] = solve(small());
    BOOST_CHECK(solution == first && is_known && solve_nodes <= 4);

    const auto [number, is_exact, outcome, nodes] = count(small(), {.engine = Engine::cells});
    BOOST_CHECK(number == 3 && is_exact && outcome == Outcome::exhausted && nodes == 4);

    const auto [ranking, is_proved, ranking_nodes] = cheapest(small(), {.limit = 2});
    const auto& [best, cost] = ranking.at(0);
    BOOST_CHECK(best == first && cost == 4 && is_proved && ranking_nodes > 0);
    BOOST_CHECK(ranking.at(1) == (Ranked{third, 5}));

    Search search = solutions(small(), {.engine = Engine::bits, .limit = 3});
    BOOST_CHECK(search.next() == first);
    Search::Iterator at = search.begin();
    BOOST_CHECK(*at == second && at->options.size() == 2);
    at++;
    BOOST_CHECK(*at->begin() == Option{2} && ++at == Search::end());
    BOOST_CHECK(search.outcome() == Outcome::limit_reached);
    BOOST_CHECK(search.found() == 3 && search.nodes() == 4);

    const auto [fault] = verify(small(), {{{0}}});
    BOOST_CHECK(!fault.empty() && verify(small(), first) && !uncoverable_item(small()));
    BOOST_TEST(!instruction_set().empty());
}

BOOST_AUTO_TEST_CASE(every_setting) {
    const test::Scratch folder;
    int saves = 0;
    Helper helper;
    const Settings settings{
        Engine::automatic,
        Branch::nonsharp,
        Subproblem{{Option{2}}, {Option{0}}},
        10,
        2,
        1h,
        std::stop_token(),
        false,
        [](const Solution& solution) { return solution.options.size() == 1; },
        Observer(),
        [](const Total& so_far) { BOOST_TEST(!so_far.complete); },
        Checkpoint{folder.path() / "saved", 30s, [&] { ++saves; }},
        Crew{1, [&](unsigned, const std::string& request) { return helper.serve(request); }}};
    BOOST_CHECK(count(small(), settings).solutions == 1 && saves > 0);
    BOOST_CHECK_THROW(solve(small(), settings), StoredDataError);
    BOOST_CHECK_THROW(cheapest(small(), {.engine = Engine::sat}), std::invalid_argument);
    for (const Branch branch : {Branch::fewest, Branch::first, Branch::sharp})
        BOOST_TEST(count(small(), {Engine::links, branch}).solutions == 3);
}

BOOST_AUTO_TEST_CASE(long_searches) {
    const auto [nodes, found, seconds, probes, is_known] = estimate(small(), {}, 1);
    const auto [value, low, high] = found;
    BOOST_CHECK(value == 3 && low == 3 && high == 3 && probes == 0 && is_known);
    BOOST_CHECK(nodes.value == 4 && seconds.value >= 0);

    Memo memo(small(), MemoSettings{Subproblem{}, 16, 5, 1h, std::stop_token()});
    BOOST_CHECK(memo.count().solutions == 3 && verify(small(), memo.sample().value()));

    const auto describe = [](const Solution& solution) {
        return std::string(solution.options.size(), '*');
    };
    const auto [record, shard_total] =
        search_shard(small(), {}, ShardSettings{Question::cheapest, Shard{1, 1}, describe, "name"});
    const auto [question, label, total, list] = merge(std::vector{ShardRecord{"source", record}});
    const auto& [solution, cost, description] = list.at(0);
    BOOST_CHECK(question != Question::first && question != Question::count && label == "name");
    BOOST_CHECK(total.complete && shard_total.complete);
    BOOST_CHECK(solution == first && cost == 4 && description == "**");
}

BOOST_AUTO_TEST_CASE(watching) {
    using enum Event::Kind;
    const auto need = [](Item) { return Wording::Need{"it", "way", "for now"}; };
    const auto name = [](Option) { return std::string("that"); };
    Narrator narrator(small(), Wording{need, name, [](Option, Item) { return std::string("so"); }});
    std::string story;
    std::vector<Event::Kind> seen;
    count(small(), {.observer = [&](const Event& event) {
              const auto& [kind, item, option, live, branch, branches] = event;
              if (kind == try_option) BOOST_CHECK(item && option && live > 0 && branch <= branches);
              seen.push_back(kind);
              story += narrator.sentence(event);
          }});
    for (const Event::Kind kind : {choose, try_option, skip, undo, solution, cover, uncover, purify,
                                   unpurify, hide, unhide, unlink, relink})
        BOOST_TEST(std::ranges::count(seen, kind) > 0);
    for (const Event::Kind kind : {assume, dead_end, filtered})
        BOOST_TEST(std::ranges::count(seen, kind) == 0);
    BOOST_TEST(test::contains(story, "it has 2 ways left for now"));
    BOOST_CHECK(narrator.depth() == 0 && narrator.wording().option({0}) == "that");
    BOOST_TEST(narrator.totals().starts_with("3 solutions"));
}

BOOST_AUTO_TEST_CASE(sudoku_grids) {
    sudoku::Grid grid(4);
    grid(0, 1) = 2;
    grid.cells()[2] = 3;
    BOOST_CHECK(grid == sudoku::Grid(".23.............") && std::as_const(grid)(0, 2) == 3);
    grid.strike_out(3, 3, 1);
    BOOST_CHECK(grid.has_pencil_marks() && grid.is_struck_out(3, 3, 1));
    BOOST_CHECK(sudoku::Grid().side() == 9 && sudoku::Grid().to_string() == test::empty);
    static_assert(sudoku::largest_side >= 36);
}

BOOST_AUTO_TEST_CASE(sudoku_searches) {
    using sudoku::Verdict;
    const sudoku::Grid puzzle(test::classic), several(test::huawei);
    const sudoku::Rules rules{0, {}, false, false, false, false};
    const sudoku::Settings settings{rules, Engine::automatic, Branch::fewest, false, true, 3, 1,
                                    1h,    std::stop_token()};

    const auto [verdict, grid, nodes] = sudoku::solve(puzzle);
    BOOST_CHECK(verdict == Verdict::unique && grid.to_string() == test::classic_solution);
    BOOST_TEST(nodes < 1000U);
    const std::vector batch{several, sudoku::Grid(test::clashing)};
    const std::vector<sudoku::Answer> answers = sudoku::solve(batch, settings);
    BOOST_CHECK(answers.at(0).verdict == Verdict::several && answers[0].solved());
    BOOST_CHECK(answers.at(1).verdict == Verdict::none);
    BOOST_CHECK(sudoku::solve(puzzle, {.any = true}).verdict == Verdict::solved);
    BOOST_CHECK(sudoku::solve(puzzle, {.time_limit = 0s}).verdict == Verdict::stopped);

    BOOST_TEST(sudoku::count(several).solutions == 4);
    BOOST_TEST(sudoku::count(batch, settings).at(0).solutions == 3);
    const auto visit = [&](const sudoku::Grid& each) { BOOST_CHECK(verify(several, each, rules)); };
    BOOST_TEST(sudoku::for_each_solution(several, visit, settings).solutions == 3);

    BOOST_CHECK(sudoku::find_clash(batch[1], rules) && rules == sudoku::Rules());
    const Problem problem = sudoku::encode(puzzle, rules);
    BOOST_CHECK(sudoku::decode(problem, solve(problem).solution.value()) == grid);
}

BOOST_AUTO_TEST_CASE(sudoku_hints_and_new_puzzles) {
    using enum sudoku::Difficulty;
    const sudoku::Grid puzzle(test::classic);
    const auto [row, column, digit, reason] = sudoku::hint(puzzle, {}).value();
    BOOST_CHECK(test::classic_solution[9 * row + column] == '0' + digit && !reason.empty());
    BOOST_CHECK(sudoku::difficulty(puzzle, {}) == easy && easy < medium && hard < expert);

    using enum sudoku::Symmetry;
    const sudoku::Recipe recipe{1, 7, 9, {}, hard, rotate, 1, 1h, std::stop_token()};
    std::string made;
    BOOST_TEST(
        sudoku::generate(recipe, [&](const sudoku::Grid& grid) { made = grid.to_string(); }));
    BOOST_TEST(made ==
               "...81...2....2.6..2...7.38...8..9.1.7.91.25.8.1.3..2...52.3...6..6.9....3...65...");
    BOOST_CHECK(sudoku::Recipe().symmetry == none && mirror != rotate);
}

BOOST_AUTO_TEST_SUITE_END()
