// Every shard cuts the top off the tree in the same way, and takes its own subtrees. A subtree's
// size goes roughly with its live options, so the cut runs where those fall below a threshold, and
// the subtrees are dealt out in order of them.
#include "shard_split.hpp"

#include <cover/shard_advice.hpp>
#include <support/concat.hpp>
#include <support/numbers.hpp>
#include <support/random.hpp>

#include <cmath>
#include <numeric>

#include "tree/forecast.hpp"

namespace gavotte::detail {
namespace {

constexpr std::size_t parts_per_shard = 512, most_parts = 4'000'000;

/// A subtree below the cut.
struct Part {
    Index live, branches;  // the options and the branches at its root
};

struct Cut {
    std::vector<Part> parts;
    std::uint64_t nodes = 0;  // above the cut, dead ends included
};

/// Opens the nodes that have at least `threshold` live options, but no more than `most_nodes`.
/// Calls `visit` at each part.
Cut cut_at(Cursor& cursor, Index threshold, std::uint64_t most_nodes, const Stopper& stopper,
           const auto& visit) {
    Cut cut;
    std::vector<std::pair<std::vector<Index>, std::size_t>> open;
    for (std::uint64_t seen = 0; !stopper.requested(); ++seen) {
        std::vector<Index> branches = cursor.branches();
        const bool is_part =
            !cursor.is_dead() &&
            (branches.empty() || cursor.live_count() < threshold || seen >= most_nodes);
        if (is_part) {
            visit(cut.parts.size());
            cut.parts.push_back({cursor.live_count(), static_cast<Index>(branches.size())});
            branches.clear();
        } else if (seen > 0) {
            ++cut.nodes;
        }
        open.emplace_back(std::move(branches), 0);
        while (open.back().second == open.back().first.size()) {
            open.pop_back();
            if (open.empty()) return cut;
            cursor.ascend();
        }
        cursor.descend(open.back().first, open.back().second++);
    }
    return cut;
}

/// A lower threshold, which splits the biggest parts so that there are about `more` parts more.
Index next_threshold(std::vector<Part> parts, std::size_t more) {
    std::ranges::sort(parts, std::greater(), &Part::live);
    Index threshold = 0;
    std::size_t added = 0;
    for (auto part = parts.begin(); part != parts.end() && part->branches > 0 && added < more;
         ++part) {
        threshold = part->live;
        added += part->branches - 1;
    }
    return threshold;
}

}  // namespace

std::optional<Frontier> start_of_shard(const Matrix& matrix, const Settings& settings, Shard shard,
                                       const Stopper& stopper) {
    const std::size_t wanted = std::min(parts_per_shard * shard.count, most_parts);
    const std::uint64_t most_nodes = 8 * wanted;
    Cursor cursor(matrix, settings);
    Index threshold = none;
    Cut cut;
    for (bool is_last = false; !is_last;) {
        cut = cut_at(cursor, threshold, most_nodes, stopper, [](std::size_t /*part*/) {});
        if (stopper.requested()) return std::nullopt;
        const std::size_t size = cut.parts.size();
        const Index next = next_threshold(cut.parts, std::min(size, wanted / 2));
        is_last = size >= wanted || cut.nodes >= 2 * wanted || next == 0;
        if (!is_last) threshold = next;
    }

    // Each round of the deal starts at a random shard, so that no pattern in the tree favours one.
    std::vector<std::size_t> by_size(cut.parts.size());
    std::iota(by_size.begin(), by_size.end(), 0);
    std::ranges::stable_sort(by_size, std::greater(),
                             [&](std::size_t part) { return cut.parts[part].live; });
    std::vector<bool> is_own(by_size.size());
    for (std::size_t i = 0; i < by_size.size(); ++i)
        is_own[by_size[i]] =
            (i + mix(i / shard.count) % shard.count) % shard.count + 1 == shard.number;

    Frontier share{{.nodes = (cut.nodes + shard.number - 1) / shard.count}};
    cut_at(cursor, threshold, most_nodes, stopper, [&](std::size_t part) {
        if (is_own[part]) share.remaining.push_back({cursor.node(), {none}});
    });
    return stopper.requested() ? std::nullopt : std::optional(std::move(share));
}

}  // namespace gavotte::detail

std::string gavotte::why_too_many_shards(const Problem& problem, const Settings& settings,
                                         std::uint32_t shards) {
    // The cut passes each part about six times, and at a fifth of the speed of a search.
    constexpr double nodes_per_part = 30, small_tree = 100'000;
    constexpr std::uint32_t harmless = 200;
    constexpr detail::Effort most_effort = 50'000;
    if (shards <= harmless) return "";
    const Stopper stopper(settings.stop, settings.time_limit);
    detail::Forecast forecast(detail::Matrix::of(problem), settings);
    while (forecast.effort() < most_effort && !forecast.is_settled() && !stopper.requested())
        forecast.refine();
    const double nodes = forecast.nodes();
    const auto parts =
        static_cast<double>(std::min(detail::parts_per_shard * shards, detail::most_parts));
    if (nodes < small_tree || nodes_per_part * std::min(parts, nodes) < nodes / shards) return "";
    const double enough = std::sqrt(nodes / nodes_per_part / detail::parts_per_shard);
    return concat("finding each of ", shards, " shards takes longer than searching it, since the ",
                  "whole tree has only about ", rounded_text(nodes), " nodes; ",
                  counted(static_cast<int>(enough) + 1, "shard"), " would end sooner");
}
