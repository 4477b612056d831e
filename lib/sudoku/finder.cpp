#include "finder.hpp"

#include <support/parallel.hpp>

#include <algorithm>

#include "encoding.hpp"
#include "lanes/lanes.hpp"

namespace gavotte::sudoku {
namespace {

Finding find_by_encoding(const Grid& puzzle, const gavotte::Settings& settings) {
    Finding finding;
    Search search = search_encoding(puzzle, settings);
    for (const Solution& solution : search)
        if (finding.solutions++ == 0) finding.example = decode(solution);
    finding.nodes = search.nodes();
    finding.stopped = search.outcome() == Outcome::stopped;
    return finding;
}

}  // namespace

gavotte::Settings search_settings(Engine engine, std::uint64_t limit, const Stopper& stopper) {
    return {.engine = engine,
            .limit = limit,
            .time_limit = stopper.time_left(),
            .stop = stopper.token()};
}

std::vector<Finding> find(std::span<const Grid> puzzles, Wanted wanted, Engine engine,
                          const Stopper& stopper) {
    std::vector<Finding> findings(puzzles.size());
    if (engine == Engine::automatic) {
        lanes::find(puzzles, wanted, stopper, findings);
        return findings;
    }
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        if (stopper.requested())
            findings[i].stopped = true;
        else
            findings[i] =
                find_by_encoding(puzzles[i], search_settings(engine, wanted.limit, stopper));
    }
    return findings;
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
