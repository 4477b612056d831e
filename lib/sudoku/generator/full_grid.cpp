#include "full_grid.hpp"

#include <sudoku/reasoner.hpp>

#include <bit>
#include <numeric>
#include <stdexcept>

namespace gavotte::sudoku {
namespace {

int random_digit(DigitSet digits, Random& random) {
    for (auto skip = random.below(std::popcount(digits)); skip > 0; --skip) digits &= digits - 1;
    return std::countr_zero(digits) + 1;
}

/// Backtracking with random digits. `guesses` are used up as it goes.
std::optional<Grid> fill(Reasoner board, Random& random, std::int64_t& guesses,
                         const Stopper& stopper) {
    board.solve(Difficulty::easy);
    if (board.is_broken()) return std::nullopt;
    if (board.is_full()) return board.grid();
    // No cell has fewer than two digits now.
    int cell = 0;
    for (int other = 0, fewest = largest_side + 1;
         other < std::ssize(board.grid().cells()) && fewest > 2; ++other) {
        if (board.candidates(other) == 0) continue;
        const int digits = std::popcount(board.candidates(other));
        if (digits >= fewest) continue;
        cell = other;
        fewest = digits;
    }
    for (DigitSet left = board.candidates(cell);
         left != 0 && --guesses >= 0 && !stopper.requested();) {
        const int digit = random_digit(left, random);
        left &= ~only(digit);
        Reasoner next = board;
        next.place(cell, digit);
        if (auto grid = fill(std::move(next), random, guesses, stopper)) return grid;
    }
    return std::nullopt;
}

/// Exchanges two digits in the cells that they connect to `start`, which keeps a grid valid.
void switch_digits(Grid& grid, const Geometry& geometry, int start, int other) {
    const std::span<std::uint8_t> digits = grid.cells();
    const int sum = digits[start] + other;
    digits[start] = other;
    for (std::vector<int> changed{start}; !changed.empty();) {
        const int cell = changed.back();
        changed.pop_back();
        for (const int peer : geometry.peers[cell]) {
            if (digits[peer] != digits[cell]) continue;
            digits[peer] = sum - digits[peer];
            changed.push_back(peer);
        }
    }
}

/// Exchanges cells between two rows of a band, as far as it takes to keep the rows valid.
void switch_rows(Grid& grid, int first, int second, int column) {
    for (const int lost = grid(first, column);;) {
        std::swap(grid(first, column), grid(second, column));
        if (grid(first, column) == lost) return;
        int twin = 0;
        while (twin == column || grid(first, twin) != grid(first, column)) ++twin;
        column = twin;
    }
}

/// Backtracking gets lost in a big empty grid. So this starts from a regular one, and stirs it.
Grid stirred_pattern(const Geometry& geometry, int height, Random& random) {
    const int side = geometry.side, width = side / height;
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    Grid grid(side);
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column)
            grid(row, column) = (row % height * width + row / height + column) % side + 1;
    for (int round = 0; round < 4 * geometry.area(); ++round) {
        const int cell = below(geometry.area()), row = below(side);
        const int digit = below(side) + 1;
        if (digit != grid.cells()[cell]) switch_digits(grid, geometry, cell, digit);
        const int neighbour = row / height * height + below(height);
        switch_rows(grid, row, neighbour, below(side));
    }
    return grid;
}

/// Windoku's windows imply more houses, made of the rows and columns that lie between them. Without
/// those, a search meets a dead end only long after the guess that caused it.
Geometry with_hidden_windows(Geometry geometry) {
    const int side = geometry.side, size = box_height(side, {});
    const auto band = [&](int line) {
        return line % (size + 1) == 0 ? size - 1 : line / (size + 1);
    };
    std::vector<Group> houses(side);
    for (int cell = 0; cell < geometry.area(); ++cell)
        houses[band(cell / side) * size + band(cell % side)].cells.push_back(cell);
    for (const Group& house : houses)
        for (const int cell : house.cells)
            for (const int peer : house.cells)
                if (peer != cell && std::ranges::count(geometry.peers[cell], peer) == 0)
                    geometry.peers[cell].push_back(peer);
    geometry.groups.insert(
        geometry.groups.begin() + static_cast<std::ptrdiff_t>(geometry.house_count), houses.begin(),
        houses.end());
    geometry.house_count += houses.size();
    return geometry;
}

[[noreturn]] void refuse_rules() {
    throw std::invalid_argument("no grid of this size obeys these rules");
}

/// Backtracking can take for ever to show that there is no grid. So the solver, which learns from
/// its dead ends, is given part of the time to show that. A grid that it finds is not used, since
/// that would depend on the build.
class ExistenceCheck {
public:
    ExistenceCheck(const Rules& rules, const Stopper& stopper) : rules_(rules), stopper_(stopper) {}

