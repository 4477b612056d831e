// The lanes solver: `width` searches at once. Each cell is a vector, with its candidates in one
// search in each lane. The lanes share a pile of branches still to try, so a hard puzzle spreads
// over idle lanes and easy puzzles fill the gaps.

#include "vectors.inc"

#include "pile.inc"
#include "propagate.inc"
#include "survey.inc"

class Solver {
public:
    explicit Solver(const Batch& batch) : batch_(batch) {}

    void run() {
        constexpr int steps_between_checks = 64;
        for (unsigned steps = 0; refill(); ++steps) {
            if (steps % steps_between_checks == 0 && batch_.should_stop()) {
                mark_unfinished();
                break;
            }
            step();
        }
        solved_.hand_over(batch_.findings);
    }

private:
    void step() {
        const Notes notes = propagate(rows_);
        const Survey survey(rows_);
        busy_ &= lanes_where(equal(notes.possible, splat(all_digits))) & ~survey.with_empty_cell();

        if (const LaneSet filled = busy_ & survey.filled()) {
            busy_ &= ~filled;
            record(filled & survey.with_every_digit_in_every_house());
        }

        // A lane is stalled if the last pass removed two digits at most. Guessing then costs less
        // than running passes until nothing changes.
        const Lanes beyond_one = notes.removed & (notes.removed - 1);
        const LaneSet stalled = busy_ & lanes_where(disjoint(beyond_one, beyond_one - 1));
        // Guessing costs as much for one lane as for all, so it waits until a quarter of them need
        // it.
        if (stalled != 0 && 4 * std::popcount(stalled) >= std::popcount(busy_))
            guess(stalled, survey.best_guess());
    }

    /// Each lane tries the lowest digit of its cell, and leaves the others on the pile.
    void guess(LaneSet lanes, Lanes cells) {
        int column = pending_.size();
        pending_.push(rows_, lanes);
        for (; lanes != 0; ++column) {
            const int lane = pop_lane(lanes);
            Digits& others = pending_.row(cells[lane])[column];
            rows_[cells[lane]][lane] = others & -others;
            others &= others - 1;
            Finding& finding = batch_.findings[rows_[owner_row][lane]];
            finding.nodes += 2;
            if (is_lost(finding)) drop_puzzle_in(lane);
        }
    }

    void record(LaneSet lanes) {
        LaneSet firsts = 0;
        while (lanes != 0) {
            const int lane = pop_lane(lanes);
            Finding& finding = batch_.findings[rows_[owner_row][lane]];
            if (!wants_more(finding)) continue;
            firsts |= LaneSet{finding.solutions == 0} << lane;
            if (++finding.solutions == batch_.wanted.limit) drop_puzzle_in(lane);
        }
        if (firsts != 0 && batch_.wanted.example) solved_.push(rows_, firsts);
        if (solved_.size() >= 48) solved_.hand_over(batch_.findings);
    }

    /// Frees the lanes of a puzzle. Its branches on the pile are thrown away when they reach the
    /// top.
    void drop_puzzle_in(int lane) {
        busy_ &= ~lanes_where(equal(rows_[owner_row], splat(rows_[owner_row][lane])));
    }

    bool wants_more(const Finding& finding) const {
        return finding.solutions < batch_.wanted.limit && !is_lost(finding);
    }

    /// Gives idle lanes the newest branches, and then new puzzles. False if all work is done.
    bool refill() {
        while (busy_ != every_lane) {
            if (pending_.size() < std::popcount(every_lane & ~busy_)) admit_puzzles();
            if (pending_.size() == 0) break;
            resume_branches();
        }
        return busy_ != 0;
    }

    void admit_puzzles() {
        const int count = std::min(width, static_cast<int>(batch_.puzzles.size()) - admitted_);
        if (count > 0) pending_.push_puzzles(batch_.puzzles.subspan(admitted_, count), admitted_);
        admitted_ += count;
    }

    /// Fills idle lanes from the top `width` states of the pile.
    void resume_branches() {
        Digits sources[width];
        store(sources, splat(width));
        const Digits* owners = pending_.row(owner_row);
        const int base = std::max(0, pending_.size() - width);
        int top = pending_.size();
        LaneSet idle = every_lane & ~busy_;
        while (idle != 0 && top > base)
            if (wants_more(batch_.findings[owners[--top]])) sources[pop_lane(idle)] = top - base;
        if (idle != (every_lane & ~busy_)) pending_.copy_to(rows_, base, load(sources));
        pending_.shrink_to(top);
        busy_ = every_lane & ~idle;
    }

    void mark_unfinished() {
        const auto mark = [this](std::size_t puzzle) {
            batch_.findings[puzzle].stopped = wants_more(batch_.findings[puzzle]);
        };
        while (busy_ != 0) mark(rows_[owner_row][pop_lane(busy_)]);
        for (int i = 0; i < pending_.size(); ++i) mark(pending_.row(owner_row)[i]);
        for (std::size_t puzzle = admitted_; puzzle < batch_.puzzles.size(); ++puzzle) mark(puzzle);
    }

    Lanes rows_[row_count]{};
    LaneSet busy_ = 0;
    Pile pending_;
    Pile solved_;
    Batch batch_;
    int admitted_ = 0;
};

inline void run_solver(const Batch& batch) { Solver(batch).run(); }
