#include "cells.hpp"

#include <utility>

namespace gavotte::detail {

Cells::Cells(const Matrix& matrix, ItemRanker ranker)
    : matrix_(matrix),
      ranker_(ranker),
      needs_(matrix),
      queue_(matrix.item_count()),
      runs_(matrix.item_count()),
      slots_(matrix.entries.size()),
      slot_of_(matrix.entries.size()),
      place_of_(matrix.option_count(), none) {
    for (const Matrix::Entry entry : matrix.entries) ++runs_[entry.item].first;
    Index next = 0;
    for (Run& run : runs_) next += std::exchange(run.first, next);
    for (Index option = 0; option < matrix.option_count(); ++option) {
        if (!matrix.can_be_chosen(option)) continue;
        place_of_[option] = live_count_++;
        options_.push_back(option);
        Index number = matrix.row_start[option];
        for (const Matrix::Entry entry : matrix.row(option)) {
            Run& run = runs_[entry.item];
            slot_of_[number] = run.first + run.live;
            slots_[run.first + run.live++] = {number++, option};
        }
    }
    if (!matrix.has_multiplicities) return;
    for (const Slot slot : slots_) sorted_options_.push_back(slot.option);
    for (const Run run : runs_) scan_starts_.push_back(run.first);
}

Choice Cells::choose() {
    const auto priority_of = [this](Index item) {
        if (!matrix_.items[item].primary) return Priority{};
        return ranker_.priority(item, runs_[item].live, needs_[item]);
    };
    for (; !maybe_urgent_.empty(); maybe_urgent_.pop_back())
        if (const Priority priority = priority_of(maybe_urgent_.back()); priority.is_urgent())
            return priority.choice();
    return queue_.best(priority_of).choice();
}

void Cells::list(Index item, std::vector<Index>& options) const {
    const auto [first, live] = runs_[item];
    for (const Slot slot : std::span(slots_).subspan(first, live)) options.push_back(slot.option);
    std::sort(options.end() - live, options.end());
}

// An item with a multiplicity is asked for its lowest option at every step, and may have very many.
// The answer only rises on the way down the tree, so a scan goes on from the last one.
Index Cells::lowest(Choice choice) const {
    constexpr Index few = 32;
    const auto [first, live] = runs_[choice.item];
    const auto slots = std::span(slots_).subspan(first, choice.forced() ? 1 : live);
    if (slots.size() > few && !scan_starts_.empty()) {
        Index& start = scan_starts_[choice.item];
        old_starts_.push_back({choice.item, start, marks_.size()});
        for (const Index end = start + live; start < end; ++start)
            if (place_of_[sorted_options_[start]] < live_count_) return sorted_options_[start];
    }
    return std::ranges::min(slots, {}, &Slot::option).option;
}

void Cells::list_all(std::vector<Index>& options) const {
    options.insert(options.end(), options_.begin(), options_.begin() + live_count_);
    std::sort(options.end() - live_count_, options.end());
}

void Cells::cover(Index item) {
    marks_.push_back(live_count_);
    hide_others({item, none});
}

void Cells::ban(Index option) {
    marks_.push_back(live_count_);
    hide(option);
}

void Cells::take(Index option, Index /*covered*/) {
    marks_.push_back(live_count_);
    for (const Matrix::Entry entry : matrix_.row(option)) {
        queue_.touch(entry.item);
        if (needs_.use(entry.item)) hide_others(entry);
    }
}

void Cells::untake(Index option, Index /*covered*/) {
    for (const Matrix::Entry entry : matrix_.row(option)) {
        queue_.touch(entry.item);
        needs_.unuse(entry.item);
    }
    undo();
}

// Hides the options of an item, except those that share the entry's colour.
void Cells::hide_others(Matrix::Entry entry) {
    const auto [first, live] = runs_[entry.item];
    for (Index at = first + live; at-- > first;) {
        const Slot slot = slots_[at];
        if (entry.colour == none || matrix_.entries[slot.number].colour != entry.colour)
            hide(slot.option);
    }
}

void Cells::hide(Index option) {
    Index number = matrix_.row_start[option];
    hidden_entries_ += matrix_.row(option).size();
    for (const Matrix::Entry entry : matrix_.row(option)) {
        Run& run = runs_[entry.item];
        const Index from = slot_of_[number], last = run.first + --run.live;
        slot_of_[slots_[last].number] = from;
        slot_of_[number++] = last;
        std::swap(slots_[from], slots_[last]);
        queue_.touch(entry.item);
        if (run.live == 1) maybe_urgent_.push_back(entry.item);
    }
    const Index from = place_of_[option], last = --live_count_;
    place_of_[options_[last]] = from;
    place_of_[option] = last;
    std::swap(options_[from], options_[last]);
}

void Cells::undo() {
    maybe_urgent_.clear();
    for (const Index mark = marks_.back(); live_count_ < mark; ++live_count_) {
        for (const Matrix::Entry entry : matrix_.row(options_[live_count_])) {
            ++runs_[entry.item].live;
            queue_.touch(entry.item);
        }
    }
    marks_.pop_back();
    for (; !old_starts_.empty() && old_starts_.back().changes > marks_.size();
         old_starts_.pop_back())
        scan_starts_[old_starts_.back().item] = old_starts_.back().start;
}

}  // namespace gavotte::detail