    /// Throws if the start has no solution.
    void take_turn(const Grid& start) {
        const Stopper::Seconds elapsed = Stopper::Clock::now() - start_;
        if (has_found_ || elapsed < 3 * last_turn_) return;
        last_turn_ = elapsed;
        const Verdict verdict =
            solve(start,
                  {.rules = rules_,
                   .any = true,
                   .time_limit = std::min(elapsed / 2, stopper_.time_left().value_or(elapsed)),
                   .stop = stopper_.token()})
                .verdict;
        if (verdict == Verdict::none) refuse_rules();
        has_found_ = verdict != Verdict::stopped;
    }

private:
    const Rules& rules_;
    const Stopper& stopper_;
    Stopper::Clock::time_point start_ = Stopper::Clock::now();
    Stopper::Seconds last_turn_{0.02};  // when it started
    bool has_found_ = false;
};

/// An early bad guess can cost hours, so the search starts afresh, each time for longer. It gives
/// nothing if it is stopped, or has made `most_guesses`.
std::optional<Grid> fill_with_restarts(const Geometry& geometry, const Rules& rules, Random& random,
                                       const Stopper& stopper, std::int64_t most_guesses) {
    // Digits can be renamed, so the first row can be chosen freely.
    std::vector<int> digits(geometry.side);
    std::iota(digits.begin(), digits.end(), 1);
    random.shuffle(digits);
    Reasoner board(geometry, Grid(geometry.side));
    for (int column = 0; column < geometry.side; ++column) board.place(column, digits[column]);

    ExistenceCheck existence(rules, stopper);
    for (std::int64_t allowed = geometry.area(); most_guesses > 0 && !stopper.requested();
         allowed += allowed / 4 + 1) {
        std::int64_t guesses = allowed;
        if (auto grid = fill(board, random, guesses, stopper)) return grid;
        if (guesses >= 0 && !stopper.requested()) refuse_rules();
        most_guesses -= allowed;
        existence.take_turn(board.grid());
    }
    return std::nullopt;
}

/// With clues, digits cannot be renamed and dead ends are many. So each cell in turn gets the first
/// of the shuffled digits that leaves a solution.
std::optional<Grid> fill_by_asking(const Geometry& geometry, const Rules& rules, Random& random,
                                   const Stopper& stopper) {
    Grid grid(geometry.side), witness(geometry.side);
    std::vector<int> digits(geometry.digits);
    std::iota(digits.begin(), digits.end(), 1);
    for (const int cell : geometry.cells) {
        random.shuffle(digits);
        for (const int digit : digits) {
            grid.cells()[cell] = digit;
            if (witness.cells()[cell] == digit) break;
            const Answer answer = solve(grid, {.rules = rules,
                                               .any = true,
                                               .time_limit = stopper.time_left(),
                                               .stop = stopper.token()});
            if (answer.verdict == Verdict::stopped) return std::nullopt;
            if (!answer.solved()) continue;
            witness = answer.grid;
            break;
        }
        if (witness.cells()[cell] == 0) refuse_rules();
    }
    return grid;
}

}  // namespace

std::optional<Grid> random_full_grid(int side, const Rules& rules, Random& random,
                                     const Stopper& stopper) {
    const auto geometry = Geometry::of(side, rules);
    if (!rules.clues.empty() || rules.samurai)
        return fill_by_asking(*geometry, rules, random, stopper);
    if (side > 16 && rules == Rules{.box_height = rules.box_height})
        return stirred_pattern(*geometry, box_height(side, rules), random);
    constexpr std::int64_t endless = std::numeric_limits<std::int64_t>::max();
    if (!rules.windoku || side < 16)
        return fill_with_restarts(*geometry, rules, random, stopper, endless);

    // The plain search seldom succeeds here. It still comes first, for about two seconds, so that
    // the seeds for which it does keep their puzzles.
    const std::int64_t plain_guesses = side == 16 ? 400'000 : 0;
    if (auto grid = fill_with_restarts(*geometry, rules, random, stopper, plain_guesses))
        return grid;
    const std::int64_t most_guesses = 300'000'000 / geometry->area();
    std::optional<Grid> grid =
        fill_with_restarts(with_hidden_windows(*geometry), rules, random, stopper, most_guesses);
    if (grid || stopper.requested()) return grid;
    throw std::invalid_argument(
        "no windoku of this size turned up, though there may be one; try a smaller size");
}

}  // namespace gavotte::sudoku
