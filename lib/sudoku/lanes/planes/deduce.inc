// The rules that kernel.hpp describes, a chute at a time.

/// What passes have noticed in each lane.
struct News {
    Plane is_alive;
    Plane has_moved;  // a cell has come down to one digit
};

/// The rules that a pass applies, besides the one that digits must fit.
struct Extra {
    bool hidden_singles, triples;
};

/// One pass over one chute.
template <class Chutes, Extra Apply>
class Pass {
public:
    [[gnu::noinline]] static void run(Frame& frame, int chute, News& news) {
        Pass pass(frame, chute * Chutes::chute_step);
        News own = news;
        for (int t = 0; t < 9 && Apply.triples; ++t) pass.find_triple(t);
        for (int digit = 0; digit < side; ++digit) pass.fit(digit, own);
        for (int t = 0; t < 9; ++t) {
            GAVOTTE_UNROLL
            for (int k = 0; k < 3; ++k)
                pass.narrow(t, Chutes::cell(t, 0) + Chutes::cell(0, k), own);
        }
        news = own;
    }

private:
    Pass(Frame& frame, int first)
        : options_(frame.options + first), is_open_(frame.is_open + first) {}

    [[gnu::always_inline]] void find_triple(int t) {
        const int a = Chutes::cell(t, 0), b = a + Chutes::cell(0, 1), c = a + Chutes::cell(0, 2);
        Plane digits[side];
        GAVOTTE_UNROLL
        for (int digit = 0; digit < side; ++digit)
            digits[digit] = in_any(options_[a][digit], options_[b][digit], options_[c][digit]);
        const Number<4> count = count_nine(digits);
        is_triple_[t] = ~(count[2] | count[3]);
    }

    /// Works out what each triad may do with a digit.
    [[gnu::always_inline]] void fit(int digit, News& news) {
        Plane may[9], placed[9], sure[9], twice[9];
        GAVOTTE_UNROLL
        for (int t = 0; t < 9; ++t) {
            const int a = Chutes::cell(t, 0), b = Chutes::cell(t, 1), c = Chutes::cell(t, 2);
            const Plane x = options_[a][digit], y = options_[b][digit], z = options_[c][digit];
            may[t] = in_any(x, y, z);
            twice[t] = in_two(x, y, z);
            placed[t] = only_or(x, is_open_[a], only_or(y, is_open_[b], z & ~is_open_[c]));
            sure[t] = Apply.triples ? both_or(may[t], is_triple_[t], placed[t]) : placed[t];
            if (t % 3 < 2) continue;
            // The line is known. A digit that is sure to be in one triad is in no other.
            GAVOTTE_UNROLL
            for (int u = t - 2; u <= t; ++u)
                may[u] = without(may[u], sure[beside(u, 0, 1)], sure[beside(u, 0, 2)]);
        }
        GAVOTTE_UNROLL
        for (int first = 0; first < 9; first += 3) {
            Plane fits[3];
            GAVOTTE_UNROLL
            for (int t = first; t < first + 3; ++t)
                fits[t % 3] = may[t] & both_or(may[beside(t, 1, 1)], may[beside(t, 2, 2)],
                                               may[beside(t, 1, 2)] & may[beside(t, 2, 1)]);
            // A digit that fits one line fits all three.
            if (first == 0) news.is_alive &= in_any(fits[0], fits[1], fits[2]);
            GAVOTTE_UNROLL
            for (int t = first; t < first + 3; ++t) {
                const Plane allowed = is_allowed_[t][digit] = fits[t % 3] & ~placed[t];
                if (Apply.hidden_singles)
                    is_hidden_[t][digit] =
                        without(allowed, fits[(t + 1) % 3], fits[(t + 2) % 3]) & ~twice[t];
            }
        }
    }

    /// Takes from a cell of triad `t` the digits that it cannot keep.
    [[gnu::always_inline]] void narrow(int t, int cell, News& news) {
        const Plane was_open = is_open_[cell];
        Plane digits[side], has_hidden{};
        GAVOTTE_UNROLL
        for (int digit = 0; digit < side; ++digit) {
            digits[digit] = options_[cell][digit];
            if (Apply.hidden_singles)
                has_hidden = both_or(digits[digit], is_hidden_[t][digit], has_hidden);
        }
        GAVOTTE_UNROLL
        for (int digit = 0; digit < side; ++digit) {
            Plane& kept = digits[digit];
            kept = where_needs(kept, was_open, is_allowed_[t][digit]);
            if (Apply.hidden_singles) kept = where_needs(kept, has_hidden, is_hidden_[t][digit]);
            options_[cell][digit] = kept;
        }
        const Sightings<Plane> left = sightings(digits);
        is_open_[cell] = left.twice;
        news.has_moved = only_or(was_open, left.twice, news.has_moved);
        news.is_alive &= left.once & ~(has_hidden & left.twice);
    }

    Plane (*options_)[side];
    Plane* is_open_;
    // By triad and digit.
    Plane is_triple_[9];
    Plane is_allowed_[9][side];  // its open cells may keep the digit
    Plane is_hidden_[9][side];   // one of them is the digit's only place in the line
};

template <class Chutes, Extra Apply>
void run_pass(Frame& frame, News& news) {
    for (int chute = 0; chute < 3; ++chute) Pass<Chutes, Apply>::run(frame, chute, news);
}

/// The searches that are still alive after deduction.
struct Survivors {
    Plane moving, still;
};

/// Runs passes until most of the searches have died or stalled. A search has stalled if it did not
/// move in the last two passes, which are one in each direction.
inline Survivors deduce(Frame& frame) {
    // The costlier rules find little until the cheap ones have run.
    constexpr std::array passes{
        run_pass<Bands, Extra{false, false}>, run_pass<Stacks, Extra{true, false}>,
        run_pass<Bands, Extra{false, true}>, run_pass<Stacks, Extra{true, true}>};
    const int few = count_lanes(frame.in_use) / 3;
    News news{frame.in_use, Plane{}};
    for (std::size_t pass = 0;; ++pass) {
        const Plane moved_before = news.has_moved;
        news.has_moved = Plane{};
        passes[pass % passes.size()](frame, news);
        const Plane is_moving = (news.has_moved | moved_before) & news.is_alive;
        if (pass + 1 >= passes.size() && count_lanes(is_moving) <= few)
            return {is_moving, news.is_alive & ~is_moving};
    }
}
