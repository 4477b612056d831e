// Many puzzles at once, with one search in each bit of a vector.
//
// A round runs deduction on a frame of searches. Those that survive go onto two piles: the moving
// ones need more deduction, and the stalled ones need a guess. Whichever pile can fill a frame has
// the next round, so no lane is idle for long.
//
// A guess turns a frame into two, and the second is put off for as long as there is other work.
// So each puzzle goes depth first, and one with many solutions ends before it has spread.

#include "frame.inc"

#include "arithmetic.inc"
#include "deduce.inc"
#include "guess.inc"
#include "pile.inc"
#include "transpose.inc"

class Search {
public:
    Search(const Batch& batch, const Limits& limits) : batch_(batch), limits_(limits) {}

    void run() {
        while (!limits_.should_stop()) {
            const int waiting = moving_.size() + stalled_.size();
            if (waiting >= lane_count) is_growing_ = false;
            if (moving_.fills_frame())
                go_on();
            else if (stalled_.fills_frame())
                branch();
            else if (admitted_ < batch_.puzzles.size() && put_off_.size() < many_put_off)
                admit();
            else if (!put_off_.empty())
                resume();
            else if (waiting <= lane_count / 4 && !is_growing_)
                return finish_last_few();
            else if (moving_.size() > 0)
                go_on();
            else if (stalled_.size() > 0)
                branch();
            else
                return;
        }
        mark_unfinished();
    }

private:
    // These keep the memory small. While so many frames are put off, no puzzles are admitted; and
    // at the second number, boxes do the guessing, unless the count is a long one.
    static constexpr std::size_t many_put_off = 12, most_put_off = 32;

    Finding& finding_of(const Frame& frame, int lane) const {
        return batch_.findings[frame.puzzle[lane]];
    }

    void admit() {
        const std::size_t count =
            std::min<std::size_t>(lane_count, batch_.puzzles.size() - admitted_);
        const std::uint8_t* grids[lane_count];
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            frame_->puzzle[lane] = admitted_ + std::min(lane, count - 1);
            grids[lane] = batch_.puzzles[frame_->puzzle[lane]].cells().data();
        }
        admitted_ += count;
        read_grids(*frame_, grids);
        frame_->in_use = first_lanes(static_cast<int>(count));
        play_round(*frame_);
    }

    void go_on() {
        moving_.pop(frame_);
        frame_->find_open_cells();
        play_round(*frame_);
    }

    void branch() {
        stalled_.pop(frame_);
        if (keep_wanted(*frame_) == 0) return;
        if (put_off_.size() >= most_put_off && limits_.solutions < long_count)
            return finish_in_boxes(*frame_);
        put_off_.push_back(frames_.take());
        guess(*frame_, *put_off_.back());
        play_round(*frame_);
    }

    void resume() {
        frames_.give_back(std::exchange(frame_, std::move(put_off_.back())));
        put_off_.pop_back();
        if (keep_wanted(*frame_) < 3 * lane_count / 4)
            moving_.push(*frame_, frame_->in_use);
        else
            play_round(*frame_);
    }

    /// Frees the lanes whose puzzles need no more work, and counts a node for each of the others.
    /// Returns how many those are.
    int keep_wanted(Frame& frame) const {
        std::array<simd::Word, plane_words> unwanted{};
        for_each_lane(frame.in_use, [&](int lane) {
            Finding& finding = finding_of(frame, lane);
            if (limits_.is_lost(finding)) finding.stopped = true;
            const bool is_over = finding.stopped | limits_.is_reached_by(finding);
            unwanted[lane / 64] |= simd::Word{is_over} << lane % 64;
            finding.nodes += is_over ? 0 : 1;
        });
        for (int w = 0; w < plane_words; ++w) frame.in_use[w] &= ~unwanted[w];
        return count_lanes(frame.in_use);
    }

    void play_round(Frame& frame) {
        const Survivors survivors = deduce(frame);
        const Plane has_open_cell = frame.with_open_cell();
        record(frame, survivors.still & ~has_open_cell);
        moving_.push(frame, survivors.moving);
        stalled_.push(frame, survivors.still & has_open_cell);
    }

    void record(const Frame& frame, Plane solved) {
        std::uint8_t junk[cell_count];
        std::uint8_t* examples[lane_count];
        std::ranges::fill(examples, &junk[0]);
        bool has_example = false;
        for_each_lane(solved, [&](int lane) {
            Finding& finding = finding_of(frame, lane);
            if (limits_.is_reached_by(finding)) return;
            if (++finding.solutions > 1 || finding.example == nullptr) return;
            examples[lane] = finding.example->cells().data();
            has_example = true;
        });
        if (has_example) write_grids(frame, solved, examples);
    }

    /// A round costs as much for a few searches as for a full frame, so the last go one by one.
    void finish_last_few() {
        for (Pile* pile : {&moving_, &stalled_}) {
            pile->pop(frame_);
            finish_in_boxes(*frame_);
        }
    }

    void finish_in_boxes(const Frame& frame) {
        boxes::Search search(limits_, Order::best);
        for_each_lane(frame.in_use, [&](int lane) {
            Finding& finding = finding_of(frame, lane);
            if (finding.stopped || limits_.is_reached_by(finding)) return;
            copy_lane(frame, lane, search.root());
            search.explore(finding);
        });
    }

    void mark_unfinished() {
        for (const Pile* pile : {&moving_, &stalled_})
            for (int i = 0; i < pile->size(); ++i) batch_.findings[pile->puzzle(i)].stopped = true;
        for (const std::unique_ptr<Frame>& frame : put_off_)
            for_each_lane(frame->in_use,
                          [&](int lane) { finding_of(*frame, lane).stopped = true; });
        for (Finding& finding : batch_.findings.subspan(admitted_)) finding.stopped = true;
    }

    static void copy_lane(const Frame& frame, int lane, boxes::State& state) {
        state = {};
        for (int cell = 0; cell < cell_count; ++cell) {
            simd::Word digits = 0;
            GAVOTTE_UNROLL
            for (int digit = 0; digit < side; ++digit)
                digits += (frame.options[cell][digit][lane / 64] >> lane % 64 & 1) *
                          boxes::digits_of_given[digit + 1];
            state.set(cell / side, cell % side, digits);
        }
    }

    const Batch batch_;
    const Limits limits_;
    std::size_t admitted_ = 0;
    /// Big trees start from a few searches, which must not be taken for the last few.
    bool is_growing_ = batch_.has_big_trees;
    Frames frames_;
    std::unique_ptr<Frame> frame_ = frames_.take();
    Pile moving_{frames_}, stalled_{frames_};
    std::vector<std::unique_ptr<Frame>> put_off_;
};
