#include "finder.hpp"

#include <support/parallel.hpp>

#include <algorithm>

#include "encoding.hpp"
#include "lanes/lanes.hpp"

namespace gavotte::sudoku {

Finder::Finder(const Settings& settings, Stopper stopper)
    : settings_(settings),
      stopper_(std::move(stopper)),
      has_lanes_(settings.engine == Engine::automatic && is_classic(9, settings.rules)) {}

std::vector<Finding> Finder::find(std::span<const Grid> puzzles, Wanted wanted) const {
    std::vector<Finding> findings(puzzles.size());
    for (std::size_t first = 0, end = 0; first < puzzles.size(); first = end) {
        while (end < puzzles.size() && suits_lanes(puzzles[end])) ++end;
        if (end > first)
            lanes::find(puzzles.subspan(first, end - first), wanted, stopper_,
                        std::span(findings).subspan(first, end - first));
        else
            findings[end++] = find_by_encoding(puzzles[first], wanted, 1);
    }
    return findings;
}

Finding Finder::find_by_encoding(const Grid& puzzle, Wanted wanted, unsigned threads) const {
    Finding finding;
    finding.stopped = stopper_.requested();
    if (finding.stopped) return finding;
    const auto encoding = Encoding::of(puzzle.side(), settings_.rules);
    gavotte::Settings settings = search_settings(wanted.limit, threads);
    settings.assumptions = encoding->assumptions(puzzle);
    settings.any = true;
    if (!wanted.example) {
        const Total total = gavotte::count(encoding->problem(), settings);
        return {*total.solutions.to_uint64(), total.nodes, total.outcome == Outcome::stopped, {}};
    }
    Search search = solutions(encoding->problem(), settings);
    for (const Solution& solution : search)
        if (finding.solutions++ == 0) finding.example = encoding->decode(solution);
    finding.nodes = search.nodes();
    finding.stopped = search.outcome() == Outcome::stopped;
    return finding;
}

gavotte::Settings Finder::search_settings(std::uint64_t limit, unsigned threads) const {
    return {.engine = settings_.engine,
            .branch = settings_.branch,
            .limit = limit,
            .threads = threads,
            .time_limit = stopper_.time_left(),
            .stop = stopper_.token()};
}

void for_each_share(std::size_t puzzles, unsigned threads,
                    const std::function<void(std::size_t, std::size_t)>& work) {
    // Big shares keep the lanes full, and several for each thread keep the threads level.
    const std::size_t shares = threads == 1 ? 1 : std::size_t{4} * threads;
    const std::size_t size = std::clamp<std::size_t>(puzzles / shares, 1, lanes::max_batch);
    parallel_for((puzzles + size - 1) / size, threads, [&](std::size_t share) {
        work(share * size, std::min(size, puzzles - share * size));
    });
}

}  // namespace gavotte::sudoku
