#include "counter.hpp"

namespace gavotte::detail {
namespace {

/// Adds one count of `size` words to another, and returns whether the sum overflows.
bool add_words(Word* sum, const Word* more, std::size_t size) {
    DoubleWord carry = 0;
    for (std::size_t w = 0; w < size; ++w, carry >>= 64)
        sum[w] = static_cast<Word>(carry += DoubleWord{sum[w]} + more[w]);
    return carry != 0;
}

}  // namespace

Counter::Counter(const Matrix& matrix, const Subproblem& assumptions, std::size_t memory_mib,
                 const Stopper& stopper)
    : stopper_(stopper),
      most_words_(std::min<std::size_t>(memory_mib, 1 << 30) * ((1 << 20) / sizeof(Word))),
      plan_(matrix, assumptions, most_words_, stopper),
      is_complete_(!plan_.is_possible()) {}

// ---- The whole count

bool Counter::work(Effort budget) {
    if (is_complete_ || plan_.is_unfinished()) return is_complete_;
    if (!cache_) start_afresh();
    const Halt halt = search_on(budget);
    most_bytes_ = std::max(most_bytes_, cache_->bytes());
    if (halt == Halt::counted) total_ = Count::from_words(result_);
    if (halt == Halt::overflowed) {
        total_ = Count::from_words(std::vector<Word>(one_.size(), ~Word{}));
        start_afresh();
    }
    return is_complete_ = halt == Halt::counted;
}

Count Counter::total() const {
    if (is_complete_) return total_;
    const std::size_t size = plan_.words() + one_.size();
    Count met;
    for (std::size_t level = 0; level < levels_.size(); ++level)
        met += Count::from_words({&rows_[level * size + plan_.words()], one_.size()});
    return std::max(met, total_);
}

void Counter::start_afresh() {
    one_.resize(std::max<std::size_t>(2 * one_.size(), 1));
    one_[0] = 1;
    cache_.reset();
    cache_.emplace(plan_.words(), one_.size(), most_words_ - plan_.size_in_words(), stopper_);
    std::vector<Word> state(plan_.words());
    start_at(plan_.advance<0>(0, state.data()), state.data());
}

// At each step, it skips the moves whose solutions all come earlier.
std::optional<Solution> Counter::solution_at(const Count& rank) {
    constexpr Effort between_looks = 1000;
    Solution solution{plan_.assumed()};
    std::vector<Word> state(plan_.words()), next(plan_.words());
    Count passed;
    Index step = plan_.advance<0>(0, state.data());
    for (Index move = plan_.first_move(step); step != plan_.end(); ++move) {
        if (!plan_.make<0>(move, state.data(), next.data())) continue;
        const Index next_step = plan_.advance<0>(step, next.data());
        for (start_at(next_step, next.data()); search_on(between_looks) == Halt::paused;)
            if (stopper_.requested()) return std::nullopt;
        cycles_ += 300;
        if (Count ways = Count::from_words(result_); (ways += passed) <= rank) {
            passed = std::move(ways);
            continue;
        }
        if (plan_.option_of(move) != none) solution.options.push_back({plan_.option_of(move)});
        state = next;
        step = next_step;
        move = plan_.first_move(step) - 1;
    }
    std::ranges::sort(solution.options);
    return solution;
}

// ---- The depth-first search

// The step is one that advance() has returned.
void Counter::start_at(Index step, const Word* state) {
    levels_.clear();
    rows_.resize(std::max(rows_.size(), plan_.words() + one_.size()));
    std::copy_n(state, plan_.words(), rows_.data());
    next_step_ = step;
    result_.assign(one_.size(), 0);
}

Counter::Halt Counter::search_on(Effort budget) {
    const std::uint64_t pause_at = cycles_ + budget * cycles_per_effort;
    return plan_.words() == 1 ? search<1>(pause_at) : search<0>(pause_at);
}

template <std::size_t Words>
Counter::Halt Counter::search(std::uint64_t pause_at) {
    const std::size_t words = Words != 0 ? Words : plan_.words(), size = words + one_.size();
    Index step = next_step_;
    for (Word* top = &rows_[levels_.size() * size];;) {
        // `top` holds the state of a new node at `step`.
        const Word* count = step == plan_.end() ? one_.data()
                            : step == none      ? nullptr
                                                : cache_->find<Words>(step, top);
        hits_ += count != nullptr ? 1 : 0;
        if (count == nullptr && step != none) {
            if (cycles_ >= pause_at) {
                next_step_ = step;
                return Halt::paused;
            }
            top = open(step, words, size);
        }
        cycles_ += 40 + 4 * words;
        for (;; top -= size) {
            if (count != nullptr && add_words(levels_.empty() ? result_.data() : top - size + words,
                                              count, one_.size()))
                return Halt::overflowed;
            if (levels_.empty()) return Halt::counted;
            Level& level = levels_.back();
            while (level.move < level.end && !plan_.make<Words>(level.move, top - size, top))
                ++level.move;
            if (level.move++ < level.end) break;
            cache_->add<Words>(level.step, top - size);
            count = top - size + words;
            levels_.pop_back();
        }
        step = plan_.advance<Words>(levels_.back().step, top);
    }
}

// Makes a level of the top row, and returns the row above it.
Word* Counter::open(Index step, std::size_t words, std::size_t size) {
    const Level& level =
        levels_.emplace_back(Level{step, plan_.first_move(step), plan_.first_move(step + 1)});
    ++nodes_;
    cycles_ += 400 + 30 * words + (level.end - level.move) * plan_.move_cycles();
    if (rows_.size() < (levels_.size() + 1) * size) rows_.resize(2 * (levels_.size() + 1) * size);
    Word* const above = &rows_[levels_.size() * size];
    for (Word* word = above - size + words; word != above; ++word) *word = 0;
    return above;
}

}  // namespace gavotte::detail
