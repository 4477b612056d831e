// Steps and ratings, against the solutions that a search finds and against published ratings.
#include <gavotte/sudoku_generator.hpp>
#include <gavotte/sudoku_steps.hpp>
#include <kit/test.hpp>
#include <support/text.hpp>

#include <map>

#include "known_grids.hpp"
#include "logic/ladder.hpp"
#include "oracle.hpp"
#include "random_grids.hpp"

using namespace gavotte::sudoku;
using namespace test;

namespace {

/// Arto Inkala's puzzle of 2012, which Sudoku Explainer rates 10.7.
const Grid inkala(
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");

/// The first step of each technique, as a line.
using Techniques = std::map<std::string, std::string>;

/// Each step must do something new that holds in all these solutions. Returns the grid that the
/// steps fill.
Grid follow(const Grid& puzzle, const std::vector<Step>& way, const std::vector<Grid>& all,
            Techniques& used) {
    Grid grid = puzzle;
    for (const Step& step : way) {
        if (!used.contains(step.technique)) used[step.technique] = step.to_string();
        bool is_sound = step.placed.has_value() == step.removed.empty() && !step.cells.empty();
        const auto check = [&](Candidate one, bool is_true) {
            is_sound &= grid(one.row, one.column) == 0 &&
                        !grid.is_struck_out(one.row, one.column, one.digit);
            for (const Grid& solution : all)
                is_sound &= (solution(one.row, one.column) == one.digit) == is_true;
        };
        for (const Candidate removed : step.removed) {
            check(removed, false);
            grid.strike_out(removed.row, removed.column, removed.digit);
        }
        if (step.placed) {
            check(*step.placed, true);
            grid(step.placed->row, step.placed->column) = step.placed->digit;
        }
        if (!is_sound) BOOST_ERROR(puzzle.to_string() << ": " << step.to_string());
    }
    return grid;
}

void check_way(const Grid& puzzle, Techniques& used) {
    const Walkthrough way = steps(puzzle);
    const Grid solution = solve(puzzle).grid;
    BOOST_TEST((way.verdict == Verdict::unique && solves(solution, puzzle)));
    BOOST_TEST(follow(puzzle, way.steps, {solution}, used).to_string() == solution.to_string());
}

std::vector<std::pair<Grid, double>> bank() {
    std::vector<std::pair<Grid, double>> puzzles;
    for (const std::string& line : lines_of(read_file(shared_path("data/rated/bank.tsv"))))
        if (line.size() > 82)
            puzzles.emplace_back(Grid(line.substr(0, 81)), std::stod(line.substr(82)));
    return puzzles;
}

/// A line of HoDoKu's library.
struct Exercise {
    std::string code;
    Grid grid;
    std::vector<int> removed, placed;  // options

    explicit Exercise(const std::string& line) {
        const std::vector<std::string_view> fields = gavotte::split_fields(line, ':');
        code = fields[1];
        std::string cells(fields[3]);
        std::erase(cells, '+');
        grid = Grid(cells);
        for (const int option : options_in(fields[4]))
            grid.strike_out(option / 81, option / 9 % 9, option % 9 + 1);
        removed = options_in(fields[5]);
        placed = options_in(fields[6]);
    }

    static std::vector<int> options_in(std::string_view triples) {
        std::vector<int> options;
        for (const std::string_view triple : gavotte::split_at(triples, " "))
            options.push_back(81 * (triple[1] - '1') + 9 * (triple[2] - '1') + triple[0] - '1');
        return options;
    }

    bool is_done_in(const logic::Position& position) const {
        const auto is_live = [&](int option) {
            return logic::has(position.live(option / 9), option % 9);
        };
        return std::ranges::none_of(removed, is_live) && std::ranges::none_of(placed, is_live);
    }
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_step_names_its_technique_its_cells_and_what_it_does) {
    const Step first = steps(Grid(classic)).steps.front();
    BOOST_TEST(first.to_string() ==
               "hidden single (1.2): box 2 has one place left for 8; place 8 in r1c6");
    BOOST_TEST(
        (first.placed == Candidate{0, 5, 8} && first.cells == std::vector<Clue::Cell>{{0, 5}}));
    const Step made{"naked pair", 3, false, "why", {}, {}, {{0, 0, 7}, {0, 0, 2}, {4, 8, 7}}};
    BOOST_TEST(made.to_string() == "naked pair (3.0): why; remove 2 from r1c1, 7 from r1c1 r5c9");
}

BOOST_AUTO_TEST_CASE(no_step_removes_the_true_digit_from_thousands_of_puzzles, SLOW) {
    Techniques used;
    generate({.number = 3000, .seed = 20}, [&](const Grid& puzzle) { check_way(puzzle, used); });
    std::string lines;
    for (const auto& [technique, line] : used) lines += line + '\n';
    BOOST_TEST(lines == read_file(source_path("tests/samples/steps.txt")));
}

BOOST_AUTO_TEST_CASE(the_steps_of_a_puzzle_with_several_solutions_hold_for_all) {
    Techniques used;
    int tried = 0;
    generate({.number = 40, .seed = 3}, [&](Grid puzzle) {
        *std::ranges::find_if(puzzle.cells(), [](int digit) { return digit != 0; }) = 0;
        std::vector<Grid> all;
        for (const Grid& solution : solutions(puzzle, {.limit = 100})) all.push_back(solution);
        if (all.size() == 100) return;
        const Walkthrough way = steps(puzzle);
        BOOST_TEST((way.verdict == Verdict::several && rate(puzzle).verdict == Verdict::several));
        follow(puzzle, way.steps, all, used);
        ++tried;
    });
    BOOST_TEST(tried > 15);
    BOOST_TEST(used.contains("alternating chain"));
    for (const char* name : {"unique rectangle", "unique loop", "BUG", "search"})
        BOOST_TEST(!used.contains(name), name);
    BOOST_TEST(steps(Grid()).steps.empty());
}

BOOST_AUTO_TEST_CASE(beyond_the_techniques_a_search_gives_a_digit_and_the_rating_is_a_bound) {
    Techniques used;
    check_way(inkala, used);
    BOOST_TEST(used.contains("search"));
    const Rating bound = rate(inkala);
    BOOST_TEST(bound.to_string() == "at least 9.0");
    BOOST_TEST((logic::is_within(bound, 9, 11.9) && !logic::is_within(bound, 9, 11) &&
                !logic::is_within(bound, 9.1, 12)));
}

// The wings leave little for it.
BOOST_AUTO_TEST_CASE(aligned_pair_exclusion_has_its_rare_use) {
    Techniques used;
    check_way(
        Grid("6....52..23....4.........58.....3......1.....18.972.......4.7.3..4..692.3...8..6."),
        used);
    BOOST_TEST(used.contains("aligned pair exclusion"));
}

BOOST_AUTO_TEST_CASE(only_a_classic_puzzle_with_one_solution_has_a_rating) {
    const std::vector<Rating> ratings =
        rate(std::vector{Grid(classic), Grid(huawei), Grid(clashing), Grid(classic_solution)},
             {.threads = 2});
    BOOST_TEST((ratings[0].verdict == Verdict::unique && ratings[0].value == 1.2));
    BOOST_TEST((ratings[1].verdict == Verdict::several && ratings[2].verdict == Verdict::none));
    BOOST_TEST((ratings[1].to_string() == "not unique" && Rating().to_string() == "stopped"));
    BOOST_TEST(ratings[3].to_string() == "0.0");
    BOOST_TEST((steps(Grid(clashing)).verdict == Verdict::none));
    BOOST_TEST(contains(message_of([] { rate(Grid(4)); }), "only a classic 9x9"));
    BOOST_TEST(contains(message_of([] { steps(Grid(), {.rules = {.diagonal = true}}); }),
                        "only a classic"));

    const Settings no_time{.time_limit = std::chrono::seconds(0)};
    BOOST_TEST((rate(Grid(classic), no_time).verdict == Verdict::stopped));
    BOOST_TEST((steps(Grid(classic), no_time).verdict == Verdict::stopped));
}

BOOST_AUTO_TEST_CASE(ratings_are_those_of_the_bank, NEEDS_SHARED_DATA SLOW) {
    int count = 0;
    for (const auto& [puzzle, listed] : bank()) {
        BOOST_TEST(rate(puzzle).value == listed, puzzle.to_string() << " is not rated " << listed);
        ++count;
    }
    BOOST_TEST(count == 2000);
}

BOOST_AUTO_TEST_CASE(the_steps_of_the_bank_are_sound_and_the_hardest_is_the_rating,
                     NEEDS_SHARED_DATA SLOW) {
    Techniques used;
    for (const auto& [puzzle, listed] : bank()) {
        check_way(puzzle, used);
        if (listed < 7)
            BOOST_TEST(std::ranges::max(steps(puzzle).steps, {}, &Step::rating).rating == listed);
    }
    for (const char* name : {"jellyfish", "hidden quad", "unique loop", "X-loop", "X-chain",
                             "Nishio", "aligned triple exclusion", "dynamic double forcing chains"})
        BOOST_TEST(used.contains(name), name);
}

// A position may hold several steps, so the listed one must come about by the time that the
// technique and the easier ones run out.
BOOST_AUTO_TEST_CASE(the_techniques_find_the_steps_of_hodokus_library, NEEDS_SHARED_DATA) {
    using namespace logic;
    struct Technique {
        std::function<Found(const Position&)> find;
        int rating;
    };
    const auto sized = [](Found (*find)(const Position&, int), int size, int rating) {
        return Technique{[=](const Position& position) { return find(position, size); }, rating};
    };
    const std::map<std::string, Technique> techniques{{"0000", {hidden_single, 10}},
                                                      {"0002", {hidden_single, 15}},
                                                      {"0003", {naked_single, 23}},
                                                      {"0100", {locked_candidates, 28}},
                                                      {"0101", {locked_candidates, 28}},
                                                      {"0110", sized(naked_subset, 2, 30)},
                                                      {"0111", sized(naked_subset, 3, 36)},
                                                      {"0200", sized(naked_subset, 2, 30)},
                                                      {"0201", sized(naked_subset, 3, 36)},
                                                      {"0202", sized(naked_subset, 4, 50)},
                                                      {"0210", sized(hidden_subset, 2, 34)},
                                                      {"0211", sized(hidden_subset, 3, 40)},
                                                      {"0212", sized(hidden_subset, 4, 54)},
                                                      {"0300", sized(fish, 2, 32)},
                                                      {"0301", sized(fish, 3, 38)},
                                                      {"0302", sized(fish, 4, 52)},
                                                      {"0400", sized(strong_links, 2, 43)},
                                                      {"0401", sized(strong_links, 2, 43)},
                                                      {"0403", sized(strong_links, 2, 43)},
                                                      {"0800", sized(wing, 3, 44)},
                                                      {"0801", sized(wing, 3, 44)},
                                                      {"0600", {unique_loop, 50}},
                                                      {"0601", {unique_loop, 50}},
                                                      {"0602", {unique_loop, 50}},
                                                      {"0603", {unique_loop, 50}},
                                                      {"0604", {unique_loop, 50}},
                                                      {"0610", {bivalue_universal_grave, 60}},
                                                      {"0701", {chain, 77}},
                                                      {"0702", {chain, 77}},
                                                      {"0703", {chain, 77}},
                                                      {"0706", {chain, 77}},
                                                      {"0707", {chain, 77}}};

    int checked = 0;
    for (const std::string& line : lines_of(read_file(shared_path("data/rated/hodoku.txt")))) {
        BOOST_TEST_INFO_SCOPE(line);
        const Exercise exercise(line);
        Position position(exercise.grid);
        if (exercise.code == "0610-x") {
            const Found grave = bivalue_universal_grave(position);
            BOOST_TEST((!grave || grave->rating > 56));
            continue;
        }
        Techniques used;
        check_way(exercise.grid, used);
        // Explainer has no rectangle of type 6, and none that has lost candidates.
        if (exercise.code.starts_with("0605") ||
            (exercise.code.starts_with("06") && exercise.code.ends_with("-2")))
            continue;
        const Technique& technique = techniques.at(exercise.code.substr(0, 4));
        // A naked triple among five blanks is found as a hidden pair.
        BOOST_TEST(
            (technique.find(position) || (technique.rating == 36 && hidden_subset(position, 2))));
        const Grid solution = solve(exercise.grid).grid;
        while (!exercise.is_done_in(position)) {
            Found step = technique.find(position);
            if (!step) step = easiest_step(position, true);
            if (!step || step->rating > std::max(technique.rating, 15)) break;
            for (const int option : step->removed)
                BOOST_TEST(solution.cells()[cell_of(option)] != digit_of(option) + 1);
            take(*step, position);
        }
        BOOST_TEST(exercise.is_done_in(position));
        ++checked;
    }
    BOOST_TEST(checked == 608);
}
