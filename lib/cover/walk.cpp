#include "walk.hpp"

#include <utility>

#include "usage.hpp"

namespace gavotte::detail {
namespace {

constexpr std::uint64_t steps_between_pauses = 256;

std::vector<Index> as_set(const Matrix& matrix, const std::vector<Option>& options) {
    std::vector<Index> set;
    set.reserve(options.size());
    for (const Option option : options) set.push_back(matrix.checked(option));
    std::ranges::sort(set);
    set.erase(std::unique(set.begin(), set.end()), set.end());
    return set;
}

}  // namespace

Walk::Walk(const Matrix& matrix, std::unique_ptr<Engine> engine, const Subproblem& assumptions)
    : engine_(std::move(engine)), node_is_new_(assume(matrix, assumptions)) {}

Walk::Event Walk::run() {
    while (steps_++ % steps_between_pauses != 0) {
        if (!std::exchange(node_is_new_, false) && !advance()) return Event::end;
        const Choice choice = engine_->choose();
        if (choice.solved()) return Event::solution;
        if (!choice.dead_end()) open(choice);
    }
    return Event::pause;
}

void Walk::open(Choice choice) {
    const std::size_t first = options_.size();
    engine_->list(choice.item, options_);
    engine_->cover(choice.item);
    levels_.push_back({choice, first, first, options_.size()});
}

// Takes the next option of the deepest level that has one left.
bool Walk::advance() {
    for (; !levels_.empty(); levels_.pop_back()) {
        Level& level = levels_.back();
        const Index item = level.choice.item;
        if (level.next > level.first) engine_->untake(options_[level.next - 1], item);
        if (level.next < level.end) {
            engine_->take(options_[level.next++], item);
            if (!level.choice.forced()) ++nodes_;
            return true;
        }
        engine_->uncover(item);
        options_.resize(level.first);
    }
    return false;
}

// Returns false if the assumptions contradict each other.
bool Walk::assume(const Matrix& matrix, const Subproblem& assumptions) {
    assumed_ = as_set(matrix, assumptions.taken);
    const std::vector<Index> banned = as_set(matrix, assumptions.banned);
    Usage usage(matrix);
    for (const Index option : assumed_) {
        if (!usage.admits(option) || std::ranges::binary_search(banned, option)) return false;
        usage.add(option);
        engine_->ban(option);
        engine_->take(option, none);
    }
    for (const Index option : banned)
        if (usage.admits(option)) engine_->ban(option);
    return true;
}

Solution Walk::solution() const {
    Solution solution;
    solution.options.reserve(assumed_.size() + levels_.size());
    for (const Index option : assumed_) solution.options.push_back({option});
    for (const Level& level : levels_) solution.options.push_back({options_[level.next - 1]});
    std::ranges::sort(solution.options);
    return solution;
}

}  // namespace gavotte::detail
