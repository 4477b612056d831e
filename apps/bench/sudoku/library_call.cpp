#include <gavotte/sudoku.hpp>

#include <algorithm>
#include <chrono>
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

double microseconds_to_solve(const Grid& grid) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    // Volatile, so that no optimiser drops the call.
    [[maybe_unused]] const volatile auto verdict = gavotte::sudoku::solve(grid).verdict;
    return std::chrono::duration<double, std::micro>(Clock::now() - start).count();
}

// A round is a pass over the whole set: solving one puzzle twice running would teach the branch
// predictor its search.
std::vector<double> best_times(const std::vector<Grid>& grids, std::size_t rounds) {
    std::vector<double> times(grids.size(), std::numeric_limits<double>::infinity());
    for (std::size_t round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < grids.size(); ++i)
            times[i] = std::min(times[i], microseconds_to_solve(grids[i]));
    return times;
}

}  // namespace

Table measure_library_call(const Settings& settings) {
    Table table{.header = {"microseconds a call", "mean", "median", "slowest"}};
    for (const std::string& file : settings.files) {
        auto times = best_times(read_grids(file, settings.puzzles), settings.rounds);
        std::ranges::sort(times);
        const double mean =
            std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
        table.rows.push_back({set_name(file), figure(mean, 2), figure(times[times.size() / 2], 2),
                              figure(times.back(), 2)});
    }
    return table;
}

}  // namespace bench::sudoku
