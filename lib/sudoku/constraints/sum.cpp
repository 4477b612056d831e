// A sum is narrowed by the least and the most that its cells can add up to. Once only a few cells
// are open, their digits are simply tried.
#include <sudoku/constraints.hpp>

#include <algorithm>

namespace gavotte::sudoku {
namespace {

/// The digits d as 17 - d, so that what is written for the least serves for the most too.
unsigned mirrored(unsigned digits) {
    static constexpr auto bytes = [] {
        std::array<std::uint8_t, 256> table{};
        for (int byte = 0; byte < 256; ++byte)
            for (int bit = 0; bit < 8; ++bit) table[byte] |= (byte >> bit & 1) << (7 - bit);
        return table;
    }();
    return bytes[digits & 255] << 8 | bytes[digits >> 8 & 255];
}

/// The first digit that is not `taken`, from the lowest of `own` upwards.
unsigned first_free(unsigned taken, unsigned own) { return (taken + (own & -own)) & ~taken; }

/// The lowest and the highest different digits that the cells of a run can hold.
struct Extremes {
    unsigned low, high;  // the second is mirrored
};

/// The digits that a cell may hold, if its run may add up to at most `slack` more than its `lowest`
/// digits. Say that those are 1, 2 and 4, and the cell's `own` start at 1. At best the cell leaves
/// 1 and 4 to the others and stands in for the 2, so it may hold up to 2 + slack.
unsigned within_slack(unsigned lowest, unsigned own, int slack) {
    return (first_free(lowest, own) << std::min(slack, 15)) - 1;
}

struct OpenCell {
    Mask* digits;
    int weight, run;
};

/// The digits of `b` that some digit of `a` makes up to the total.
unsigned partners_of(unsigned digits, const OpenCell& a, const OpenCell& b, int total) {
    const auto shifted = [](unsigned set, int by) {
        return static_cast<unsigned>(std::uint64_t{set} << std::clamp(by + 16, 0, 32) >> 16);
    };
    if (std::abs(a.weight) == 1 && std::abs(b.weight) == 1) {
        total *= b.weight;
        if (a.weight != b.weight) return shifted(digits, total);
        if (a.run == b.run && total % 2 == 0) digits &= ~shifted(1, total / 2 - 1);
        return shifted(mirrored(digits), total - 17);
    }
    unsigned partners = 0;
    for (; digits != 0; digits &= digits - 1) {
        const int own = lowest_digit(digits), rest = total - a.weight * own;
        if (rest % b.weight == 0 && (a.run != b.run || rest / b.weight != own))
            partners |= shifted(1, rest / b.weight - 1);
    }
    return partners;
}

bool narrow_two(const OpenCell& a, const OpenCell& b, int total) {
    *b.digits &= partners_of(*a.digits, a, b, total);
    *a.digits &= partners_of(*b.digits, b, a, total);
    return *a.digits != 0;
}

bool narrow_three(const OpenCell& a, const OpenCell& b, const OpenCell& c, int total) {
    std::array<Mask, 3> kept{};
    for (unsigned left = *a.digits; left != 0; left &= left - 1) {
        const unsigned own = left & -left;
        const int rest = total - a.weight * lowest_digit(own);
        const unsigned seconds = *b.digits & ~(a.run == b.run ? own : 0);
        const unsigned thirds =
            *c.digits & ~(a.run == c.run ? own : 0) & partners_of(seconds, b, c, rest);
        kept[0] |= thirds != 0 ? own : 0;
        kept[1] |= seconds & partners_of(thirds, c, b, rest);
        kept[2] |= thirds;
    }
    *a.digits = kept[0];
    *b.digits = kept[1];
    *c.digits = kept[2];
    return kept[0] != 0;
}

/// One call of narrow().
class SumNarrower {
public:
    SumNarrower(const Sum& sum, Mask* candidates)
        : sum_(sum), candidates_(candidates), rest_(sum.total) {}

    bool narrow() {
        if (!gather()) return false;
        switch (open_count_) {
            case 0: return rest_ == 0;
            case 1: return narrow_one();
            case 2: return narrow_two(open_[0], open_[1], rest_);
            case 3: return narrow_three(open_[0], open_[1], open_[2], rest_);
            default: return narrow_by_bounds();
        }
    }

private:
    static constexpr std::size_t most_cells = 21 * 21;

    /// Lists the open cells, and takes the others off the total.
    bool gather() {
        const int* cell = sum_.cells.data();
        for (int run = 0; run < std::ssize(sum_.runs); ++run) {
            const auto [size, weight] = sum_.runs[run];
            for (const int* const end = cell + size; cell != end; ++cell) {
                const unsigned own = candidates_[*cell];
                if (own == 0) return false;
                const int is_open = static_cast<int>((own & (own - 1)) != 0);
                open_[open_count_] = {&candidates_[*cell], weight, run};
                open_count_ += is_open;
                rest_ -= (1 - is_open) * weight * lowest_digit(own);
            }
            ends_[run] = open_count_;
        }
        return true;
    }

    bool narrow_one() {
        const int digit = rest_ / open_[0].weight;
        if (rest_ % open_[0].weight != 0 || digit < 1 || digit > most_digits) return false;
        return (*open_[0].digits &= only(digit)) != 0;
    }

    bool narrow_by_bounds() {
        int above_least = rest_, below_most = -rest_;
        for (int run = 0, first = 0; run < std::ssize(sum_.runs); first = ends_[run++]) {
            unsigned low = 0, high = 0;
            for (int i = first; i < ends_[run]; ++i) {
                low |= first_free(low, *open_[i].digits);
                high |= first_free(high, mirrored(*open_[i].digits));
            }
            if ((low | high) > up_to(most_digits)) return false;
            extremes_[run] = {low, high};
            const int weight = sum_.runs[run].weight;
            const int lowest = weight * total_of(low);
            const int highest = weight * (17 * (ends_[run] - first) - total_of(high));
            above_least -= std::min(lowest, highest);
            below_most += std::max(lowest, highest);
        }
        if (above_least < 0 || below_most < 0) return false;

        for (const auto& [digits, weight, run] : std::span(open_).first(open_count_)) {
            int rise = weight > 0 ? above_least : below_most,
                fall = weight > 0 ? below_most : above_least;
            if (std::abs(weight) > 1) {
                rise /= std::abs(weight);
                fall /= std::abs(weight);
            }
            *digits &= within_slack(extremes_[run].low, *digits, rise) &
                       mirrored(within_slack(extremes_[run].high, mirrored(*digits), fall));
        }
        return true;
    }

    const Sum& sum_;
    Mask* candidates_;
    int rest_;  // of the total, for the open cells
    int open_count_ = 0;
    std::array<OpenCell, most_cells> open_;
    // By run.
    std::array<int, most_cells> ends_;  // in `open_`
    std::array<Extremes, most_cells> extremes_;
};

}  // namespace

bool holds(const Sum& sum, std::span<const std::uint8_t> grid) {
    int total = 0;
    auto cell = sum.cells.begin();
    for (const auto [size, weight] : sum.runs)
        for (int i = 0; i < size; ++i) total += weight * grid[*cell++];
    return total == sum.total;
}

bool narrow(const Sum& sum, Mask* candidates) { return SumNarrower(sum, candidates).narrow(); }

}  // namespace gavotte::sudoku
