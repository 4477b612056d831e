// On random small puzzles, the masks, the encoding and brute force must agree about every rule.
#include <gavotte/sudoku_text.hpp>
#include <kit/test.hpp>
#include <sudoku/named_rules.hpp>
#include <support/random.hpp>

#include <set>

#include "clue_oracle.hpp"
#include "oracle.hpp"

using namespace test;
using namespace gavotte::sudoku;

namespace {

/// Makes clues, most of which some grid obeys.
class RandomClues {
public:
    RandomClues(int side, unsigned seed) : side_(side), random_(seed, side) {}

    int below(int bound) { return static_cast<int>(random_.below(bound)); }

    /// A grid with a few givens, and all its solutions.
    std::pair<Grid, std::vector<Grid>> puzzle() {
        Grid grid(side_);
        std::vector<Grid> all = backtrack(grid, most_grids);
        while (all.size() == most_grids) {
            const int cell = below(side_ * side_);
            Grid more = grid;
            more.cells()[cell] = below(side_) + 1;
            if (find_clash(more) || backtrack(more, 1).empty()) continue;
            grid = more;
            all = backtrack(grid, most_grids);
        }
        return {grid, all};
    }

    /// A rule that bans something between neighbours comes with the marks that allow it.
    void add(const NamedRule& rule, const Grid& grid, std::vector<Clue>& clues) {
        if (rule.name.starts_with("strict")) add_marks(rule.name == "strict-xv", grid, clues);
        Clue clue = any_clue(rule);
        for (int tries = 0; tries < 300 && rule.cells.most > 0 && !obeys(grid, {clue}); ++tries)
            clue = any_clue(rule);
        clues.push_back(clue);
    }

private:
    static constexpr std::size_t most_grids = 300;

    void add_marks(bool are_letters, const Grid& grid, std::vector<Clue>& clues) const {
        for (int cell = 0; cell < side_ * side_; ++cell) {
            const Clue::Cell a{cell / side_, cell % side_};
            for (const Clue::Cell b : {Clue::Cell{a.row + 1, a.column}, {a.row, a.column + 1}})
                for (const char* name :
                     {are_letters ? "x" : "white-dot", are_letters ? "v" : "black-dot"})
                    if (const Clue mark(name, {}, {a, b});
                        std::max(b.row, b.column) < side_ && obeys(grid, {mark}))
                        clues.push_back(mark);
        }
    }

    Clue any_clue(const NamedRule& rule) {
        const std::string_view name = rule.name;
        int size =
            std::clamp<int>(1 + below(name == "sum" ? 2 * side_ : 5),
                            static_cast<int>(rule.cells.least), static_cast<int>(rule.cells.most));
        std::vector<int> numbers;
        if (rule.numbers.most > 0 && (rule.numbers.least > 0 || below(3) > 0))
            numbers = {below(3 * side_)};
        if (!numbers.empty() && (name == "quad" || name == "modular" || name == "strict-black"))
            numbers = {1 + below(4)};
        if (name == "quad" && below(2) == 0) numbers.push_back(1 + below(side_));
        if (name == "pill-arrow") numbers = {1 + below(2)};
        if (name == "pill-arrow") size += 2;
        if (name == "same-values") numbers = {2 + below(2)};
        if (name == "same-values" || name == "clone")
            size = (1 + below(3)) * (numbers.empty() ? 2 : numbers[0]);
        for (int i = 0, is_weighted = below(2); name == "sum" && is_weighted != 0 && i < size; ++i)
            numbers.push_back(below(7) - 3);
        const bool is_straight = name == "sandwich" || (name == "region-sum" && size > 1) ||
                                 name == "x-sum" || name == "skyscraper";
        const bool may_repeat =
            std::set<std::string_view>{"distinct", "region", "cage", "renban"}.count(name) == 0;
        return {name, numbers,
                is_straight ? whole_line() : walk(size, may_repeat && below(4) == 0)};
    }

    std::vector<Clue::Cell> whole_line() {
        const int at = below(side_), from = below(2) * (side_ - 1), to = side_ - 1 - from;
        return below(2) == 0 ? cells_from({at, from}, {at, to}) : cells_from({from, at}, {to, at});
    }

    /// Cells that mostly lie near each other.
    std::vector<Clue::Cell> walk(int size, bool may_repeat) {
        std::vector<Clue::Cell> cells;
        for (Clue::Cell at{below(side_), below(side_)}; std::ssize(cells) < size;) {
            if (may_repeat || std::ranges::count(cells, at) == 0) cells.push_back(at);
            at = {std::clamp(at.row + below(3) - 1, 0, side_ - 1),
                  std::clamp(at.column + below(3) - 1, 0, side_ - 1)};
        }
        return cells;
    }

