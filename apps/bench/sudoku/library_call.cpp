#include <gavotte/solver.hpp>
#include <gavotte/sudoku.hpp>

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <numeric>
#include <vector>

#include "sudoku/modes.hpp"
#include "sudoku/puzzle_set.hpp"

namespace bench::sudoku {
namespace {

using gavotte::sudoku::Grid;

std::vector<Grid> read_grids(const std::string& file, std::size_t count) {
    PuzzleSet set(file);
    std::vector<Grid> grids;
    while (grids.size() < count) grids.emplace_back(set.next());
    return grids;
}

/// A question about the puzzle with this index. It returns something of the answer.
using Call = std::function<bool(std::size_t)>;

double microseconds_for(const Call& call, std::size_t index) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    // Volatile, so that no optimiser drops the call.
    [[maybe_unused]] const volatile bool answer = call(index);
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

// A round is a pass over the whole set: solving one puzzle twice running would teach the branch
// predictor its search.
Row time_calls(std::string name, const Call& call, const Settings& settings) {
    std::vector<double> times(settings.puzzles, std::numeric_limits<double>::infinity());
    for (std::size_t round = 0; round < settings.rounds; ++round)
        for (std::size_t i = 0; i < times.size(); ++i)
            times[i] = std::min(times[i], microseconds_for(call, i));
    std::ranges::sort(times);
    const double mean = std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
    return {std::move(name), figure(mean, 2), figure(times[times.size() / 2], 2),
            figure(times.back(), 2)};
}

/// As options of the empty grid's problem.
gavotte::Subproblem givens_of(const Grid& grid) {
    gavotte::Subproblem givens;
    for (std::uint32_t cell = 0; cell < 81; ++cell)
        if (const std::uint32_t digit = grid.cells()[cell]; digit != 0)
            givens.taken.push_back({9 * cell + digit - 1});
    return givens;
}

Table table_of_calls() { return {.header = {"microseconds a call", "mean", "median", "slowest"}}; }

}  // namespace

Table measure_library_call(const Settings& settings) {
    Table table = table_of_calls();
    for (const std::string& file : settings.files) {
        const std::vector<Grid> grids = read_grids(file, settings.puzzles);
        const auto solve = [&](std::size_t i) { return gavotte::sudoku::solve(grids[i]).solved(); };
        table.rows.push_back(time_calls(set_name(file), solve, settings));
    }
    return table;
}

Table measure_batch(const Settings& settings) {
    Table table{.header = {"set", "puzzles a second"}};
    for (const std::string& file : settings.files) {
        const std::vector<Grid> grids = read_grids(file, settings.puzzles);
        // One huge batch would be slower, since its answers do not fit in the cache.
        const auto solve_in_parts = [&](std::size_t /*unused*/) {
            constexpr std::size_t part = 4096;
            bool is_solved = true;
            for (std::size_t first = 0; first < grids.size(); first += part) {
                const std::span some(&grids[first], std::min(part, grids.size() - first));
                is_solved &= gavotte::sudoku::solve(some, {.any = true}).back().solved();
            }
            return is_solved;
        };
        double best = std::numeric_limits<double>::infinity();
        for (std::size_t round = 0; round < settings.rounds; ++round)
            best = std::min(best, microseconds_for(solve_in_parts, 0));
        const double rate = 1e6 * static_cast<double>(grids.size()) / best;
        table.rows.push_back({set_name(file), figure(rate, 0)});
    }
    return table;
}

Table measure_reuse(const Settings& settings) {
    const gavotte::Problem problem = gavotte::sudoku::encode(Grid(9));
    gavotte::Solver solver(problem);
    Table table = table_of_calls();
    for (const std::string& file : settings.files) {
        std::vector<gavotte::Settings> asked;
        for (const Grid& grid : read_grids(file, settings.puzzles))
            asked.push_back({.assumptions = givens_of(grid), .limit = 2});
        const auto reused = [&](std::size_t i) {
            return solver.count(asked[i].assumptions, 2).complete;
        };
        const auto afresh = [&](std::size_t i) { return count(problem, asked[i]).complete; };
        table.rows.push_back(time_calls(set_name(file) + ", Solver", reused, settings));
        table.rows.push_back(time_calls(set_name(file) + ", count()", afresh, settings));
    }
    return table;
}

}  // namespace bench::sudoku
