#include "finder.hpp"

#include <sudoku/encoding.hpp>
#include <support/parallel.hpp>

#include <algorithm>

#include "lanes/lanes.hpp"
#include "variant_search.hpp"

namespace gavotte::sudoku {
namespace {

/// Passes the running totals of one search to a meter, as what has been added since the last time.
class MeterFeed {
public:
    MeterFeed(ProgressMeter* meter, bool counts) : meter_(meter), counts_(counts) {}

    void update(std::uint64_t solutions, std::uint64_t nodes) {
        if (meter_ == nullptr) return;
        meter_->add(counts_ ? solutions - solutions_ : 0, nodes - nodes_);
        solutions_ = solutions;
        nodes_ = nodes;
    }
    void update(const Total& total) {
        update(total.solutions.to_uint64().value_or(solutions_), total.nodes);
    }

private:
    ProgressMeter* meter_;
    bool counts_;  // if not, it passes on only the nodes
    std::uint64_t solutions_ = 0, nodes_ = 0;
};

}  // namespace

Finder::Finder(const Settings& settings, Stopper stopper, ProgressMeter* meter)
    : settings_(settings),
      stopper_(std::move(stopper)),
      meter_(meter != nullptr && meter->is_watched() ? meter : nullptr),
      is_automatic_(settings.engine == Engine::automatic &&
                    settings.method == MethodChoice::automatic),
      has_lanes_(is_automatic_ && !(settings.any && settings.seed) &&
                 is_classic(9, settings.rules)) {}

std::vector<Finding> Finder::count(std::span<const Grid> puzzles, std::uint64_t limit) const {
    std::vector<Finding> findings(puzzles.size());
    fill_in(puzzles, {limit}, findings, 1);
    return findings;
}

std::vector<Finding> Finder::find(std::span<const Grid> puzzles, Wanted wanted,
                                  std::span<Answer> answers, unsigned threads) const {
    std::vector<Finding> findings(puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); ++i) findings[i].example = &answers[i].grid;
    fill_in(puzzles, wanted, findings, threads);
    return findings;
}

std::vector<Answer> Finder::judge(std::span<const Grid> puzzles) const {
    for (const Grid& puzzle : puzzles) check_digits(puzzle, settings_.rules);
    std::vector<Answer> answers(puzzles.size());
    const std::vector<Finding> findings = find(puzzles, {.limit = 2}, answers);
    for (std::size_t i = 0; i < puzzles.size(); ++i) answers[i].verdict = findings[i].verdict();
    return answers;
}

void Finder::fill_in(std::span<const Grid> puzzles, Wanted wanted, std::span<Finding> findings,
                     unsigned threads) const {
    for (std::size_t first = 0, end = 0; first < puzzles.size(); first = end) {
        while (end < puzzles.size() && suits_lanes(puzzles[end])) ++end;
        if (end == first) {
            if (suits_masks(puzzles[first], wanted.limit))
                find_by_masks(puzzles[first], wanted, findings[end++]);
            else
                find_by_encoding(puzzles[first], wanted, findings[end++], threads);
            continue;
        }
        find_by_lanes(puzzles.subspan(first, end - first), wanted,
                      findings.subspan(first, end - first));
        if (!findings[first].stopped) report("lanes", true);
    }
}

void Finder::find_by_lanes(std::span<const Grid> puzzles, Wanted wanted,
                           std::span<Finding> findings) const {
    if (meter_ == nullptr)
        return lanes::find(
            puzzles, wanted, [this] { return stopper_.requested(); }, findings);
    MeterFeed feed(meter_, findings[0].example == nullptr);
    const auto add_up = [&] {
        std::uint64_t solutions = 0, nodes = 0;
        for (const Finding& finding : findings) {
            solutions += finding.solutions;
            nodes += finding.nodes;
        }
        feed.update(solutions, nodes);
    };
    Throttle throttle;
    const auto should_stop = [&] {
        throttle.run(add_up);
        return stopper_.requested();
    };
    lanes::find(puzzles, wanted, should_stop, findings);
    add_up();
}