    int side_;
    gavotte::Random random_;
};

std::set<std::string> listed_solutions(const Grid& puzzle, const Settings& settings) {
    std::set<std::string> found;
    for (const Grid& grid : solutions(puzzle, settings))
        BOOST_TEST(found.insert(grid.to_string()).second);
    return found;
}

/// Returns the number of solutions.
std::size_t check_against_oracle(const Grid& puzzle, const std::vector<Grid>& grids,
                                 const Rules& rules) {
    std::string text;
    for (const Clue& clue : rules.clues) text += clue.to_string() + "; ";
    BOOST_TEST_INFO_SCOPE(text + puzzle.to_string());
    std::set<std::string> right;
    int misjudged = 0;
    for (const Grid& grid : grids) {
        const bool is_right = obeys(grid, rules.clues);
        if (is_right) right.insert(grid.to_string());
        misjudged += static_cast<bool>(verify(puzzle, grid, rules)) == is_right ? 0 : 1;
    }
    BOOST_TEST(misjudged == 0);

    std::string_view method;
    const auto note = [&](const gavotte::MethodReport& report) { method = report.method; };
    BOOST_TEST((listed_solutions(puzzle, {.rules = rules, .on_method = note}) == right));
    BOOST_TEST(method == "masks");
    BOOST_TEST(
        (listed_solutions(puzzle, {.rules = rules, .engine = gavotte::Engine::cells}) == right));
    BOOST_TEST(count(puzzle, {.rules = rules}).solutions == right.size());
    BOOST_TEST(gavotte::count(encode(puzzle, rules)).solutions == right.size());
    BOOST_TEST(solve(puzzle, {.rules = rules}).grid.to_string() ==
               (right.empty() ? puzzle.to_string() : *right.begin()));
    BOOST_TEST((right.empty() || !find_clash(puzzle, rules)));
    return right.size();
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_rule_agrees_with_brute_force) {
    for (unsigned seed = 0; const NamedRule& rule : named_rules()) {
        std::size_t kept = 0, tried = 0;
        for (const int side : {4, 4, 6, 6, 6}) {
            if (rule.name == "windoku" && side == 6) continue;
            RandomClues random(side, ++seed);
            const auto [puzzle, grids] = random.puzzle();
            const Grid& model = grids[random.below(static_cast<int>(grids.size()))];
            Rules rules;
            for (int clues = rule.cells.most == 0 ? 1 : 2; clues > 0; --clues)
                random.add(rule, model, rules.clues);
            kept += check_against_oracle(puzzle, grids, rules);
            tried += grids.size();
        }
        BOOST_TEST_INFO_SCOPE(rule.name);
        BOOST_TEST(kept < tried);
        BOOST_TEST((kept > 0 || rule.cells.most == 0));
    }
}

BOOST_AUTO_TEST_CASE(mixed_rules_agree_with_brute_force) {
    constexpr int rules_with_cells = 32;
    int solvable = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        RandomClues random(seed % 2 == 0 ? 4 : 6, 1000 + seed);
        const auto [puzzle, grids] = random.puzzle();
        Rules rules;
        for (int clues = 0; clues < 6; ++clues) {
            // Sums that overlap make the solver work out further ones.
            const NamedRule* const sum =
                find_rule(std::array{"cage", "cage", "sum", "arrow"}[random.below(4)]);
            random.add(seed % 3 == 0 ? *sum : named_rules()[random.below(rules_with_cells)],
                       grids.back(), rules.clues);
        }
        solvable += check_against_oracle(puzzle, grids, rules) > 0 ? 1 : 0;
    }
    BOOST_TEST(solvable > 30);
}

// The sets of sixteen digits fill a mask, and need several vectors for one cage.
BOOST_AUTO_TEST_CASE(clues_work_on_the_largest_digits) {
    const Grid full = solve(Grid(16), {.any = true}).grid;
    Grid puzzle = full;
    for (int cell = 0; cell < 256; ++cell)
        if (cell < 32 || full.cells()[cell] > 13) puzzle.cells()[cell] = 0;
    RandomClues random(16, 1);
    for (const char* name : {"cage", "sum", "thermo", "arrow", "whisper", "sandwich", "x-sum",
                             "skyscraper", "between", "renban"}) {
        Rules rules;
        for (int clues = 0; clues < 8; ++clues) random.add(*find_rule(name), full, rules.clues);
        std::erase_if(rules.clues, [&](const Clue& clue) { return !obeys(full, {clue}); });
        std::size_t right = 0;
        for (const Grid& grid : solutions(puzzle)) right += obeys(grid, rules.clues) ? 1 : 0;
        BOOST_TEST_INFO_SCOPE(name);
        BOOST_TEST(!rules.clues.empty());
        BOOST_TEST(count(puzzle, {.rules = rules}).solutions == right);
    }
}
