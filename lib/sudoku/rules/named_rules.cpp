// Every rule that a clue can name, in terms of the four kinds of constraint. docs/variants.md says
// what each means.
#include <sudoku/named_rules.hpp>
#include <support/refuse.hpp>
#include <support/text.hpp>

#include <set>

#include "clue_builder.hpp"

namespace gavotte::sudoku {
namespace {

using Cells = ClueBuilder::Cells;
using State = std::int64_t;
using Next = std::optional<State>;

Next only_if(bool is_allowed, State state) { return is_allowed ? Next(state) : std::nullopt; }
bool any_state(State /*state*/) { return true; }

int within(int number, int least, int most, std::string_view what) {
    if (number < least || number > most)
        refuse(what, " must be from ", least, " to ", most, ", not ", number);
    return number;
}

// ---- Single cells

template <int Remainder>
void parity(ClueBuilder& clue) {
    const auto step = [](State, int, int digit) { return only_if(digit % 2 == Remainder, 0); };
    for (const int& cell : clue.cells) clue.automaton({&cell, 1}, step, any_state);
}

/// The cell is beyond each neighbour that has no such clue itself.
void extreme(ClueBuilder& clue, std::string_view rule, const ClueBuilder::Holds& is_beyond) {
    std::set<int> alike;
    for (const Clue& other : clue.clues_of(rule))
        for (const Clue::Cell cell : other.cells()) alike.insert(clue.number_of(cell));
    for (const int cell : clue.cells)
        for (const int other : clue.neighbours(cell))
            if (!alike.contains(other)) clue.relate(cell, other, is_beyond);
}

void minimum(ClueBuilder& clue) { extreme(clue, "minimum", std::less()); }
void maximum(ClueBuilder& clue) { extreme(clue, "maximum", std::greater()); }

// ---- Cells that differ

void distinct(ClueBuilder& clue) { clue.distinct(clue.cells); }

void cage(ClueBuilder& clue) {
    if (clue.number() == 0) return clue.distinct(clue.cells);
    clue.cage(clue.cells, [&](Mask set) { return total_of(set) == clue.number(); });
}

void renban(ClueBuilder& clue) {
    clue.cage(clue.cells, [](Mask set) { return is_single((set >> std::countr_zero(set)) + 1); });
}

template <bool Rises>
void one_diagonal(ClueBuilder& clue) {
    for (const Board::Square& grid : clue.board().grids)
        clue.distinct(clue.board().diagonal(grid, Rises));
}

void disjoint(ClueBuilder& clue) {
    const Board& board = clue.board();
    if (board.grids.size() > 1 || !board.has_boxes)
        refuse("it needs one grid with boxes or regions");
    std::vector<std::vector<int>> places(clue.digits);
    std::vector<int> seen(clue.digits);
    for (const int cell : board.cells) places[seen[board.boxes[cell]]++].push_back(cell);
    for (const std::vector<int>& group : places) clue.distinct(group);
}

// ---- Sums

void sum(ClueBuilder& clue) {
    const std::span<const int> weights = std::span(clue.numbers()).subspan(1);
    if (!weights.empty() && weights.size() != clue.cells.size())
        refuse("it has ", counted(weights.size(), "weight"), " for ", counted(clue.size, "cell"));
    Terms terms;
    for (int i = 0; i < clue.size; ++i)
        terms[clue.cells[i]] += weights.empty() ? 1 : within(weights[i], -100, 100, "a weight");
    clue.sum(terms, clue.number());
}

template <int Total>
void pair_total(ClueBuilder& clue) {
    for (int i = 1; i < clue.size; ++i) {
        Terms terms{{clue.cells[i - 1], 1}};
        ++terms[clue.cells[i]];
        clue.sum(terms, Total);
    }
}

void arrow(ClueBuilder& clue) {
    clue.equal_totals(Cells(clue.cells).first(1), Cells(clue.cells).subspan(1));
}

void double_arrow(ClueBuilder& clue) {
    clue.equal_totals(std::array{clue.cells.front(), clue.cells.back()},
                      Cells(clue.cells).subspan(1, clue.size - 2));
}

void pill_arrow(ClueBuilder& clue) {
    const int pill = within(clue.number(), 1, std::min(clue.size - 1, 4), "the pill's length");
    const auto is_decimal = [](State, int, int digit) { return only_if(digit <= 9, 0); };
    Terms terms;
    for (int i = pill - 1, weight = 1; i >= 0; --i, weight *= 10) terms[clue.cells[i]] += weight;
    for (const int cell : Cells(clue.cells).subspan(pill)) --terms[cell];
    clue.sum(terms, 0);
    if (clue.digits > 9 && pill > 1)
        clue.automaton(Cells(clue.cells).subspan(1, pill - 1), is_decimal, any_state);
}

/// All the pieces have one total. Saying so of every pair lets each narrow the others at once.
void equal_pieces(ClueBuilder& clue, const std::vector<std::vector<int>>& pieces) {
    constexpr std::size_t farthest = 8;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        for (std::size_t j = i - std::min(i, farthest); j < i; ++j)
            clue.equal_totals(pieces[j], pieces[i]);
}

void region_sum(ClueBuilder& clue) {
    std::vector<int> regions = clue.board().boxes;
    if (!clue.board().has_boxes) {
        std::ranges::fill(regions, -1);
        for (int number = 0; const Clue& region : clue.clues_of("region")) {
            for (const Clue::Cell cell : region.cells())
                if (clue.board().has(cell.row, cell.column)) regions[clue.number_of(cell)] = number;
            ++number;
        }
    }
    std::vector<std::vector<int>> pieces;
    for (const int cell : clue.cells) {
        if (pieces.empty() || regions[pieces.back()[0]] != regions[cell]) pieces.emplace_back();
        pieces.back().push_back(cell);
    }
    equal_pieces(clue, pieces);
}

void zipper(ClueBuilder& clue) {
    std::vector<std::vector<int>> pieces;
    if (clue.size % 2 == 1) pieces.push_back({clue.cells[clue.size / 2]});
    for (int i = 0; i < clue.size / 2; ++i)
        pieces.push_back({clue.cells[i], clue.cells[clue.size - 1 - i]});
    equal_pieces(clue, pieces);
}

// ---- Pairs of cells

bool are_in_ratio(int a, int b, int ratio) { return a == ratio * b || b == ratio * a; }

void thermo(ClueBuilder& clue) {
    clue.relate_along(std::less());
    // That all its digits differ is implied, but saying so helps the other constraints.
    if (clue.size > 2 && std::ssize(std::set(clue.cells.begin(), clue.cells.end())) == clue.size)
        clue.distinct(clue.cells);
}

void greater(ClueBuilder& clue) { clue.relate_along(std::greater()); }

void white_dot(ClueBuilder& clue) {
    clue.relate_along([&](int a, int b) { return std::abs(a - b) == clue.number(1); });
}

void black_dot(ClueBuilder& clue) {
    clue.relate_along([&](int a, int b) { return are_in_ratio(a, b, clue.number(2)); });
}

void whisper(ClueBuilder& clue) {
    const int gap = clue.number((clue.digits + 1) / 2);
    clue.relate_along([&](int a, int b) { return std::abs(a - b) >= gap; });
}

void palindrome(ClueBuilder& clue) {
    for (int i = 0; i < clue.size / 2; ++i)
        clue.relate(clue.cells[i], clue.cells[clue.size - 1 - i], std::equal_to());
}

void clone(ClueBuilder& clue) {
    if (clue.size % 2 != 0) refuse("it needs two runs of cells that are equally long");
    clue.relate_along(std::equal_to(), clue.size / 2);
}

/// The line goes round and round through `period` classes of digits.
void cycle(ClueBuilder& clue, int period, const std::function<int(int)>& class_of) {
    for (int steps = 1; steps <= period; ++steps)
        clue.relate_along(
            [&](int a, int b) { return (class_of(a) == class_of(b)) == (steps == period); }, steps);
}

void entropic(ClueBuilder& clue) {
    const int outer = (clue.digits + 1) / 3;
    cycle(clue, 3, [&](int digit) {
        return digit <= outer ? 0 : digit <= clue.digits - outer ? 1 : 2;
    });
}

void modular(ClueBuilder& clue) {
    const int modulus = within(clue.number(3), 1, most_digits, "the modulus");
    cycle(clue, modulus, [&](int digit) { return digit % modulus; });
}

// ---- All the pairs of neighbours

constexpr std::string_view dots = "white-dot black-dot";

bool are_apart(int a, int b) { return std::abs(a - b) != 1; }

void anti_consecutive(ClueBuilder& clue) { clue.relate_neighbours("", are_apart); }
void strict_white(ClueBuilder& clue) { clue.relate_neighbours(dots, are_apart); }

void strict_black(ClueBuilder& clue) {
    clue.relate_neighbours(dots, [&](int a, int b) { return !are_in_ratio(a, b, clue.number(2)); });
}

void strict_kropki(ClueBuilder& clue) {
    clue.relate_neighbours(dots,
                           [](int a, int b) { return are_apart(a, b) && !are_in_ratio(a, b, 2); });
}

void strict_xv(ClueBuilder& clue) {
    clue.relate_neighbours("x v", [](int a, int b) { return a + b != 5 && a + b != 10; });
}

// ---- Lines that an automaton reads

// It reads the ends first. Then the state is the set of the digits between them.
void between(ClueBuilder& clue) {
    if (clue.size == 2) return;
    std::vector<int> line = clue.cells;
    std::rotate(line.begin(), line.end() - 1, line.end());
    const auto step = [](State state, int place, int digit) -> Next {
        if (place == 0) return digit;
        if (place > 1) return only_if((state & only(digit)) != 0, state);
        const auto [low, high] = std::minmax({static_cast<int>(state), digit});
        return up_to(high - 1) & ~up_to(low);
    };
    clue.automaton(line, step, any_state);
}

// Between the crusts, the state has the total of the filling, above a set of digits. The set has
// the first crust. On a small grid it has the filling too, so that no digit is counted twice; on a
// large one that would make too many states.
void sandwich(ClueBuilder& clue) {
    const auto is_line = [&](const Group& house) {
        return (house.letter == 'r' || house.letter == 'c') &&
               std::ranges::is_permutation(house.cells, clue.cells);
    };
    if (std::ranges::none_of(clue.houses(), is_line)) refuse("it needs a whole row or column");
    const auto crusts = static_cast<State>(only(1) | only(clue.digits));
    const State remembered = clue.digits <= 9 ? static_cast<State>(up_to(9)) : crusts;
    constexpr State before = 0, after = -1;
    const auto step = [&](State state, int, int digit) -> Next {
        const auto own = static_cast<State>(only(digit));
        const bool is_crust = (own & crusts) != 0;
        if (state == after) return only_if(!is_crust, after);
        if (state == before) return is_crust ? own : before;
        if ((state & own) != 0) return std::nullopt;
        const State filling = state >> most_digits;
        if (is_crust) return only_if(filling == clue.number(), after);
        return only_if(filling + digit <= clue.number(),
                       state + (State{digit} << most_digits) + (own & remembered));
    };
    clue.automaton(clue.cells, step, [](State state) { return state == after; });
}

// The state is the number of digits still to add, and 32 times the total so far.
void x_sum(ClueBuilder& clue) {
    const auto step = [&](State state, int place, int digit) -> Next {
        if (place == 0) state = digit;
        if (state % 32 > 0) state += State{32} * digit - 1;
        return only_if(state % 32 > 0 ? state / 32 < clue.number() : state / 32 == clue.number(),
                       state);
    };
    clue.automaton(clue.cells, step, [](State state) { return state % 32 == 0; });
}

// The state is the highest digit so far, and 32 times the number that have been seen.
void skyscraper(ClueBuilder& clue) {
    const auto step = [](State state, int, int digit) -> Next {
        return digit > state % 32 ? state / 32 * 32 + 32 + digit : state;
    };
    clue.automaton(clue.cells, step, [&](State state) { return state / 32 == clue.number(); });
}

// The state has a bit for each number that a cell has supplied.
void quad(ClueBuilder& clue) {
    const std::vector<int>& wanted = clue.numbers();
    for (const int digit : wanted) within(digit, 1, clue.digits, "a digit");
    const auto step = [&](State state, int, int digit) -> Next {
        for (std::size_t i = 0; i < wanted.size(); ++i)
            if (wanted[i] == digit && (state >> i & 1) == 0) return state | 1 << i;
        return state;
    };
    clue.automaton(clue.cells, step, [&](State state) { return state + 1 == 1 << wanted.size(); });
}

// For each digit, an automaton counts it up in the first run, and down in another.
void same_values(ClueBuilder& clue) {
    const int runs = within(clue.number(), 2, clue.size, "the number of runs"),
              length = clue.size / runs;
    if (clue.size % runs != 0)
        refuse("its ", clue.size, " cells do not make ", runs, " equal runs");
    if (length == 1) return clue.relate_along(std::equal_to());
    for (int start = 0; start + length < clue.size; start += length) {
        const Cells both = Cells(clue.cells).subspan(start, std::size_t{2} * length);
        clue.equal_totals(both.first(length), both.last(length));
        for (int counted = 1; counted <= clue.digits; ++counted) {
            const auto step = [&](State state, int place, int digit) -> Next {
                return state + (digit != counted ? 0 : place < length ? 1 : -1);
            };
            clue.automaton(both, step, [](State state) { return state == 0; });
        }
    }
}

}  // namespace

std::span<const NamedRule> named_rules() {
    constexpr NamedRule::Range zero{0, 0}, one{1, 1}, maybe{0, 1};
    constexpr NamedRule::Range some{1, most_clue_cells}, line{2, most_clue_cells};
    // clang-format off
    static constexpr auto table = std::to_array<NamedRule>({
        // name              numbers  cells
        {"odd",              zero,    some,   parity<1>},
        {"even",             zero,    some,   parity<0>},
        {"minimum",          zero,    some,   minimum},
        {"maximum",          zero,    some,   maximum},
        {"distinct",         zero,    some,   distinct},
        {"region",           zero,    some,   distinct},
        {"cage",             maybe,   some,   cage},
        {"renban",           zero,    some,   renban},
        {"sum",              some,    some,   sum},
        {"little-killer",    one,     some,   sum},
        {"arrow",            zero,    line,   arrow},
        {"pill-arrow",       one,     line,   pill_arrow},
        {"double-arrow",     zero,    line,   double_arrow},
        {"region-sum",       zero,    some,   region_sum},
        {"zipper",           zero,    some,   zipper},
        {"x",                zero,    line,   pair_total<10>},
        {"v",                zero,    line,   pair_total<5>},
        {"thermo",           zero,    line,   thermo},
        {"greater",          zero,    line,   greater},
        {"white-dot",        maybe,   line,   white_dot},
        {"black-dot",        maybe,   line,   black_dot},
        {"whisper",          maybe,   line,   whisper},
        {"palindrome",       zero,    line,   palindrome},
        {"clone",            zero,    line,   clone},
        {"entropic",         zero,    line,   entropic},
        {"modular",          maybe,   line,   modular},
        {"between",          zero,    line,   between},
        {"sandwich",         one,     line,   sandwich},
        {"x-sum",            one,     line,   x_sum},
        {"skyscraper",       one,     line,   skyscraper},
        {"quad",             {1, 4},  {1, 4}, quad},
        {"same-values",      one,     line,   same_values},
        {"rising-diagonal",  zero,    zero,   one_diagonal<true>},
        {"falling-diagonal", zero,    zero,   one_diagonal<false>},
        {"disjoint",         zero,    zero,   disjoint},
        {"anti-consecutive", zero,    zero,   anti_consecutive},
        {"strict-white",     zero,    zero,   strict_white},
        {"strict-black",     maybe,   zero,   strict_black},
        {"strict-kropki",    zero,    zero,   strict_kropki},
        {"strict-xv",        zero,    zero,   strict_xv},
        {"diagonal",         zero,    zero,   nullptr, &Rules::diagonal},
        {"windoku",          zero,    zero,   nullptr, &Rules::windoku},
        {"anti-knight",      zero,    zero,   nullptr, &Rules::anti_knight},
        {"anti-king",        zero,    zero,   nullptr, &Rules::anti_king},
    });
    // clang-format on
    return table;
}

}  // namespace gavotte::sudoku
