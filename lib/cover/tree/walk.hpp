#pragma once

#include <utility>

#include "path.hpp"
#include "plane_sweeper.hpp"
#include "progress.hpp"
#include "sweeper.hpp"

namespace gavotte::detail {

/// Algorithm X: a depth-first walk of the search tree, on any engine.
///
/// Before it opens a node, it tries to *settle* the node's whole subtree in another way: a sweeper
/// finishes small subtrees in one go.
class Walk {
public:
    /// Why the walk has returned to its caller.
    enum class Halt { solution, pause, end };

    /// The matrix and the settings must outlive it.
    Walk(const Matrix& matrix, const Settings& settings, Goal goal);

    /// Walks on to the next solution, unless it only counts them. It pauses every few hundred
    /// steps, so that the caller can stop it.
    Halt run();
    /// The same, but it pauses as soon as all unsearched work lies in the path's untried branches,
    /// from where it can be given away.
    Halt finish_move();

    /// The solution at which it has just halted.
    Solution solution() const;
    /// What has been added since the last call.
    Progress take_progress() {
        taken_nodes_ += progress_.nodes;
        return std::exchange(progress_, {});
    }
    Effort effort() const;
    std::uint64_t steps() const { return steps_; }
    std::uint64_t sweeps_in_planes() const { return plane_sweeper_ ? plane_sweeper_->sweeps() : 0; }

    // For WorkSharing, which moves the path to other subtrees.
    Path& path() { return path_; }
    /// Returns to the root, and leaves nothing to be walked.
    void abandon();
    /// Makes the node where the path is now the next to be visited.
    void start_here() { is_at_new_node_ = true; }
    /// Goes down these branches from there, and makes whatever comes after the last of them next.
    void start_after(std::span<const Index> route);
    void count_node() { ++progress_.nodes; }

private:
    std::optional<Halt> step();
    std::optional<Halt> reach_solution();
    bool settle();
    bool sweep_in_planes();
    bool sweep_in_bits();
    PlaneSweeper::Work work() const;
    double cycles() const;
    bool advance();
    void close();

    bool only_counts_;
    const std::function<bool(const Solution&)>& filter_;
    Path path_;
    bool is_at_new_node_;  // and has not yet chosen an item there
    std::optional<Sweeper> sweeper_;
    std::optional<PlaneSweeper> plane_sweeper_;

    std::uint64_t steps_ = 0, next_pause_ = 0, steps_between_pauses_;
    std::uint64_t swept_steps_ = 0;  // of those
    std::uint64_t step_cycles_;      // besides what the engine counts
    Progress progress_;
    std::uint64_t taken_nodes_ = 0;
    std::uint64_t solutions_met_ = 0;  // wanted or not
};

}  // namespace gavotte::detail
