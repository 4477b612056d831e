// Knuth's estimate: along a random path, a node that was reached through choices among a, b, c...
// branches stands for a × b × c... nodes. Solutions are too rare to be met that way, so most probes
// stop where their subtree is small, and search it whole. That also tells the speed.
#include <gavotte/long_search.hpp>
#include <support/parallel.hpp>
#include <support/random.hpp>
#include <support/stopper.hpp>

#include <cmath>

#include "cursor.hpp"
#include "work_sharing.hpp"

namespace gavotte {
namespace {

using namespace detail;
using Real = long double;
constexpr double infinity = std::numeric_limits<double>::infinity();

class Average {
public:
    void add(Real value) {
        ++size_;
        sum_ += value;
        squares_ += value * value;
    }

    Real mean() const { return sum_ / size_; }

    /// A few huge values may make up most of the sum, so the range is the mean times and divided by
    /// a factor, not plus and minus an amount.
    Guess guess() const {
        if (sum_ == 0) return {0, 0, infinity};
        const Real error =
            std::sqrt(std::max<Real>(squares_ / (sum_ * sum_) - (size_ < 30 ? 0 : 1 / size_), 0));
        const auto plain = [](Real value) {
            return static_cast<double>(std::fmin(value, std::numeric_limits<double>::max()));
        };
        return {plain(mean()), plain(mean() / std::exp(3 * error)),
                plain(mean() * std::exp(4 * error))};
    }

private:
    Real size_ = 0, sum_ = 0, squares_ = 0;
};

class Prober {
public:
    Prober(const Problem& problem, Settings settings, std::uint64_t seed)
        : settings_(std::move(settings)),
          stopper_(settings_.stop, settings_.time_limit),
          cursor_(Matrix::of(problem), settings_),
          walk_(Matrix::of(problem), settings_, Goal::count),
          sharing_(walk_, settings_),
          random_(seed),
          effort_per_probe_(1 + problem.item_count() / 1000) {}

    Estimate run() {
        // First it tries the whole tree. Then plain probes gauge its size, which tells the later
        // probes where subtrees have about `subtree_nodes`.
        constexpr Effort for_whole = 30'000, for_sizing = 150'000, for_probes = 700'000;
        constexpr Real subtree_nodes = 1000;
        const Stopper::Clock::time_point start = Stopper::Clock::now();
        start_walk_at_cursor();
        if (const std::optional<Progress> whole = search_whole(for_whole)) {
            const Stopper::Seconds time = Stopper::Clock::now() - start;
            const auto exactly = [](double value) { return Guess{value, value, value}; };
            return {exactly(static_cast<double>(whole->nodes)),
                    exactly(static_cast<double>(whole->solutions)), exactly(time.count()), 0, true};
        }
        Average nodes, solutions;
        std::uint64_t probes = 0;
        for (; effort() < for_sizing && !stopper_.requested(); ++probes)
            probe(infinity, nodes, solutions);
        if (probes == 0) return {};

        if (const Real enough = nodes.mean() / subtree_nodes; !stopper_.requested()) {
            nodes = solutions = {};
            probes = 0;
            for (const Effort end = effort() + for_probes;
                 probes == 0 || (effort() < end && !stopper_.requested()); ++probes)
                probe(enough, nodes, solutions);
        }
        return {nodes.guess(), solutions.guess(), seconds_for(nodes.guess()), probes, true};
    }

private:
    Effort effort() const { return cursor_.effort() + walk_.effort() + other_effort_; }

    /// The moves that are forced at the root are made only the first time, and cost no effort.
    void start_walk_at_cursor() {
        sharing_.start_on(cursor_.node(), none);
        walk_.take_progress();
        other_effort_ += effort_per_probe_;
    }

    /// Follows one random path. Once a node stands for `enough` nodes or more, it tries to search
    /// that node's whole subtree.
    void probe(Real enough, Average& all_nodes, Average& all_solutions) {
        constexpr Effort for_subtree = 2000;
        // The square of a sum of weights must fit, even where a long double is only a double.
        const Real most_weight = std::sqrt(std::numeric_limits<Real>::max()) / 1e12;
        Real weight = 1, nodes = 0, solutions = 0;
        for (std::vector<Index> branches = cursor_.branches();; branches = cursor_.branches()) {
            if (branches.empty()) {
                if (cursor_.is_solved() && (!settings_.filter || settings_.filter(cursor_.taken())))
                    solutions = weight;
                break;
            }
            if (weight >= enough) {
                start_walk_at_cursor();
                if (const std::optional<Progress> whole = search_whole(for_subtree)) {
                    nodes += weight * whole->nodes;
                    solutions = weight * whole->solutions;
                    break;
                }
                enough = 4 * weight;
            }
            weight = std::fmin(weight * branches.size(), most_weight);
            nodes += weight;
            cursor_.descend(branches, random_.below(branches.size()));
        }
        while (cursor_.depth() > 0) cursor_.ascend();
        other_effort_ += effort_per_probe_;
        all_nodes.add(nodes);
        all_solutions.add(solutions);
    }

    /// Walks to the end of the walk's subtree, or gives nothing if that takes more effort.
    std::optional<Progress> search_whole(Effort most_effort) {
        const Stopper::Clock::time_point start = Stopper::Clock::now();
        const Effort end = walk_.effort() + most_effort;
        bool is_whole = false;
        while (!is_whole && walk_.effort() < end && !stopper_.requested())
            is_whole = walk_.run() == Walk::Halt::end;
        const Progress progress = walk_.take_progress();
        if (!is_whole) walk_.abandon();
        searched_time_ += Stopper::Clock::now() - start;
        searched_nodes_ += progress.nodes;
        return is_whole ? std::optional(progress) : std::nullopt;
    }

    /// The speed of short searches is only a rough guide to that of a long one.
    Guess seconds_for(Guess nodes) const {
        const double threads =
            std::min(thread_count(settings_.threads), thread_count(0)) + settings_.crew.size;
        const double each =
            searched_time_.count() / static_cast<double>(searched_nodes_ + 1) / threads;
        return {nodes.value * each, nodes.low * each / 3, nodes.high * each * 2};
    }

    Settings settings_;
    Stopper stopper_;
    Cursor cursor_;
    Walk walk_;
    WorkSharing sharing_;
    Random random_;
    /// A probe takes this much besides its moves, since it copies the state of every item.
    Effort effort_per_probe_;
    Effort other_effort_ = 0;
    Stopper::Seconds searched_time_{};
    std::uint64_t searched_nodes_ = 0;
};

}  // namespace

Estimate estimate(const Problem& problem, const Settings& settings, std::uint64_t seed) {
    if (settings.engine == Engine::sat)
        throw std::invalid_argument("the sat engine has no tree to estimate");
    Settings unwatched = settings;
    unwatched.observer = {};
    return Prober(problem, std::move(unwatched), seed).run();
}

}  // namespace gavotte
