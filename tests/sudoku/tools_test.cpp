// The tools for setters, against plain backtracking, and the generator's ranges and symmetries.
#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_steps.hpp>
#include <gavotte/sudoku_text.hpp>
#include <gavotte/sudoku_tools.hpp>
#include <kit/test.hpp>

#include <set>

#include "known_grids.hpp"
#include "oracle.hpp"
#include "random_grids.hpp"

using namespace gavotte::sudoku;
using namespace test;

namespace {

int givens_of(const Grid& grid) {
    return static_cast<int>(std::ssize(grid.cells()) - std::ranges::count(grid.cells(), 0));
}

/// Calls `check` with puzzles of several sizes and rules, which have no solution, one, or a few.
void for_each_flawed_puzzle(const std::function<void(const Grid&, const Rules&)>& check) {
    const std::vector<std::pair<int, Rules>> kinds{
        {4, {}}, {6, {}}, {6, {.diagonal = true}}, {6, {.anti_king = true}}, {9, {}}};
    std::mt19937 random(1);
    std::set<std::size_t> counts;
    for (const auto& kind : kinds) {
        const int side = kind.first;
        const Recipe recipe{.number = side == 9 ? 2U : 8U,
                            .side = side,
                            .rules = kind.second,
                            .givens = {{side * side * 2 / 5, side * side / 2}}};
        generate(recipe, [&](const Grid& sound) {
            check(sound, recipe.rules);
            Grid mistyped = sound, sparse = minimise(sound, {.rules = recipe.rules}).grid;
            mistyped.cells()[random() % sound.cells().size()] = 1 + random() % side;
            if (side == 9) sparse = sound;
            for (int i = 0; i < side; ++i) sparse.cells()[random() % sound.cells().size()] = 0;
            for (const Grid& puzzle : {mistyped, sparse}) {
                BOOST_TEST_INFO_SCOPE(puzzle.to_string());
                counts.insert(backtrack(puzzle, 2, recipe.rules).size());
                check(puzzle, recipe.rules);
            }
        });
    }
    BOOST_TEST(counts.size() == 3U);
}

Verdict verdict_for(std::size_t solutions) {
    return solutions == 0 ? Verdict::none : solutions == 1 ? Verdict::unique : Verdict::several;
}

/// Tries all the 3,359,232 arrangements.
std::string minlex_by_brute_force(const Grid& puzzle) {
    std::vector<std::array<int, 9>> orders;
    std::array order{0, 1, 2, 3, 4, 5, 6, 7, 8};
    do {
        const auto keeps_bands = [&](int i) { return order[i] / 3 == order[i / 3 * 3] / 3; };
        if (std::ranges::all_of(std::array{1, 2, 4, 5, 7, 8}, keeps_bands)) orders.push_back(order);
    } while (std::next_permutation(order.begin(), order.end()));
    std::string best(81, 'z'), text = best;
    for (const bool is_transposed : {false, true}) {
        for (const auto& rows : orders) {
            for (const auto& columns : orders) {
                std::array<char, 10> names{'.'};
                char next = '1';
                bool is_smaller = false;
                for (int cell = 0; cell < 81; ++cell) {
                    const int row = rows[cell / 9], column = columns[cell % 9];
                    char& name = names[is_transposed ? puzzle(column, row) : puzzle(row, column)];
                    text[cell] = name = name != 0 ? name : next++;
                    if (!is_smaller && name > best[cell]) break;
                    is_smaller |= name < best[cell];
                }
                if (is_smaller) best = text;
            }
        }
    }
    return best;
}

}  // namespace

