#include "plane_sweep.hpp"

#include <simd/target.hpp>

#include <bit>

namespace gavotte::detail {
namespace {

std::size_t count_of(const Plane& lanes) {
    std::size_t count = 0;
    for (const Word word : lanes.words) count += std::popcount(word);
    return count;
}

}  // namespace

PlaneSweep::Result PlaneSweep::run(std::span<const Index> live_options, double most_cycles,
                                   std::uint64_t most_solutions) {
    constexpr std::size_t most_planes = 1 << 19, nearly_full = 200;
    packed_.pack(live_options);
    pile_.reset(packed_.block_size());
    parents_.assign(packed_.block_size(), {});
    for (Index option = 0; option < packed_.options; ++option) parents_[option] = {{1}};
    for (Index item = 0; item < packed_.items; ++item)
        parents_[packed_.first_open() + item] = {{1}};

    const auto entries = static_cast<double>(packed_.rows.members.size());
    const double per_round =
        round_cycles(packed_.options, packed_.items, packed_.rows.members.size());
    Round round{.matrix = packed_, .busy = {{1}}};
    Result result;
    for (std::size_t busy = 1; busy > 0; busy = count_of(round.busy)) {
        result.cycles = 3000 + entries * static_cast<double>(40 + 2 * round.slow_choices) +
                        per_round * static_cast<double>(result.rounds);
        if (result.cycles > most_cycles || pile_.planes_held() > most_planes) return result;
        children_.resize(std::max(children_.size(), packed_.block_size()));
        round.parents = parents_.data();
        round.children = children_.data();
        play(round);
        ++result.rounds;
        result.steps += busy;
        result.nodes = round.nodes;
        result.solutions = round.solutions;
        if (result.solutions > most_solutions) return result;

        pile_.push(parents_, round.busy);
        // Packing the children would cost more than a few idle lanes do.
        if (count_of(round.unfinished) >= nearly_full) {
            std::swap(parents_, children_);
            round.busy = round.unfinished;
        } else {
            pile_.push(children_, round.unfinished);
            round.busy = pile_.pop(parents_);
        }
    }
    result.is_whole = true;
    return result;
}

double PlaneSweep::round_cycles(std::size_t options, std::size_t items, std::size_t entries) {
    const simd::Target target = simd::target();
    const std::size_t logic =
        target == simd::Target::avx2 || target == simd::Target::avx512 ? 1 : 2;
    const std::size_t moving = simd::has_fast_pext() ? 14 : 70;
    return static_cast<double>(300 + logic * (5 * entries + 16 * items) +
                               moving * (options + 2 * items));
}

}  // namespace gavotte::detail
