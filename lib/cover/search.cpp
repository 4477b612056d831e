#include <gavotte/search.hpp>
#include <support/stopper.hpp>

#include "engines/links.hpp"
#include "walk.hpp"

namespace gavotte {
namespace {

using detail::Matrix;
using detail::Walk;

/// A walk, with the limits that may end it early.
class LimitedWalk {
public:
    LimitedWalk(const Problem& problem, const Settings& settings)
        : problem_(problem),
          limit_(settings.limit),
          stopper_(settings.stop, settings.time_limit),
          walk_(Matrix::of(problem_), std::make_unique<detail::Links>(Matrix::of(problem_)),
                settings.assumptions) {}

    /// Moves to the next solution, or returns false and settles the outcome.
    bool find() {
        while (!outcome_) {
            if (found_ == limit_) return end(Outcome::limit_reached);
            switch (walk_.run()) {
                case Walk::Event::solution: ++found_; return true;
                case Walk::Event::end: return end(Outcome::exhausted);
                case Walk::Event::pause:
                    if (stopper_.requested()) return end(Outcome::stopped);
            }
        }
        return false;
    }

    const Walk& walk() const { return walk_; }
    std::uint64_t found() const { return found_; }
    Outcome outcome() const { return outcome_.value_or(Outcome::stopped); }

private:
    bool end(Outcome outcome) {
        outcome_ = outcome;
        return false;
    }

    Problem problem_;
    std::optional<std::uint64_t> limit_;
    Stopper stopper_;
    Walk walk_;
    std::uint64_t found_ = 0;
    std::optional<Outcome> outcome_;
};

}  // namespace

struct Search::State : LimitedWalk {
    using LimitedWalk::LimitedWalk;
};

Search::Search(std::unique_ptr<State> state) : state_(std::move(state)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

std::optional<Solution> Search::next() {
    if (!state_->find()) return std::nullopt;
    return state_->walk().solution();
}

Search::Iterator Search::begin() { return Iterator(*this); }
Outcome Search::outcome() const { return state_->outcome(); }
std::uint64_t Search::nodes() const { return state_->walk().nodes(); }

Search solutions(const Problem& problem, const Settings& settings) {
    return Search(std::make_unique<Search::State>(problem, settings));
}

Result solve(const Problem& problem, const Settings& settings) {
    Search search = solutions(problem, settings);
    std::optional<Solution> solution = search.next();
    const bool complete = solution || search.outcome() == Outcome::exhausted;
    return {std::move(solution), complete, search.nodes()};
}

Total count(const Problem& problem, const Settings& settings) {
    LimitedWalk search(problem, settings);
    while (search.find()) continue;
    const Outcome outcome = search.outcome();
    return {search.found(), outcome == Outcome::exhausted, outcome, search.walk().nodes()};
}

}  // namespace gavotte
