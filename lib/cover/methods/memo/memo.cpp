// The memo counts the ways on from each state of a Plan, and keeps those counts in a Cache. There,
// a count is a fixed number of words. That starts at one, and if a count overflows, everything
// starts again with twice as many.
#include <gavotte/long_search.hpp>
#include <support/stopper.hpp>

#include <bit>

#include "cache.hpp"

namespace gavotte {

using namespace detail;

namespace {

/// Adds one count of `size` words to another, and returns whether the sum overflows.
bool add_words(Word* sum, const Word* more, std::size_t size) {
    DoubleWord carry = 0;
    for (std::size_t w = 0; w < size; ++w, carry >>= 64)
        sum[w] = static_cast<Word>(carry += DoubleWord{sum[w]} + more[w]);
    return carry != 0;
}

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
    enum class End { counted, overflowed, stopped };

    State(const Problem& problem, const MemoSettings& settings)
        : stopper(settings.stop, settings.time_limit),
          most_words(std::min<std::size_t>(settings.memory_mib, 1 << 30) *
                     ((1 << 20) / sizeof(Word))),
          plan(Matrix::of(problem), settings.assumptions, most_words, stopper),
          random(settings.seed) {}

    /// Counts the ways on from a step that advance() has returned. If it is stopped, `ways` are
    /// those that it has met.
    End count_from(Index step, const Word* state, Count& ways) {
        result.assign(one.size(), 0);
        const End end = plan.words() == 1 ? search<1>(step, state) : search<0>(step, state);
        ways = Count::from_words(result);
        return end;
    }

    // A depth-first search. Each level of its stack has a row of words: a state, and then the count
    // so far, as the cache takes them.
    template <std::size_t Words>
    End search(Index step, const Word* state) {
        const std::size_t words = Words != 0 ? Words : plan.words(), size = words + one.size();
        levels.clear();
        rows.resize(std::max(rows.size(), size));
        std::copy_n(state, words, rows.data());
        for (Word* top = rows.data();;) {
            // `top` holds the state of a new node at `step`.
            const Word* count = step == plan.end() ? one.data()
                                : step == none     ? nullptr
                                                   : cache->find<Words>(step, top);
            if (count == nullptr && step != none) {
                if (++nodes % 4096 == 0 && stopper.requested()) return give_up();
                top = open(step, words, size);
            }
            for (;; top -= size) {
                if (count != nullptr &&
                    add_words(levels.empty() ? result.data() : top - size + words, count,
                              one.size()))
                    return End::overflowed;
                if (levels.empty()) return End::counted;
                Level& level = levels.back();
                while (level.move < level.end && !plan.make<Words>(level.move, top - size, top))
                    ++level.move;
                if (level.move++ < level.end) break;
                cache->add<Words>(level.step, top - size);
                count = top - size + words;
                levels.pop_back();
            }
            step = plan.advance<Words>(levels.back().step, top);
        }
    }

    /// Makes a level of the top row, and returns the row above it.
    Word* open(Index step, std::size_t words, std::size_t size) {
        levels.push_back({step, plan.first_move(step), plan.first_move(step + 1)});
        if (rows.size() < (levels.size() + 1) * size) rows.resize(2 * (levels.size() + 1) * size);
        Word* const above = &rows[levels.size() * size];
        for (Word* word = above - size + words; word != above; ++word) *word = 0;
        return above;
    }

    End give_up() {
        const std::size_t size = plan.words() + one.size();
        for (std::size_t level = 0; level < levels.size(); ++level)
            if (add_words(result.data(), &rows[level * size + plan.words()], one.size()))
                std::ranges::fill(result, ~Word{});
        return End::stopped;
    }

    /// Counts the whole problem, if that has not been done.
    void count_all() {
        is_stopped |= plan.is_unfinished();
        while (!total && !is_stopped && plan.is_possible()) {
            one.resize(std::max<std::size_t>(2 * one.size(), 1));
            one[0] = 1;
            cache.reset();
            cache.emplace(plan.words(), one.size(), most_words - plan.size_in_words());
            std::vector<Word> state(plan.words());
            Count ways;
            const End end = count_from(plan.advance<0>(0, state.data()), state.data(), ways);
            if (end != End::overflowed) total = ways;
            is_stopped = end == End::stopped;
        }
    }

    /// The solution that has `rank` others before it in the plan's order. At each step, it skips
    /// the moves whose solutions all come earlier.
    std::optional<Solution> solution_at(const Count& rank) {
        Solution solution{plan.assumed()};
        std::vector<Word> state(plan.words()), next(plan.words());
        Count passed, ways;
        Index step = plan.advance<0>(0, state.data());
        for (Index move = plan.first_move(step); step != plan.end(); ++move) {
            if (!plan.make<0>(move, state.data(), next.data())) continue;
            const Index next_step = plan.advance<0>(step, next.data());
            if (count_from(next_step, next.data(), ways) == End::stopped) return std::nullopt;
            if ((ways += passed) <= rank) {
                std::swap(passed, ways);
                continue;
            }
            if (plan.option_of(move) != none) solution.options.push_back({plan.option_of(move)});
            state = next;
            step = next_step;
            move = plan.first_move(step) - 1;
        }
        std::ranges::sort(solution.options);
        return solution;
    }

    struct Level {
        Index step, move, end;
    };

    Stopper stopper;
    std::size_t most_words;
    Plan plan;
    Random random;
    std::optional<Cache> cache;
    std::vector<Word> one;     // the number 1, in as many words as a count has
    std::vector<Word> result;  // of the search that is under way
    std::vector<Level> levels;
    std::vector<Word> rows;
    std::optional<Count> total;
    std::uint64_t nodes = 0;
    bool is_stopped = false;
};

Memo::Memo(const Problem& problem, const MemoSettings& settings)
    : state_(std::make_unique<State>(problem, settings)) {}
Memo::Memo(Memo&&) noexcept = default;
Memo& Memo::operator=(Memo&&) noexcept = default;
Memo::~Memo() = default;

Total Memo::count() {
    state_->count_all();
    return {state_->total.value_or(0), !state_->is_stopped,
            state_->is_stopped ? Outcome::stopped : Outcome::exhausted, state_->nodes};
}

std::optional<Solution> Memo::sample() {
    State& state = *state_;
    state.count_all();
    if (!state.total || state.is_stopped || *state.total == 0 || state.stopper.requested())
        return std::nullopt;
    return state.solution_at(random_below(*state.total, state.random));
}

}  // namespace gavotte
