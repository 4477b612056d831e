#include <gavotte/long_search.hpp>

#include <bit>

#include "counter.hpp"

namespace gavotte {

using namespace detail;

namespace {

Count random_below(const Count& bound, Random& random) {
    std::vector<Word> words = bound.to_words();
    const int spare_bits = std::countl_zero(words.back());
    while (true) {
        for (Word& word : words) word = random.next();
        words.back() >>= spare_bits;
        if (Count number = Count::from_words(words); number < bound) return number;
    }
}

}  // namespace

struct Memo::State {
    State(const Problem& problem, const MemoSettings& settings)
        : stopper(settings.stop, settings.time_limit),
          counter(Matrix::of(problem), settings.assumptions, settings.memory_mib, stopper),
          random(settings.seed) {}

    /// Counts the whole problem, if that has not been done. Returns false if it is stopped.
    bool count_all() {
        constexpr Effort between_looks = 1000;
        while (!is_stopped && !counter.work(between_looks)) is_stopped = stopper.requested();
        return !is_stopped;
    }

    Stopper stopper;
    Counter counter;
    Random random;
    bool is_stopped = false;
};

Memo::Memo(const Problem& problem, const MemoSettings& settings)
    : state_(std::make_unique<State>(problem, settings)) {}
Memo::Memo(Memo&&) noexcept = default;
Memo& Memo::operator=(Memo&&) noexcept = default;
Memo::~Memo() = default;

Total Memo::count() {
    const bool is_complete = state_->count_all();
    return {state_->counter.total(), is_complete,
            is_complete ? Outcome::exhausted : Outcome::stopped, state_->counter.nodes()};
}

std::optional<Solution> Memo::sample() {
    auto& [stopper, counter, random, is_stopped] = *state_;
    if (!state_->count_all() || counter.total() == 0 || stopper.requested()) return std::nullopt;
    return counter.solution_at(random_below(counter.total(), random));
}

}  // namespace gavotte
