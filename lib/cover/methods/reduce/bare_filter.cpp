// An option is safe if enough of the item's options, its *witnesses*, fit with it. If the item
// needs k, only options that clash with one of the first k witnesses are suspect. The witnesses
// then clear the suspects that fit with them. Usually a few clear them all, so they come in growing
// groups.
#include "bare_filter.hpp"

#include <bit>
#include <utility>

namespace gavotte::detail {

BareFilter::BareFilter(Trail& trail)
    : trail_(trail),
      matrix_(trail.matrix()),
      checked_at_(matrix_.item_count(), none),
      is_suspect_(matrix_.option_count()),
      fillers_(matrix_.item_count()),
      sharers_(matrix_.colours.size()) {}

bool BareFilter::step() {
    constexpr Effort longest_step = 1000;
    if (check_.item == none && !start_check()) return false;
    const Effort until = trail_.effort() + longest_step;
    while (check_.item != none && trail_.effort() < until) {
        if (std::cmp_less(check_.suspecting, trail_.need(check_.item)))
            add_suspects(witness(check_.suspecting++));
        else if (check_.clearing < trail_.live_count(check_.item) && !suspects_.empty())
            clear_suspects();
        else
            end_check();
    }
    return true;
}

bool BareFilter::start_check() {
    const std::span<const Index> items = trail_.primary_items();
    for (std::size_t passed = 0; passed < items.size(); ++passed) {
        const Index item = items[next_];
        if (++next_ == items.size()) next_ = 0;
        const Index live = trail_.live_count(item);
        if (std::exchange(checked_at_[item], live) == live || trail_.need(item) <= 0) continue;
        trail_.charge(4 * passed);
        // The first witness clashes with every suspect, if it alone has named them.
        check_ = {item, least_clashing_slot(item), 0, trail_.need(item) == 1 ? 1U : 0U};
        return true;
    }
    trail_.charge(4 * items.size());
    return false;
}

void BareFilter::assume_checked() {
    for (const Index item : trail_.primary_items()) checked_at_[item] = trail_.live_count(item);
    trail_.charge(2 * trail_.primary_items().size());
}

void BareFilter::end_check() {
    for (const Suspect suspect : suspects_) trail_.ban(suspect.option);
    banned_ += suspects_.size();
    suspects_.clear();
    check_ = {};
}

Index BareFilter::witness(Index rank) const {
    const std::span<const Cells::Slot> slots = trail_.cells().slots_of(check_.item);
    return slots[(check_.first_slot + rank) % slots.size()].option;
}

// The item's own options are left out if it needs just one, since each fits with itself.
void BareFilter::add_suspects(Index witness) {
    const Uses need = trail_.need(check_.item);
    const auto add = [&](Index option) {
        if (is_suspect_[option]) return;
        is_suspect_[option] = true;
        suspects_.push_back({option, need});
    };
    const std::span<const Cells::Slot> own = trail_.cells().slots_of(check_.item);
    if (need == 1)
        for (const Cells::Slot slot : own) is_suspect_[slot.option] = true;
    for (const auto [shared, colour] : matrix_.row(witness)) {
        if (trail_.cells().needs().room(shared) != 1) continue;
        for (const Cells::Slot slot : trail_.cells().slots_of(shared))
            if (colour == none || matrix_.entries[slot.number].colour != colour) add(slot.option);
        trail_.charge(20 + 8 * std::uint64_t{trail_.live_count(shared)});
    }
    if (need == 1)
        for (const Cells::Slot slot : own) is_suspect_[slot.option] = false;
    if (std::cmp_equal(check_.suspecting, need))
        for (const Suspect suspect : suspects_) is_suspect_[suspect.option] = false;
}

void BareFilter::clear_suspects() {
    constexpr Index most_in_group = 64;
    Index& next = check_.clearing;
    const Index end =
        std::min({trail_.live_count(check_.item), 5 * next + 4, next + most_in_group});
    for (group_.clear(); next < end; ++next) group_.push_back(witness(next));

    const bool needs_several = trail_.need(check_.item) > 1;
    const Word everyone = ~Word{} >> (64 - group_.size());
    std::size_t entries = 0, kept = 0;
    toggle_group();
    for (Suspect suspect : suspects_) {
        Word fitting = everyone;
        for (const auto [item, colour] : matrix_.row(suspect.option))
            fitting &= ~fillers_[item] | (colour == none ? 0 : sharers_[colour]);
        entries += 6 + matrix_.row(suspect.option).size();
        if (needs_several) {
            // The suspect may then be a witness, and it fits with itself.
            for (std::size_t i = 0; i < group_.size(); ++i)
                fitting |= Word{group_[i] == suspect.option} << i;
            entries += group_.size() / 2;
            suspect.lacking -= std::popcount(fitting);
        }
        if (needs_several ? suspect.lacking > 0 : fitting == 0) suspects_[kept++] = suspect;
    }
    toggle_group();
    suspects_.resize(kept);
    trail_.charge(3 * entries);
}

// Writes the group's witnesses into `fillers_` and `sharers_`, or takes them out again.
void BareFilter::toggle_group() {
    Word bit = 1;
    for (const Index witness : group_) {
        for (const auto [item, colour] : matrix_.row(witness)) {
            if (trail_.cells().needs().room(item) == 1) fillers_[item] ^= bit;
            if (colour != none) sharers_[colour] ^= bit;
        }
        trail_.charge(10 + 4 * matrix_.row(witness).size());
        bit <<= 1;
    }
}

// The first witness decides how many suspects there are, so it is chosen from a few slots.
Index BareFilter::least_clashing_slot(Index item) {
    constexpr std::size_t few = 32;
    const std::span<const Cells::Slot> slots = trail_.cells().slots_of(item);
    Index best = 0;
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (Index i = 0; i < std::min(slots.size(), few); ++i) {
        std::size_t clashes = 0;
        for (const Matrix::Entry entry : matrix_.row(slots[i].option))
            clashes += trail_.live_count(entry.item);
        trail_.charge(15 + 2 * matrix_.row(slots[i].option).size());
        if (clashes >= least) continue;
        least = clashes;
        best = i;
    }
    return best;
}

}  // namespace gavotte::detail
