#include <gavotte/search.hpp>

#include "quest.hpp"
#include "questions.hpp"

namespace gavotte {

using namespace detail;

struct Search::State {
    State(const Problem& problem, const Settings& settings)
        : journal(problem, settings, "all"), quest(problem, settings, Goal::list, journal) {}

    Journal journal;
    Quest quest;
};

Search::Search(std::unique_ptr<State> state) : state_(std::move(state)) {}
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

std::optional<Solution> Search::next() {
    return current_ ? std::exchange(current_, std::nullopt) : state_->quest.next();
}
Search::Iterator Search::begin() { return Iterator(*this); }
Outcome Search::outcome() const { return state_->quest.outcome(); }
std::uint64_t Search::found() const { return state_->quest.found(); }
std::uint64_t Search::nodes() const { return state_->quest.nodes(); }

Search solutions(const Problem& problem, const Settings& settings) {
    return Search(std::make_unique<Search::State>(problem, settings));
}

Result detail::first_in(const Problem& problem, const Settings& settings,
                        std::optional<Shard> shard) {
    Settings first = settings;
    first.limit = 1;
    Journal journal(problem, first, "first", shard);
    std::vector<Solution> found =
        journal.ledger.pass ? journal.ledger.pass->kept : std::vector<Solution>();
    journal.kept = [&] { return found; };
    Quest quest(problem, first, Goal::list, journal);
    while (std::optional<Solution> solution = quest.next()) found.push_back(std::move(*solution));
    if (found.empty()) return {std::nullopt, quest.outcome() == Outcome::exhausted, quest.nodes()};
    return {std::move(found.front()), true, quest.nodes()};
}

Total detail::count_in(const Problem& problem, const Settings& settings,
                       std::optional<Shard> shard) {
    Journal journal(problem, settings, "count", shard);
    Quest quest(problem, settings, Goal::count, journal);
    while (quest.next()) continue;
    return {quest.found(), quest.outcome() == Outcome::exhausted, quest.outcome(), quest.nodes()};
}

Result solve(const Problem& problem, const Settings& settings) {
    return first_in(problem, settings, {});
}
Total count(const Problem& problem, const Settings& settings) {
    return count_in(problem, settings, {});
}
Ranking cheapest(const Problem& problem, const Settings& settings) {
    return cheapest_in(problem, settings, {});
}

}  // namespace gavotte
