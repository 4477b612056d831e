/// A stack of searches that wait for their next round, packed into frames with no idle lanes.
class Pile {
public:
    int size() const { return size_; }
    bool fills_frame() const { return size_ >= lane_count; }
    int puzzle(int search) const { return frames_[search / lane_count]->puzzle[search % lane_count]; }

    void push(const Frame& frame, Plane lanes) {
        if (count_lanes(lanes) == 0) return;
        const std::size_t top = size_ / lane_count, filled = size_ % lane_count;
        while (frames_.size() < top + 2) frames_.push_back(std::make_unique_for_overwrite<Frame>());
        Frame &low = *frames_[top], &high = *frames_[top + 1];
        std::array<simd::Word, plane_words> masks{};
        std::memcpy(masks.data(), &lanes, sizeof lanes);
        simd::pack(reinterpret_cast<const simd::Word*>(frame.options), cell_count * side, masks,
                   {reinterpret_cast<simd::Word*>(low.options),
                    reinterpret_cast<simd::Word*>(high.options), filled});

        std::uint16_t puzzles[lane_count];
        std::size_t count = 0;
        for_each_lane(lanes, [&](int lane) { puzzles[count++] = frame.puzzle[lane]; });
        const std::size_t fitting = std::min(count, lane_count - filled);
        std::copy_n(puzzles, fitting, low.puzzle + filled);
        std::copy_n(puzzles + fitting, count - fitting, high.puzzle);
        size_ += static_cast<int>(count);
    }

    /// Swaps a frame for the latest full one, or else for the few searches that there are. Returns
    /// how many lanes hold one. The frame's `is_open` is left unknown.
    int pop(std::unique_ptr<Frame>& frame) {
        const int count = std::min(size_, lane_count), top = size_ / lane_count;
        if (top > 0) std::swap(frames_[top - 1], frames_[top]);
        if (count > 0) std::swap(frame, frames_[top]);
        size_ -= count;
        return count;
    }

private:
    std::vector<std::unique_ptr<Frame>> frames_;  // the full ones, the one being filled, and spares
    int size_ = 0;
};
