#include "consequences.hpp"

namespace gavotte::sudoku::logic {
namespace {

/// Options that wait for their consequences. None is added twice.
class Pending {
public:
    bool empty() const { return first_ == end_; }
    void push(int option) { options_[end_++] = option; }
    int pop() { return options_[first_++]; }

private:
    std::array<std::uint16_t, option_count> options_;  // not cleared, since that would take longest
    int first_ = 0, end_ = 0;
};

}  // namespace

void Consequences::follow(const Position& position, int assumption, Following following) {
    position_ = &position;
    assumption_ = assumption;
    contradiction_.reset();
    all_ = {};
    LiveSlots live = position.live();
    const auto items_of = [&](int option) {
        return std::span(nodes_of(option)).subspan(following.is_one_digit ? 1 : 0);
    };
    Pending truths, falsehoods;
    add(assumption, 0, 1);
    (says_true(assumption) ? truths : falsehoods).push(option_in(assumption));

    while (!contradiction_ && !(truths.empty() && falsehoods.empty())) {
        if (!truths.empty()) {
            const int option = truths.pop();
            const int length = least_length(statement_that(option, true)) + 1;
            for (const auto [item, slot] : items_of(option))
                for (const int other : each(live[item] & ~slot_set(slot)))
                    if (add(statement_that(option_at(item, other), false), option, length))
                        falsehoods.push(option_at(item, other));
            continue;
        }
        const int option = falsehoods.pop();
        const int length = least_length(statement_that(option, false));
        for (const auto [item, slot] : items_of(option)) {
            const Slots left = live[item] & ~slot_set(slot);
            if (following.is_dynamic) live[item] = left;
            if (size_of(left) != 1) continue;
            const int last = option_at(item, first_of(left));
            if (add(statement_that(last, true), item, length + 1)) truths.push(last);
        }
    }
}

// Returns whether it is news.
bool Consequences::add(int statement, int cause, int least_length) {
    if (contradiction_ || holds(statement)) return false;
    if (holds(opposite(statement))) contradiction_ = statement;
    all_[statement / 64] |= Word{1} << statement % 64;
    steps_[statement] = {static_cast<std::uint16_t>(cause),
                         static_cast<std::uint16_t>(least_length)};
    return true;
}

void Consequences::add_proof(int statement, std::vector<int>& proof) const {
    Statements seen{};
    add_proof(statement, seen, proof);
}

void Consequences::add_proof(int statement, Statements& seen, std::vector<int>& proof) const {
    if (has(seen[statement / 64], statement % 64)) return;
    seen[statement / 64] |= Word{1} << statement % 64;
    const int cause = steps_[statement].cause;
    if (statement != assumption_ && !says_true(statement))
        add_proof(statement_that(cause, true), seen, proof);
    if (statement != assumption_ && says_true(statement))
        for (const int slot : each(position_->live(cause)))
            if (const int other = option_at(cause, slot); other != option_in(statement))
                add_proof(statement_that(other, false), seen, proof);
    proof.push_back(statement);
}

}  // namespace gavotte::sudoku::logic
