// Counts are rows of words, least significant first. They start one word long, and if one
// overflows, everything starts again with twice as many.
#include <gavotte/long_search.hpp>
#include <support/stopper.hpp>

#include <bit>

#include "cache.hpp"

namespace gavotte {

using namespace detail;

namespace {

using Number = std::vector<Word>;

/// Returns the carry.
bool add(Word* sum, const Word* more, std::size_t size) {
    __uint128_t carry = 0;
    for (std::size_t w = 0; w < size; ++w, carry >>= 64)
        sum[w] = static_cast<Word>(carry += __uint128_t{sum[w]} + more[w]);
    return carry != 0;
}

bool is_less(const Number& a, const Number& b) {
    return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

Count to_count(const Number& number) {
    Count count;
    for (auto word = number.rbegin(); word != number.rend(); ++word) {
        for (int bit = 0; bit < 64; ++bit) count += Count(count);
        count += *word;
    }
    return count;
}

Number random_below(const Number& bound, Random& random) {
    std::size_t top = bound.size() - 1;
    while (bound[top] == 0) --top;
    Number number(bound.size());
    do {
        for (std::size_t w = 0; w <= top; ++w) number[w] = random.next();
        number[top] >>= std::countl_zero(bound[top]);
    } while (!is_less(number, bound));
    return number;
}

}  // namespace

struct Memo::State {
    enum class End { counted, overflowed, stopped };

    State(const Problem& problem, const MemoSettings& settings)
        : stopper(settings.stop, settings.time_limit),
          most_words(std::min<std::size_t>(settings.memory_mib, 1 << 30) *
                     ((1 << 20) / sizeof(Word))),
          plan(Matrix::of(problem), settings.assumptions, most_words),
          random(settings.seed) {}

    /// Counts the ways on from a step that advance() has returned. If it is stopped, `result` is
    /// the ways that it has met.
    End count_from(Index step, const Word* state, Number& result) {
        return plan.words() == 1 ? walk<1>(step, state, result) : walk<0>(step, state, result);
    }

    // Each level of the stack has a record, of a state and the count so far, as the cache takes
    // them.
    template <std::size_t Words>
    End walk(Index step, const Word* state, Number& result) {
        const std::size_t words = Words != 0 ? Words : plan.words(), size = words + one.size();
        result.assign(one.size(), 0);
        levels.clear();
        records.resize(std::max(records.size(), size));
        std::copy_n(state, words, records.data());
        for (Word* top = records.data();;) {
            // `top` holds the state of a new node at `step`.
            const Word* count = step == plan.end() ? one.data()
                                : step == none     ? nullptr
                                                   : cache->find<Words>(step, top);
            if (count == nullptr && step != none) {
                if (++nodes % 4096 == 0 && stopper.requested()) return give_up(result);
                top = open(step, words, size);
            }
            for (;; top -= size) {
                if (count != nullptr &&
                    add(levels.empty() ? result.data() : top - size + words, count, one.size()))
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

    /// Makes a level of the top record, and returns the record above it.
    Word* open(Index step, std::size_t words, std::size_t size) {
        levels.push_back({step, plan.first_move(step), plan.first_move(step + 1)});
        if (records.size() < (levels.size() + 1) * size)
            records.resize(2 * (levels.size() + 1) * size);
        Word* const above = &records[levels.size() * size];
        for (Word* word = above - size + words; word != above; ++word) *word = 0;
        return above;
    }

    End give_up(Number& result) {
        const std::size_t size = plan.words() + one.size();
        for (std::size_t level = 0; level < levels.size(); ++level)
            if (add(result.data(), &records[level * size + plan.words()], one.size()))
                std::ranges::fill(result, ~Word{});
        return End::stopped;
    }

    /// Counts the whole problem, if that has not been done.
    void count_all() {
        while (!total && plan.is_possible()) {
            one.resize(std::max<std::size_t>(2 * one.size(), 1));
            one[0] = 1;
            cache.reset();
            cache.emplace(plan.words(), one.size(), most_words - plan.size_in_words());
            Number state(plan.words()), result;
            const End end = count_from(plan.advance<0>(0, state.data()), state.data(), result);
            if (end != End::overflowed) total = result;
            is_stopped = end == End::stopped;
        }
    }

    /// Takes the move in whose share of the count the rank lies, step after step.
    std::optional<Solution> solution_at(const Number& rank) {
        Solution solution{plan.assumed()};
        Number state(plan.words()), next(plan.words()), passed(rank.size()), ways;
        Index step = plan.advance<0>(0, state.data());
        for (Index move = plan.first_move(step); step != plan.end(); ++move) {
            if (!plan.make<0>(move, state.data(), next.data())) continue;
            const Index next_step = plan.advance<0>(step, next.data());
            if (count_from(next_step, next.data(), ways) == End::stopped) return std::nullopt;
            add(ways.data(), passed.data(), ways.size());
            if (!is_less(rank, ways)) {
                passed = ways;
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
    Number one;
    std::vector<Level> levels;
    std::vector<Word> records;
    std::optional<Number> total;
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
    return {to_count(state_->total.value_or(Number())), !state_->is_stopped,
            state_->is_stopped ? Outcome::stopped : Outcome::exhausted, state_->nodes};
}

std::optional<Solution> Memo::sample() {
    State& state = *state_;
    state.count_all();
    if (!state.total || state.is_stopped || *state.total == Number(state.total->size()) ||
        state.stopper.requested())
        return std::nullopt;
    return state.solution_at(random_below(*state.total, state.random));
}

}  // namespace gavotte