void Finder::find_by_masks(const Grid& puzzle, Wanted wanted, Finding& finding) const {
    VariantSearch search(puzzle, settings_, stopper_);
    MeterFeed feed(meter_, finding.example == nullptr);
    const std::function<void()> add_up = [&] { feed.update(finding.solutions, search.nodes()); };
    while (finding.solutions < wanted.limit && search.find_next(add_up)) {
        if (++finding.solutions > 1 || finding.example == nullptr) continue;
        *finding.example = search.solution();
        if (wanted.limit != 1) report(search.method(), false);
    }
    add_up();
    finding.nodes = search.nodes();
    finding.stopped = finding.solutions < wanted.limit && !search.is_exhausted();
    if (!finding.stopped) report(search.method(), true);
}

void Finder::find_by_encoding(const Grid& puzzle, Wanted wanted, Finding& finding,
                              unsigned threads) const {
    const Total total = search_encoding(puzzle, wanted.limit, threads, finding.example);
    finding.solutions = *total.solutions.to_uint64();
    finding.nodes = total.nodes;
    finding.stopped = total.outcome == Outcome::stopped;
}

Total Finder::search_encoding(const Grid& puzzle, std::optional<std::uint64_t> limit,
                              unsigned threads, Grid* example) const {
    if (stopper_.requested()) return {0, false, Outcome::stopped, 0};
    const auto encoding = Encoding::of(puzzle.side(), settings_.rules);
    gavotte::Settings settings = search_settings(limit, threads);
    settings.assumptions = encoding->assumptions(puzzle);
    settings.any = true;
    MeterFeed feed(meter_, example == nullptr);
    if (meter_ != nullptr) settings.on_progress = [&](const Total& so_far) { feed.update(so_far); };
    std::string_view method = "tree";
    settings.on_method = [&](const MethodReport& news) {
        if (news.has_answered) method = news.method;
    };

    Total total;
    if (example != nullptr) {
        Search search = solutions(encoding->problem, settings);
        for (const Solution& solution : search) {
            if ((total.solutions += 1) > 1) continue;
            *example = encoding->decode(solution);
            if (limit != 1) report(method, false);
        }
        total = {total.solutions, search.outcome() == Outcome::exhausted, search.outcome(),
                 search.nodes()};
    } else {
        total = gavotte::count(encoding->problem, settings);
    }
    feed.update(total);
    if (total.outcome != Outcome::stopped) report(method, true);
    return total;
}

gavotte::Settings Finder::search_settings(std::optional<std::uint64_t> limit,
                                          unsigned threads) const {
    return {.engine = settings_.engine,
            .branch = settings_.branch,
            .limit = limit,
            .threads = threads,
            .time_limit = stopper_.time_left(),
            .stop = stopper_.token(),
            .method = settings_.method,
            .seed = settings_.any ? settings_.seed : std::nullopt,
            .memory_mib = settings_.memory_mib,
            .on_method = settings_.on_method};
}

void Finder::report(std::string_view method, bool has_answered) const {
    if (settings_.on_method) settings_.on_method({method, has_answered});
}

void Finder::for_each_chunk(std::span<const Grid> puzzles,
                            const std::function<void(std::size_t, std::size_t)>& work) const {
    // Big chunks keep the lanes full, and several for each thread keep the threads equally busy.
    // Other puzzles gain nothing from a batch.
    const unsigned threads = thread_count(settings_.threads);
    const std::size_t chunks = threads == 1 ? 1 : std::size_t{4} * threads;
    const bool uses_lanes =
        std::ranges::any_of(puzzles, [&](const Grid& grid) { return suits_lanes(grid); });
    const std::size_t size =
        std::clamp<std::size_t>(puzzles.size() / chunks, 1, uses_lanes ? lanes::max_batch : 1);
    const auto work_on = [&](std::size_t chunk) {
        work(chunk * size, std::min(size, puzzles.size() - chunk * size));
    };
    parallel_for((puzzles.size() + size - 1) / size, threads, work_on, [this] {
        if (meter_ != nullptr) meter_->report();
    });
}

}  // namespace gavotte::sudoku
