#pragma once

#include <cstdint>
#include <utility>

namespace gavotte {

/// Scrambles a word: SplitMix64's last step.
constexpr std::uint64_t mix(std::uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

/// Random numbers that are the same on every platform, as those of <random>'s distributions and of
/// std::shuffle are not.
class Random {
public:
    /// One seed has many unrelated streams.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
        : state_(mix(mix(seed) + stream)) {}

    std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }
    /// From 0 to `bound` - 1.
    std::uint64_t below(std::uint64_t bound) { return __uint128_t{next()} * bound >> 64; }

    template <class List>
    void shuffle(List& list) {
        for (std::size_t size = list.size(); size > 1; --size)
            std::swap(list[size - 1], list[below(size)]);
    }

private:
    std::uint64_t state_;
};

}  // namespace gavotte
