// Closing the gaps in a word with six shifts (Hacker's Delight, 7-4), where there is no PEXT. The
// file that includes it supplies `Words`, a vector of words, and `choose(mask, yes, no)`.
//
// A bit must move down by the number of gaps below it. Shift k moves the bits for which that number
// has bit k set, and no two ever collide.
class Squeeze {
public:
    explicit Squeeze(Words mask) : result_mask_(mask) {
        Words gaps = ~mask << 1;
        for (int k = 0; k < 6; ++k) {
            Words is_odd = gaps;  // the number of gaps up to each place
            for (int step = 1; step < 64; step *= 2) is_odd ^= is_odd << step;
            const Words moving = result_mask_ & is_odd;
            arriving_[k] = moving >> (1 << k);
            result_mask_ = (result_mask_ ^ moving) | arriving_[k];
            gaps &= ~is_odd;
        }
    }

    /// The low bits of each word, which get those under the mask. The others get junk.
    Words result_mask() const { return result_mask_; }

    Words operator()(Words words) const {
        GAVOTTE_UNROLL
        for (int k = 0; k < 6; ++k) words = choose(arriving_[k], words >> (1 << k), words);
        return words;
    }

private:
    Words result_mask_;
    Words arriving_[6];
};
