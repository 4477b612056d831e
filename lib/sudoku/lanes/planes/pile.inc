/// A stack of searches that wait for their next round, packed into frames with no idle lanes.
class Pile {
public:
    explicit Pile(Frames& supply) : supply_(supply) {}

    int size() const { return size_; }
    bool fills_frame() const { return size_ >= lane_count; }
    int puzzle(int search) const {
        return frames_[search / lane_count]->puzzle[search % lane_count];
    }

    void push(const Frame& frame, Plane lanes) {
        const int count = count_lanes(lanes);
        if (count == 0) return;
        const int top = size_ / lane_count, filled = size_ % lane_count;
        size_ += count;
        while (std::ssize(frames_) * lane_count < size_) frames_.push_back(supply_.take());
        Frame &low = *frames_[top], &high = *frames_.back();
        std::array<simd::Word, plane_words> masks{};
        std::memcpy(masks.data(), &lanes, sizeof lanes);
        simd::pack(reinterpret_cast<const simd::Word*>(frame.options), cell_count * side, masks,
                   {reinterpret_cast<simd::Word*>(low.options),
                    reinterpret_cast<simd::Word*>(high.options), static_cast<std::size_t>(filled)});

        std::uint16_t puzzles[lane_count];
        std::uint16_t* end = puzzles;
        for_each_lane(lanes, [&](int lane) { *end++ = frame.puzzle[lane]; });
        const int fitting = std::min(count, lane_count - filled);
        std::copy_n(puzzles, fitting, low.puzzle + filled);
        std::copy(puzzles + fitting, end, high.puzzle);
    }

    /// Exchanges a frame for the latest full one, or else for the few searches that there are. Its
    /// `is_open` is left unknown.
    void pop(std::unique_ptr<Frame>& frame) {
        const int count = std::min(size_, lane_count);
        if (count > 0) {
            const auto taken = frames_.begin() + std::max(0, size_ / lane_count - 1);
            supply_.give_back(std::exchange(frame, std::move(*taken)));
            frames_.erase(taken);
        }
        size_ -= count;
        frame->in_use = first_lanes(count);
    }

private:
    Frames& supply_;
    std::vector<std::unique_ptr<Frame>> frames_;  // all full, but perhaps the last
    int size_ = 0;
};
