// The state of `lane_count` searches. Each of the 729 options has a plane, whose bit i says whether
// search i may still take it. Digits count from 0 here.

constexpr int plane_words = sizeof(Plane) / sizeof(simd::Word), lane_count = 64 * plane_words;

inline int count_lanes(Plane lanes) {
    int count = 0;
    for (int w = 0; w < plane_words; ++w) count += std::popcount(lanes[w]);
    return count;
}

inline Plane first_lanes(int count) {
    Plane lanes{};
    for (int w = 0; 64 * w < count; ++w)
        lanes[w] = count - 64 * w >= 64 ? ~simd::Word{} : (simd::Word{1} << count % 64) - 1;
    return lanes;
}

/// Calls `visit` with each lane that is set.
[[gnu::always_inline]] inline void for_each_lane(Plane lanes, auto visit) {
    for (int w = 0; w < plane_words; ++w)
        for (simd::Word left = lanes[w]; left != 0; left &= left - 1)
            visit(64 * w + std::countr_zero(left));
}

struct Frame {
    void find_open_cells() {
        for (int cell = 0; cell < cell_count; ++cell)
            is_open[cell] = sightings(options[cell]).twice;
    }

    Plane with_open_cell() const {
        Plane lanes{};
        for (const Plane& cell : is_open) lanes |= cell;
        return lanes;
    }

    Plane options[cell_count][side];
    Plane is_open[cell_count];         // the cell has several digits left
    Plane in_use;                      // the lanes that hold a search
    std::uint16_t puzzle[lane_count];  // its place in the batch
};

/// Hands out the frame that was given back last, which is the likeliest to be in the cache.
class Frames {
public:
    std::unique_ptr<Frame> take() {
        if (spares_.empty()) return std::make_unique<Frame>();
        std::unique_ptr<Frame> frame = std::move(spares_.back());
        spares_.pop_back();
        return frame;
    }
    void give_back(std::unique_ptr<Frame> frame) { spares_.push_back(std::move(frame)); }

private:
    std::vector<std::unique_ptr<Frame>> spares_;
};

/// The two ways to cut the grid into chutes. The triads of a chute are numbered along its lines.
template <int LineStep, int CellStep>
struct Direction {
    /// How far cell `k` of triad `t` is from the first cell of its chute.
    static constexpr int cell(int t, int k) {
        return t / 3 * LineStep + (t % 3 * 3 + k) * CellStep;
    }
    static constexpr int chute_step = 3 * LineStep;
};
using Bands = Direction<side, 1>;
using Stacks = Direction<1, side>;

/// The triad `down` lines and `across` boxes from triad `t`, wrapping round.
constexpr int beside(int t, int down, int across) {
    return (t / 3 + down) % 3 * 3 + (t + across) % 3;
}
