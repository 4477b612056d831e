#include "diver.hpp"

namespace gavotte::detail {

void Diver::take_turn(Effort budget, TurnResult& turn) {
    constexpr double growth = 1.15;
    const Effort before = search_.effort();
    if (search_.dead_ends() >= last_dead_end_) start_dive();
    search_.set_cutoff({list_.cost_to_beat()});
    search_.take_turn(std::min<Effort>(budget, 300), turn);
    turn.effort = search_.effort() - before;
    if (std::exchange(turn.is_last, false)) {
        last_dead_end_ = 0;
        to_free_ *= growth;
    } else if (search_.dead_ends() >= last_dead_end_) {
        to_free_ = std::max(to_free_ / growth, 2.0);
    }
}

// A small part is solved sooner from nothing than from the root's basis.
void Diver::start_dive() {
    constexpr std::uint64_t most_dead_ends = 30;
    last_dead_end_ = search_.dead_ends() + most_dead_ends;
    ++dives_;
    const bool is_roots_turn = root_.is_solved && !std::exchange(has_used_root_, true);
    if (is_roots_turn) dives_ = 1;
    if (is_roots_turn || list_.size() == 0)
        return search_.search({Subtrees::whole_tree()}, root_.basis);
    search_.search({}, root_.basis);  // back to the root, where every option is live
    search_.search({{{.taken = part_to_keep(list_.begin()->solution)}, {none}}},
                   search_.root().basis);
}

// It frees options that stand in the way of the same cheap ones, so that they can be swapped for
// those together.
std::vector<Option> Diver::part_to_keep(const Solution& best) {
    to_free_ = std::min(to_free_, static_cast<double>(best.options.size()));
    std::vector<std::vector<Index>> holders(matrix_.item_count());
    for (const auto [option] : best)
        for (const Matrix::Entry entry : matrix_.row(option)) holders[entry.item].push_back(option);

    std::vector<Index> freed;
    std::set<Index> is_freed;
    const auto pick = [&](const auto& list) { return list[random_.below(list.size())]; };
    const auto free = [&](Index option) {
        if (is_freed.insert(option).second) freed.push_back(option);
    };
    for (std::size_t tries = 0; static_cast<double>(freed.size()) < to_free_; ++tries) {
        if (tries % 20 == 0) free(pick(best.options).index);
        const Index cheap = cheap_option_of(pick(matrix_.row(pick(freed))).item);
        if (cheap == none) continue;
        for (const Matrix::Entry entry : matrix_.row(cheap))
            if (!holders[entry.item].empty()) free(pick(holders[entry.item]));
    }
    std::vector<Option> kept = best.options;
    std::erase_if(kept, [&](Option option) { return is_freed.contains(option.index); });
    return kept;
}

// The one with the least reduced cost among a few at random, or `none`.
Index Diver::cheap_option_of(Index item) {
    constexpr int samples = 8;
    const std::span<const Cells::Slot> slots = search_.trail().cells().slots_of(item);
    Index best = none;
    double least = 0;
    for (int sample = 0; sample < samples && !slots.empty(); ++sample) {
        const Index option = slots[random_.below(slots.size())].option;
        auto reduced = static_cast<double>(matrix_.costs[option]);
        for (const Matrix::Entry entry : matrix_.row(option)) reduced -= root_.prices[entry.item];
        if (best != none && reduced >= least) continue;
        best = option;
        least = reduced;
    }
    return best;
}

}  // namespace gavotte::detail
