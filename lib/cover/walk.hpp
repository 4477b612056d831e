#pragma once

#include <utility>

#include "bits/sweeper.hpp"
#include "bound.hpp"
#include "reporter.hpp"
#include "usage.hpp"

namespace gavotte::detail {

enum class Goal { list, count, cheapest };

/// What a walk has come across.
struct Progress {
    std::uint64_t nodes = 0;
    std::uint64_t solutions = 0;  // only if the goal is to count

    void operator+=(const Progress& more) {
        nodes += more.nodes;
        solutions += more.solutions;
    }
};

/// Branches that one walk leaves to another: each of `options`, from the last, is added to `node`
/// in turn, where `none` adds nothing.
struct Branches {
    Subproblem node;
    std::vector<Index> options;
};

/// Algorithm X: a depth-first walk of the search tree, on any engine, with an explicit stack.
class Walk {
public:
    /// Why run() has returned.
    enum class Halt { solution, pause, end };

    /// The matrix and the settings must outlive it.
    Walk(const Matrix& matrix, const Settings& settings, Goal goal);

    /// Walks on to the next solution, unless it only counts them. It pauses now and then, so that
    /// the caller can stop it.
    Halt run();
    /// The solution that run() has just reached.
    Solution solution() const;
    /// What has been added since the last call.
    Progress collect() { return std::exchange(progress_, {}); }
    /// A measure of the work so far, in which a microsecond is roughly 1.
    std::uint64_t effort() const {
        const std::uint64_t nanoseconds =
            std::clamp<std::uint64_t>(2 * std::uint64_t{matrix_.item_count()}, 100, 500);
        return steps_ - swept_steps_ + swept_steps_ * nanoseconds / 1000;
    }

    /// From now on, only solutions that cost less than this are wanted.
    void lower_ceiling(WideCost ceiling) { ceiling_ = ceiling; }
    /// Before the first step: the least that a solution can cost.
    double root_floor();

    /// Gives away the untried branches of the levels that were already open at the last call,
    /// which are likely to be big. The last in the tree's order come first.
    std::vector<Branches> shed();
    /// Makes run() pause at the first point where it can be abandoned with nothing lost.
    void hurry();
    /// Ends the walk at a pause, and gives away all that is untried, in the same order.
    std::vector<Branches> abandon();
    /// After the end, starts again on a subtree: a node, and an option to add to it or `none`.
    void restart(const Subproblem& node, Index option);

private:
    struct Branch {
        Index option;      // to take, or `none` to go on without the level's banned option
        double floor = 0;  // no solution there costs less
    };

    /// A node on the path. It has set aside an item's options or one option, and has the branches
    /// `branches_[first, end)`.
    struct Level {
        Index covered, banned;
        bool forced;
        std::size_t first, next, end;
        std::uint64_t opened_at;  // in steps
        bool is_whole = true;     // no branch is left to another walk
    };

    bool assume(const Subproblem& assumptions);
    void assume(Index option);
    std::vector<Branches> give_away(std::size_t levels, std::size_t most);
    void follow(Index option, bool is_taken);
    bool is_mid_move() const;
    Choice take_forced_moves();
    bool reach_solution();
    bool settle();
    void open(Choice choice);
    void push_level(Index covered, Index banned, bool forced, std::size_t first);
    bool advance();
    void pop_level();
    void enter(const Level& level);
    void leave(const Level& level);
    void pay(Index option);
    void refund(Index option);
    void report_choice(Choice choice);
    void report_move(Event::Kind kind) const;

    Index taken_at(const Level& level) const { return branches_[level.next - 1].option; }
    bool too_dear(double floor) const {
        return spent_ >= ceiling_ || floor > static_cast<double>(ceiling_) - 1;
    }

    const Matrix& matrix_;
    Goal goal_;
    const std::function<bool(const Solution&)>& filter_;
    Reporter report_;
    std::vector<Event> choices_;  // by level, for an observer
    std::unique_ptr<Engine> engine_;
    std::optional<Sweeper> sweeper_;
    std::optional<Bound> bound_;

    std::vector<Option> assumed_;
    const std::vector<Option>& assumed_banned_;
    std::optional<Assumed> root_;  // with the forced moves that hold for good
    std::vector<Level> levels_;
    std::vector<Branch> branches_;
    std::vector<Index> listed_;
    bool is_possible_, node_is_new_ = false, is_hurried_ = false;
    std::size_t depth_ = 0;       // the options on the path that were not forced
    std::size_t old_levels_ = 0;  // open since the last shed()
    Needs needs_;                 // right for the items that have live options

    WideCost spent_ = 0, ceiling_ = no_ceiling;
    std::optional<double> floor_;  // of the node that is about to be opened

    std::uint64_t steps_ = 0, swept_steps_ = 0, next_pause_ = 0, steps_between_pauses_;
    Progress progress_;
};

}  // namespace gavotte::detail
