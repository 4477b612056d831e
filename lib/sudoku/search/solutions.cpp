#include <sudoku/encoding.hpp>

#include <utility>

#include "finder.hpp"
#include "variant_search.hpp"

namespace gavotte::sudoku {

struct Solutions::State {
    State(Grid its_puzzle, Settings its_settings)
        : puzzle(std::move(its_puzzle)),
          settings(std::move(its_settings)),
          finder(settings, {settings.stop, settings.time_limit}),
          limit(settings.limit.value_or(unlimited)) {}

    std::optional<Grid> next() {
        if (!settings.rules.clues.empty() && finder.suits_masks(puzzle, limit))
            return next_by_masks();
        if (!search && !lone) start();
        if (lone) {
            if (found < lone->solutions) return ++found, only_answer.grid;
            outcome = Outcome::exhausted;
            return std::nullopt;
        }
        const std::optional<Solution> solution = search->next();
        outcome = search->outcome();
        if (!solution) return std::nullopt;
        ++found;
        return encoding->decode(*solution);
    }

    std::optional<Grid> next_by_masks() {
        if (!variant) variant.emplace(puzzle, settings, finder.stopper());
        const auto tell = [this] {
            if (settings.on_progress)
                throttle.run([this] {
                    settings.on_progress({found, false, Outcome::stopped, variant->nodes()});
                });
        };
        if (found == limit) outcome = Outcome::limit_reached;
        if (outcome != Outcome::stopped) return std::nullopt;
        const bool is_found = variant->find_next(tell);
        if (settings.on_method && (is_found || variant->is_exhausted()))
            settings.on_method({variant->method(), true});
        if (is_found) return ++found, variant->solution();
        if (variant->is_exhausted()) outcome = Outcome::exhausted;
        return std::nullopt;
    }

    void start() {
        if (settings.engine == Engine::automatic && settings.method == MethodChoice::automatic) {
            // The order matters only if there are several solutions, and a finder is far quicker
            // than the exact-cover search to tell whether there are.
            ProgressMeter meter(settings);
            const Finding finding =
                Finder(settings, finder.stopper(), &meter)
                    .find({&puzzle, 1}, {2}, {&only_answer, 1}, settings.threads)
                    .front();
            if (finding.solutions < std::min<std::uint64_t>(2, limit) && !finding.stopped) {
                lone = finding;
                return;
            }
        }
        encoding = Encoding::of(puzzle.side(), settings.rules);
        gavotte::Settings listing = finder.search_settings(limit, settings.threads);
        listing.assumptions = encoding->assumptions(puzzle);
        listing.any = listing.seed.has_value();
        listing.on_progress = settings.on_progress;
        search = gavotte::solutions(encoding->problem, listing);
    }

    Grid puzzle;
    Settings settings;
    Finder finder;
    std::uint64_t limit, found = 0;
    Outcome outcome = Outcome::stopped;

    std::optional<VariantSearch> variant;
    Throttle throttle;

    // Without clues, it has either the finding that there is one solution at most, or a search.
    std::optional<Finding> lone;
    Answer only_answer;  // its example
    std::shared_ptr<const Encoding> encoding;
    std::optional<Search> search;
};

Solutions::Solutions(std::unique_ptr<State> state) : state_(std::move(state)) {}
Solutions::Solutions(Solutions&&) noexcept = default;
Solutions& Solutions::operator=(Solutions&&) noexcept = default;
Solutions::~Solutions() = default;

std::optional<Grid> Solutions::next() {
    return current_ ? std::exchange(current_, std::nullopt) : state_->next();
}
Outcome Solutions::outcome() const { return state_->outcome; }
std::uint64_t Solutions::found() const { return state_->found; }
std::uint64_t Solutions::nodes() const {
    if (state_->variant) return state_->variant->nodes();
    if (state_->search) return state_->search->nodes();
    return state_->lone ? state_->lone->nodes : 0;
}

Solutions solutions(const Grid& puzzle, const Settings& settings) {
    check_digits(puzzle, *Geometry::of(puzzle.side(), settings.rules));
    return Solutions(std::make_unique<Solutions::State>(puzzle, settings));
}

Total for_each_solution(const Grid& puzzle, const std::function<void(const Grid&)>& visit,
                        const Settings& settings) {
    Solutions all = solutions(puzzle, settings);
    for (const Grid& solution : all) visit(solution);
    return {all.found(), all.outcome() == Outcome::exhausted, all.outcome(), all.nodes()};
}

}  // namespace gavotte::sudoku
