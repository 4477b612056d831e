#include <sudoku/geometry.hpp>
#include <support/parallel.hpp>

#include <deque>
#include <mutex>

#include "finder.hpp"

namespace gavotte::sudoku {
namespace {

/// Each thread counts its own puzzles up to this many solutions. Those that have more are then
/// counted again, one by one, on all the threads.
constexpr std::uint64_t many = 100'000;

/// Cuts a puzzle into about `wanted` puzzles that share its solutions between them.
std::vector<Grid> split(const Grid& puzzle, const Geometry& geometry, std::size_t wanted) {
    std::deque<Grid> parts{puzzle};
    while (!parts.empty() && parts.size() < wanted) {
        Grid part = parts.front();
        const auto blank =
            std::ranges::find(geometry.cells, 0, [&](int cell) { return part.cells()[cell]; });
        if (blank == geometry.cells.end()) break;
        parts.pop_front();
        for (DigitSet digits = geometry.candidates(part, *blank); digits != 0;
             digits &= digits - 1) {
            part.cells()[*blank] = lowest_digit(digits);
            parts.push_back(part);
        }
    }
    return {parts.begin(), parts.end()};
}

Finding count_in_parts(const Grid& puzzle, std::uint64_t limit, const Finder& finder,
                       unsigned threads, ProgressMeter& meter) {
    const Stopper& stopper = finder.stopper();
    const std::vector<Grid> parts = split(
        puzzle, *Geometry::of(puzzle.side(), finder.settings().rules), std::size_t{64} * threads);
    std::stop_source enough;
    const std::stop_callback pass_on(stopper.token(), [&] { enough.request_stop(); });
    const Finder part_finder(finder.settings(), {enough.get_token(), stopper.time_left()}, &meter);
    std::mutex mutex;  // it protects `sum`
    Finding sum;
    const auto count_part = [&](std::size_t i) {
        std::unique_lock lock(mutex);
        const std::uint64_t wanted = limit - sum.solutions;
        lock.unlock();
        const Finding part = part_finder.count({&parts[i], 1}, wanted).front();
        lock.lock();
        sum.solutions = std::min(limit, sum.solutions + part.solutions);
        sum.nodes += part.nodes;
        sum.stopped |= part.stopped;
        if (sum.solutions == limit) enough.request_stop();
    };
    parallel_for(parts.size(), threads, count_part, [&] { meter.report(); });
    return sum;
}

Total total_of(const Finding& finding, std::uint64_t limit) {
    Outcome outcome = finding.stopped ? Outcome::stopped : Outcome::exhausted;
    if (finding.solutions == limit) outcome = Outcome::limit_reached;
    return {finding.solutions, outcome == Outcome::exhausted, outcome, finding.nodes};
}

}  // namespace

std::vector<Total> count(std::span<const Grid> puzzles, const Settings& settings) {
    for (const Grid& puzzle : puzzles) check_digits(puzzle, settings.rules);
    ProgressMeter meter(settings);
    const Finder finder(settings, meter.stopper(), &meter);
    const unsigned threads = thread_count(settings.threads);
    const std::uint64_t limit = settings.limit.value_or(unlimited);
    const auto needs_encoding = [&](const Grid& puzzle) {
        return !finder.suits_lanes(puzzle) && !finder.suits_masks(puzzle, limit);
    };
    if (puzzles.size() == 1 && needs_encoding(puzzles[0]))
        return {finder.search_encoding(puzzles[0], settings.limit, threads)};
    const std::uint64_t limit_alone = std::min(limit, many);

    std::vector<Total> totals(puzzles.size());
    finder.for_each_chunk(puzzles, [&](std::size_t first, std::size_t size) {
        for (const Finding& finding : finder.count(puzzles.subspan(first, size), limit_alone))
            totals[first++] = total_of(finding, limit_alone);
    });
    for (std::size_t i = 0; i < puzzles.size() && limit_alone < limit; ++i) {
        if (totals[i].outcome != Outcome::limit_reached) continue;
        meter.recount(many, limit);
        totals[i] = !needs_encoding(puzzles[i])
                        ? total_of(count_in_parts(puzzles[i], limit, finder, threads, meter), limit)
                        : finder.search_encoding(puzzles[i], settings.limit, threads);
        totals[i].solutions = std::max<Count>(totals[i].solutions, many);
    }
    return totals;
}

Total count(const Grid& puzzle, const Settings& settings) {
    return count(std::span(&puzzle, 1), settings).front();
}

}  // namespace gavotte::sudoku
