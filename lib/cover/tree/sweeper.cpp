#include "sweeper.hpp"

#include <utility>

namespace gavotte::detail {

Sweeper::Sweeper(const Matrix& matrix, ItemRanker ranker, bool listing)
    : packer_(matrix, ranker),
      sweep_(ranker),
      row_length_(static_cast<double>(matrix.entries.size()) /
                  std::max(matrix.option_count(), 1U)) {
    sweep_.listing = listing;
    for (const Matrix::Column& item : matrix.items) primary_items_ += item.primary ? 1 : 0;
}

bool Sweeper::sweep(const Path& path) {
    const std::size_t depth = path.guesses();
    sweep_.most_steps = allowance(path.engine().live_count(), depth);
    if (sweep_.most_steps == 0 || !pack(path.engine(), path.needs())) return false;
    sweep_.steps = sweep_.nodes = sweep_.solutions = 0;
    sweep_.trail.assign(1, {none, none});
    sweep_.leaves.clear();
    kernel_.sweep(sweep_);
    const Layer& top = sweep_.layers.front();
    cycles_ += std::exchange(sweep_.cycles, 0) + packing_cycles(path.engine().live_count()) +
               static_cast<double>(top.steps) *
                   step_cycles(top.bits.words, top.bits.items.size(), kernel_.word_cycles);
    // step_cycles() leaves out the bookkeeping that every step has, whatever its layer.
    cycles_ += static_cast<double>(sweep_.steps) * (sweep_.listing ? 40 : 20);
    if (sweep_.steps >= sweep_.most_steps) {
        // The tree is bigger here, so the forecasts below this depth are wrong as well.
        forecasts_.resize(depth);
        return false;
    }
    note_subtree(depth, sweep_.steps);
    order_solutions();
    return true;
}

void Sweeper::note_subtree(std::size_t depth, std::uint64_t steps) {
    if (depth >= forecasts_.size()) forecasts_.resize(depth + 1);
    double& forecast = forecasts_[depth];
    forecast += (static_cast<double>(steps) - forecast) / (forecast == 0 ? 1 : 4);
}

std::uint64_t Sweeper::allowance(Index live, std::size_t depth) const {
    constexpr double longest_cycles = 2e7, margin = 12;
    const std::size_t words = words_for(live);
    if (depth >= forecasts_.size() || words > Sweep::most_words) return 0;

    // Rough costs in cycles. A sweep's steps get cheaper as it repacks.
    const double entries = live * row_length_;
    const double items = items_among(entries);
    const double swept = step_cycles(words, static_cast<std::size_t>(items), kernel_.word_cycles);
    const double walked = 300 + 4 * entries * std::min(1.0, row_length_ * row_length_ / items);
    // A list keeps every step until the sweep ends.
    const double most = std::min(longest_cycles / swept, sweep_.listing ? 3e4 : 3e5);

    const double steps = forecasts_[depth];
    if (steps > most || steps * (walked - swept / 8) < packing_cycles(live)) return 0;
    return static_cast<std::uint64_t>(margin * most);
}

double Sweeper::packing_cycles(Index live) const {
    const double entries = live * row_length_;
    return 2000 + entries * (8 + static_cast<double>(words_for(live)) / 2) +
           100 * items_among(entries);
}

bool Sweeper::pack(const EngineState& engine, const Needs& needs) {
    constexpr std::size_t most_words = std::size_t{1} << 21;
    Layer& top = sweep_.layers.front();
    BitMatrix& bits = top.bits;
    bits.items.clear();
    bits.options.clear();
    engine.list_all(bits.options);
    if (!packer_.pack(bits, needs, top.children, most_words)) return false;
    top.keep_rows.resize(bits.options.size() * bits.set_words);
    for (Index place = 0; place < bits.options.size(); ++place)
        packer_.write_keep_row(bits, place, &top.keep_rows[place * bits.set_words]);
    return true;
}

// Sorts the solutions into the tree's order, in linear time. In the trail, each step comes after
// its parent and after its earlier siblings. So one pass backwards counts the solutions below each
// step, and one pass forwards turns those counts into the rank of the first solution below each.
void Sweeper::order_solutions() {
    ordered_.resize(sweep_.leaves.size());
    given_ = 0;
    if (ordered_.empty()) return;
    const std::vector<Step>& trail = sweep_.trail;
    std::vector<Index> ranks(trail.size());
    for (const Index leaf : sweep_.leaves) ranks[leaf] = 1;
    for (std::size_t step = trail.size(); step-- > 1;) ranks[trail[step].before] += ranks[step];
    ranks[0] = 0;
    for (std::size_t step = 1; step < trail.size(); ++step) {
        Index& next_rank = ranks[trail[step].before];
        next_rank += std::exchange(ranks[step], next_rank);
    }
    for (const Index leaf : sweep_.leaves) ordered_[ranks[leaf]] = leaf;
}

void Sweeper::append_solution(std::vector<Option>& options) const {
    for (Index at = leaf_; at != 0; at = sweep_.trail[at].before)
        if (sweep_.trail[at].option != none) options.push_back({sweep_.trail[at].option});
}

}  // namespace gavotte::detail