BOOST_AUTO_TEST_CASE(candidates_are_the_digits_that_some_solution_has) {
    for_each_flawed_puzzle([](const Grid& puzzle, const Rules& rules) {
        const std::vector<Grid> all = backtrack(puzzle, 100'000, rules);
        const int side = puzzle.side();
        Grid expected = puzzle;
        for (int cell = 0; cell < side * side && !all.empty(); ++cell)
            for (int digit = 1; digit <= side && puzzle.cells()[cell] == 0; ++digit)
                if (std::ranges::none_of(
                        all, [&](const Grid& one) { return one.cells()[cell] == digit; }))
                    expected.strike_out(cell / side, cell % side, digit);
        const Revision found = candidates(puzzle, {.rules = rules});
        BOOST_TEST((found.verdict == verdict_for(all.size()) && found.grid == expected));
    });
}

BOOST_AUTO_TEST_CASE(repairs_are_all_the_changes_of_one_given_that_leave_one_solution, SLOW) {
    for_each_flawed_puzzle([](const Grid& puzzle, const Rules& rules) {
        const int side = puzzle.side();
        std::vector<Candidate> expected;
        for (int cell = 0; cell < side * side; ++cell) {
            for (int digit = 0; digit <= side && puzzle.cells()[cell] != 0; ++digit) {
                Grid changed = puzzle;
                changed.cells()[cell] = digit;
                if (changed != puzzle && backtrack(changed, 2, rules).size() == 1)
                    expected.push_back({cell / side, cell % side, digit});
            }
        }
        if (backtrack(puzzle, 2, rules).size() == 1) expected.clear();
        const Repairs repairs = repair(puzzle, {.rules = rules});
        BOOST_TEST((repairs.found == expected));
        BOOST_TEST((repairs.verdict == verdict_for(backtrack(puzzle, 2, rules).size())));
    });
}

BOOST_AUTO_TEST_CASE(a_minimised_puzzle_keeps_its_solution_and_can_spare_no_given, SLOW) {
    for_each_flawed_puzzle([](const Grid& puzzle, const Rules& rules) {
        const std::vector<Grid> before = backtrack(puzzle, 2, rules);
        const auto [verdict, minimal] = minimise(puzzle, {.rules = rules});
        BOOST_TEST((verdict == verdict_for(before.size())));
        if (verdict != Verdict::unique) {
            BOOST_TEST((minimal == puzzle));
            return;
        }
        BOOST_TEST((backtrack(minimal, 2, rules) == before));
        for (std::size_t cell = 0; cell < minimal.cells().size(); ++cell) {
            if (minimal.cells()[cell] == 0) continue;
            BOOST_TEST(minimal.cells()[cell] == puzzle.cells()[cell]);
            Grid fewer = minimal;
            fewer.cells()[cell] = 0;
            BOOST_TEST(backtrack(fewer, 2, rules).size() == 2U);
        }
    });
}

BOOST_AUTO_TEST_CASE(a_batch_is_minimised_as_its_puzzles_are_one_by_one) {
    std::vector<Grid> puzzles = RandomGrids(4).mixed(40);
    puzzles.emplace_back("3214412324311342");
    const std::vector<Revision> revisions = minimise(puzzles, {.threads = 2});
    for (std::size_t i = 0; i < puzzles.size(); ++i)
        BOOST_TEST((revisions[i].grid == minimise(puzzles[i]).grid));
    BOOST_TEST(givens_of(revisions.back().grid) < 7);
}

BOOST_AUTO_TEST_CASE(the_tools_take_clues) {
    const Rules rules{.clues = {Clue("thermo r1c1 r1c2 r1c3 r1c4")}};
    const Grid marked = candidates(Grid(4), {.rules = rules}).grid;
    BOOST_TEST((marked.is_struck_out(0, 0, 2) && !marked.is_struck_out(0, 0, 1)));
    BOOST_TEST(
        minimise(Grid("1234341221434321"), {.rules = rules}).grid.to_string().starts_with("...."));
    BOOST_TEST((repair(Grid("4...341221434321"), {.rules = rules}).found ==
                std::vector<Candidate>{{0, 0, 0}, {0, 0, 1}}));
}

BOOST_AUTO_TEST_CASE(a_stopped_tool_says_so) {
    const Settings no_time{.rules = {.diagonal = true}, .time_limit = std::chrono::seconds(0)};
    const Grid puzzle(25);
    for (const Verdict verdict :
         {candidates(puzzle, no_time).verdict, minimise(puzzle, no_time).verdict,
          repair(puzzle, no_time).verdict, diagnose(puzzle, no_time).verdict})
        BOOST_TEST((verdict == Verdict::stopped));
}

BOOST_AUTO_TEST_CASE(a_tool_that_is_stopped_half_way_gives_no_wrong_answer) {
    // The stop comes as the n-th search ends.
    const auto after = [](int searches, const auto& use) {
        std::stop_source source;
        return use({.engine = gavotte::Engine::links,
                    .stop = source.get_token(),
                    .on_method = [&](const gavotte::MethodReport& report) {
                        if (report.has_answered && --searches == 0) source.request_stop();
                    }});
    };
    const Grid sound(classic), open(huawei), mistyped("52" + classic.substr(2));
    for (const int searches : {1, 3}) {
        const Revision marked =
            after(searches, [&](const Settings& settings) { return candidates(open, settings); });
        BOOST_TEST((marked.verdict == Verdict::stopped && marked.grid == open));
        const Revision fewer =
            after(searches, [&](const Settings& settings) { return minimise(sound, settings); });
        BOOST_TEST((fewer.verdict == Verdict::stopped && fewer.grid == sound));
        BOOST_TEST((after(searches, [&](const Settings& settings) {
                        return repair(mistyped, settings);
                    }).verdict == Verdict::stopped));
    }
    BOOST_TEST((after(1, [&](const Settings& settings) {
                    return steps(sound, settings);
                }).verdict == Verdict::stopped));
}

BOOST_AUTO_TEST_CASE(a_stop_at_any_moment_ends_the_making_of_rated_puzzles, SLOW) {
    for (int tenths = 1; tenths < 600; tenths += 10) {
        const Recipe recipe{.number = 1'000'000,
                            .seed = static_cast<std::uint64_t>(tenths),
                            .time_limit = std::chrono::microseconds(100 * tenths),
                            .rating = {{1, 12}}};
        BOOST_TEST(!generate(
            recipe, [](const Grid& puzzle) { BOOST_TEST(count(puzzle).solutions == 1U); }));
    }
}

BOOST_AUTO_TEST_CASE(a_diagnosis_names_the_place) {
    BOOST_TEST(diagnose(Grid(classic)).cause == "");
    BOOST_TEST(diagnose(Grid(clashing)).cause == "two 5s in row 1 (r1c1, r1c7)");
    BOOST_TEST(diagnose(Grid("123....4........")).cause == "r1c4 has no candidate left");
    BOOST_TEST(contains(diagnose(Grid("52" + classic.substr(2))).cause,
                        "once the singles are filled in, "));
    const Diagnosis rectangle = diagnose(Grid("..343412..434321"));
    BOOST_TEST((rectangle.verdict == Verdict::several));
    BOOST_TEST(rectangle.cause == "solutions differ in r1c1 r1c2 r3c1 r3c2");
    BOOST_TEST((rectangle.cells == std::vector<Clue::Cell>{{0, 0}, {0, 1}, {2, 0}, {2, 1}}));
}

BOOST_AUTO_TEST_CASE(the_canonical_form_is_the_smallest_of_all_arrangements, SLOW) {
    RandomGrids grids(5);
    for (const int givens : {14, 25, 60, 81}) {
        const Grid puzzle = grids.with_givens(givens);
        BOOST_TEST(canonical(puzzle).to_string() == minlex_by_brute_force(puzzle));
    }
}

BOOST_AUTO_TEST_CASE(equivalent_puzzles_have_one_canonical_form) {
    RandomGrids grids(6);
    for (int givens = 0; givens <= 81; ++givens) {
        const Grid puzzle = grids.with_givens(givens);
        BOOST_TEST(canonical(grids.disguised(puzzle)).to_string() == canonical(puzzle).to_string());
    }
    BOOST_TEST(canonical(Grid(empty_smallest)).to_string() == empty_smallest);
    BOOST_TEST(contains(message_of([] { canonical(Grid(clashing)); }), "two 5s"));
    BOOST_TEST(contains(message_of([] { canonical(Grid(4)); }), "only a 9x9"));
}

BOOST_AUTO_TEST_CASE(canonical_forms_are_the_published_ones, NEEDS_SHARED_DATA) {
    const std::vector<std::string> lines =
        lines_of(read_file(shared_path("data/rated/minlex.tsv")));
    BOOST_TEST(lines.size() == 151U);
    for (const std::string& line : std::span(lines).subspan(1))
        BOOST_TEST(canonical(Grid(line.substr(0, 81))).to_string() == line.substr(82, 81));
}

BOOST_AUTO_TEST_CASE(new_puzzles_keep_to_a_range_of_ratings_or_givens) {
    std::set<int> counts;
    generate({.number = 60, .givens = {{30, 36}}}, [&](const Grid& puzzle) {
        counts.insert(givens_of(puzzle));
        BOOST_TEST(backtrack(puzzle, 2).size() == 1U);
    });
    BOOST_TEST((counts == std::set{30, 31, 32, 33, 34, 35, 36}));
    const auto made_on = [](unsigned threads) {
        std::vector<Grid> puzzles;
        generate({.number = 5, .threads = threads, .rating = {{4.0, 5.0}}},
                 [&](const Grid& puzzle) { puzzles.push_back(puzzle); });
        return puzzles;
    };
    BOOST_TEST((made_on(1).size() == 5 && made_on(1) == made_on(3)));
    for (const Rating rating : rate(made_on(1)))
        BOOST_TEST((rating.value >= 4 && rating.value <= 5));

    const auto refusal = [](const Recipe& recipe) {
        return message_of([&] { generate(recipe, [](const Grid&) {}); });
    };
    BOOST_TEST(contains(refusal({.givens = {{10, 16}}}), "at least 17"));
    BOOST_TEST(contains(refusal({.givens = {{82, 90}}}), "to 81 givens"));
    BOOST_TEST(contains(refusal({.symmetry = Symmetry::rotate90, .givens = {{30, 31}}}),
                        "with that symmetry"));
    BOOST_TEST(contains(refusal({.rating = {{10, 12}}}), "must start by 9.5"));
    BOOST_TEST(contains(refusal({.rating = {{5, 4}}}), "ends before it starts"));
    BOOST_TEST(contains(refusal({.side = 6, .rating = {{1, 4}}}), "only a classic"));
}

BOOST_AUTO_TEST_CASE(new_puzzles_have_the_symmetry_that_is_asked_for) {
    // Which of a half turn, a quarter turn and the two reflections keep the places of the givens.
    const auto symmetries_for = [](Symmetry symmetry) {
        std::set<std::string> kinds;
        generate({.number = 24, .symmetry = symmetry}, [&](const Grid& puzzle) {
            std::string kept = "hqmf";
            for (int cell = 0; cell < 81; ++cell) {
                const int r = cell / 9, c = cell % 9;
                const std::array images{puzzle(8 - r, 8 - c), puzzle(c, 8 - r), puzzle(r, 8 - c),
                                        puzzle(8 - r, c)};
                for (int i = 0; i < 4; ++i)
                    if ((images[i] == 0) != (puzzle(r, c) == 0)) kept[i] = '-';
            }
            kinds.insert(kept);
        });
        return kinds;
    };
    BOOST_TEST(symmetries_for(Symmetry::rotate90).begin()->starts_with("hq"));
    BOOST_TEST((symmetries_for(Symmetry::flip) == std::set<std::string>{"---f"}));
    BOOST_TEST((symmetries_for(Symmetry::random) ==
                std::set<std::string>{"---f", "--m-", "h---", "hq--"}));
}

BOOST_AUTO_TEST_CASE(a_quarter_turn_keeps_the_cages_of_a_killer_with_that_symmetry) {
    int made = 0;
    generate_killers({.number = 3, .side = 6, .symmetry = Symmetry::rotate90},
                     [&](const Rules& rules) {
                         std::set<std::set<Clue::Cell>> cages, turned;
                         for (const Clue& cage : rules.clues) {
                             std::set<Clue::Cell> images;
                             for (const auto [row, column] : cage.cells())
                                 images.insert({column, 5 - row});
                             cages.emplace(cage.cells().begin(), cage.cells().end());
                             turned.insert(images);
                         }
                         BOOST_TEST((cages == turned && cages.size() < 36 &&
                                     count(Grid(6), {.rules = rules}).solutions == 1));
                         ++made;
                     });
    BOOST_TEST(made == 3);
}

BOOST_AUTO_TEST_CASE(a_booklet_numbers_and_grades_its_puzzles_and_has_the_answers_last) {
    const std::string page =
        to_html(std::vector<BookletPuzzle>{{Grid(classic)}, {Grid(impossible)}, {Grid(huawei)}});
    const std::size_t back = page.find("<h2>Answers</h2>");
    BOOST_REQUIRE(back != std::string::npos);
    for (const char* caption :
         {"<b>1</b> <span>easy<", "<b>2</b> <span>no solution<", "<b>3</b> <span>not unique<"})
        BOOST_TEST(contains(page.substr(0, back), caption));
    BOOST_TEST(contains(page.substr(back), "<b>3</b> <span>one of several<"));
    BOOST_TEST(page.find("<b>2</b>", back) == std::string::npos);
}
