// Many puzzles at once, with one search in each bit of a vector.
//
// A round runs deduction on a frame of searches. Those that survive go onto two piles: the moving
// ones need more deduction, and the stalled ones need a guess, which turns a frame of them into
// two. Whichever pile can fill a frame has the next round, so no lane is idle for long.

#include "frame.inc"

#include "arithmetic.inc"
#include "deduce.inc"
#include "guess.inc"
#include "pile.inc"
#include "transpose.inc"

class Search {
public:
    explicit Search(const Batch& batch) : batch_(batch) {}

    void run() {
        while (!batch_.should_stop()) {
            if (moving_.fills_frame())
                go_on();
            else if (stalled_.fills_frame())
                branch();
            else if (admitted_ < batch_.puzzles.size())
                admit();
            else if (moving_.size() + stalled_.size() > lane_count / 4)
                moving_.size() > 0 ? go_on() : branch();
            else
                return finish_in_boxes();
        }
        for (const Pile* pile : {&moving_, &stalled_})
            for (int i = 0; i < pile->size(); ++i) batch_.findings[pile->puzzle(i)].stopped = true;
        for (Finding& finding : batch_.findings.subspan(admitted_)) finding.stopped = true;
    }

private:
    Finding& finding_of(const Frame& frame, int lane) const { return batch_.findings[frame.puzzle[lane]]; }

    void admit() {
        const std::size_t count = std::min<std::size_t>(lane_count, batch_.puzzles.size() - admitted_);
        const std::uint8_t* grids[lane_count];
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            frame_->puzzle[lane] = admitted_ + std::min(lane, count - 1);
            grids[lane] = batch_.puzzles[frame_->puzzle[lane]].cells().data();
        }
        admitted_ += count;
        read_grids(*frame_, grids);
        play_round(*frame_, first_lanes(static_cast<int>(count)));
    }

    void go_on() {
        const Plane lanes = first_lanes(moving_.pop(frame_));
        frame_->find_open_cells();
        play_round(*frame_, lanes);
    }

    void branch() {
        const int count = stalled_.pop(frame_);
        Plane unwanted{};
        for (int lane = 0; lane < count; ++lane) {
            Finding& finding = finding_of(*frame_, lane);
            if (batch_.is_lost(finding)) finding.stopped = true;
            if (finding.stopped || finding.solutions == batch_.wanted.limit)
                unwanted[lane / 64] |= simd::Word{1} << lane % 64;
            else
                finding.nodes += 2;
        }
        const Plane lanes = first_lanes(count) & ~unwanted;
        if (count_lanes(lanes) == 0) return;
        guess(*frame_, *rest_);
        play_round(*frame_, lanes);
        play_round(*rest_, lanes);
    }

    void play_round(Frame& frame, Plane lanes) {
        const News news = deduce(frame, lanes);
        const Plane is_still = news.is_alive & ~news.has_moved;
        const Plane has_open_cell = frame.with_open_cell();
        record(frame, is_still & ~has_open_cell);
        moving_.push(frame, news.has_moved);
        stalled_.push(frame, is_still & has_open_cell);
    }

    void record(const Frame& frame, Plane solved) {
        std::uint8_t junk[cell_count];
        std::uint8_t* examples[lane_count];
        std::ranges::fill(examples, &junk[0]);
        bool has_example = false;
        for_each_lane(solved, [&](int lane) {
            Finding& finding = finding_of(frame, lane);
            if (finding.solutions == batch_.wanted.limit) return;
            if (++finding.solutions > 1 || finding.example == nullptr) return;
            examples[lane] = finding.example->cells().data();
            has_example = true;
        });
        if (has_example) write_grids(frame, solved, examples);
    }

    /// A round costs as much for a few searches as for a full frame, so the last go one by one.
    void finish_in_boxes() {
        boxes::Search search(batch_, Order::best);
        for (Pile* pile : {&moving_, &stalled_}) {
            for (int lane = pile->pop(frame_) - 1; lane >= 0; --lane) {
                copy_lane(*frame_, lane, search.root());
                search.explore(finding_of(*frame_, lane));
            }
        }
    }

    static void copy_lane(const Frame& frame, int lane, boxes::State& state) {
        state = {};
        for (int cell = 0; cell < cell_count; ++cell) {
            simd::Word digits = 0;
            GAVOTTE_UNROLL
            for (int digit = 0; digit < side; ++digit)
                digits += (frame.options[cell][digit][lane / 64] >> lane % 64 & 1) * boxes::digits_of_given[digit + 1];
            state.set(cell / side, cell % side, digits);
        }
    }

    const Batch& batch_;
    std::size_t admitted_ = 0;
    std::unique_ptr<Frame> frame_ = std::make_unique_for_overwrite<Frame>();
    std::unique_ptr<Frame> rest_ = std::make_unique_for_overwrite<Frame>();
    Pile moving_, stalled_;
};
