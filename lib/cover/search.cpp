#include <gavotte/search.hpp>

#include "quest.hpp"

namespace gavotte {

using detail::Goal;
using detail::Quest;

struct Search::State : Quest {
    using Quest::Quest;
};

Search::Search(std::unique_ptr<State> state) : state_(std::move(state)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

std::optional<Solution> Search::next() {
    return current_ ? std::exchange(current_, std::nullopt) : state_->next();
}
Search::Iterator Search::begin() { return Iterator(*this); }
Outcome Search::outcome() const { return state_->outcome(); }
std::uint64_t Search::nodes() const { return state_->nodes(); }

Search solutions(const Problem& problem, const Settings& settings) {
    return Search(std::make_unique<Search::State>(problem, settings, Goal::list));
}

Result solve(const Problem& problem, const Settings& settings) {
    Settings first = settings;
    first.limit = 1;
    Quest quest(problem, first, Goal::list);
    std::optional<Solution> solution = quest.next();
    const bool complete = solution || quest.outcome() == Outcome::exhausted;
    return {std::move(solution), complete, quest.nodes()};
}

Total count(const Problem& problem, const Settings& settings) {
    Quest quest(problem, settings, Goal::count);
    while (quest.next()) continue;
    return {quest.found(), quest.outcome() == Outcome::exhausted, quest.outcome(), quest.nodes()};
}

}  // namespace gavotte
