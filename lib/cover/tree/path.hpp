#pragma once

#include "engines/engine_state.hpp"
#include "engines/reporter.hpp"
#include "model/needs.hpp"

namespace gavotte::detail {

/// The way from the root of the search tree to one of its nodes. It keeps an engine in step with
/// it, and tells the observer of each move.
///
/// A *branch* is an option to take, or `none`, which goes on with the level's option banned. An
/// ordinary item has a branch for each of its live options. An item with a multiplicity has two:
/// with its lowest option, and without.
class Path {
public:
    /// A node on the path. While it is open, either its item is covered or one option is banned.
    struct Level {
        Index covered = none, banned = none;
        bool is_forced = false;
        /// False if some of its branches are left to another walk.
        bool is_whole = true;
        /// It has the branches from `first` to `end`, of which those from `next` on are untried.
        std::size_t first = 0, next = 0, end = 0;
        /// The caller's count of steps when it was opened.
        std::uint64_t opened_at = 0;

        bool has_begun() const { return next > first; }
        bool has_untried() const { return next < end; }
    };

    /// Starts at the root, with the settings' assumptions made. The matrix and the observer must
    /// outlive it.
    Path(const Matrix& matrix, const Settings& settings);

    /// False if the assumptions contradict each other. The tree then has no root.
    bool is_possible() const { return is_possible_; }
    /// At the root, makes the forced moves and keeps them for good. Returns the choice after them.
    Choice assume_forced_moves();
    /// The options that are taken at the root.
    const std::vector<Option>& assumed() const { return assumed_; }

    // ---- Moving

    /// The item to branch on at this node.
    Choice choose();
    /// The same, but the observer is not told.
    Choice peek() { return engine_->choose(); }
    /// Appends the branches of that choice, in the tree's order.
    void list_branches(Choice choice, std::vector<Index>& branches) const;
    /// Adds a level with those branches, and enters none yet.
    void open(Choice choice, std::uint64_t step);
    /// In place of choose() and open() where no move is forced: branches on this item, and starts
    /// with this live option of it.
    void open_with(Index item, Index option);
    /// Adds a level with a single branch, which takes or bans a live option, and enters it.
    void follow(Index option, bool is_taken, bool is_forced = false);

    // These act on the deepest level.
    void enter_next_branch();
    void skip_next_branch() { ++levels_.back().next; }
    void leave_branch();
    void close();

    /// Gives up the untried branches of a level, counted from the root.
    void drop_untried(std::size_t level);
    /// Undoes the deepest level, whatever branch it is in.
    void retreat();

    // ---- Looking

    std::span<const Level> levels() const { return levels_; }
    std::span<const Index> untried(const Level& level) const {
        return std::span(branches_).subspan(level.next, level.end - level.next);
    }
    /// The branch that a level is in.
    Index branch_at(const Level& level) const { return branches_[level.next - 1]; }
    /// Adds to a subproblem what a level that has begun takes or bans, unless that is forced.
    void add_move(const Level& level, Subproblem& subproblem) const;
    /// Every option that is taken, in no order.
    std::vector<Option> taken() const;

    /// How many options are taken that were not forced.
    std::size_t guesses() const { return guesses_; }
    const Matrix& matrix() const { return matrix_; }
    const EngineState& engine() const { return *engine_; }
    /// It is valid only for the items that still have live options.
    const Needs& needs() const { return needs_; }
    const Reporter& reporter() const { return report_; }

private:
    void assume(Index option);
    Level& push(Index covered, Index banned, std::size_t first);
    void take(Index option, Index covered);
    void untake(Index option, Index covered);
    void report_choice(Choice choice);
    void report_move(Event::Kind kind) const;

    const Matrix& matrix_;
    Reporter report_;
    std::vector<Event> reported_choices_;  // by level, if there is an observer
    std::unique_ptr<EngineState> engine_;
    Needs needs_;

    bool is_possible_ = false;
    std::vector<Option> assumed_;
    std::vector<Level> levels_;
    std::vector<Index> branches_;  // of all the levels, one after another
    std::size_t guesses_ = 0;
};

}  // namespace gavotte::detail
