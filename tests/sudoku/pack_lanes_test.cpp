// Packing the lanes of bit planes, in each width, against copying them bit by bit.
#include <kit/test.hpp>
#include <simd/pack.hpp>
#include <simd/target.hpp>

#include <random>

using gavotte::simd::Word;
namespace simd = gavotte::simd;

namespace {

// More than are packed at a time, and no multiple of that.
constexpr std::size_t plane_count = 139;

template <std::size_t Width>
struct alignas(64) Block {
    bool bit(std::size_t plane, std::size_t lane) const {
        return (words[plane * Width + lane / 64] >> lane % 64 & 1) != 0;
    }
    std::vector<bool> column(std::size_t lane) const {
        std::vector<bool> bits;
        for (std::size_t plane = 0; plane < plane_count; ++plane) bits.push_back(bit(plane, lane));
        return bits;
    }

    std::array<Word, plane_count * Width> words;
};

/// Empty, full, sparse, dense or even.
Word random_mask(std::mt19937_64& random) {
    const Word a = random(), b = random(), c = random();
    const std::array kinds{Word{}, ~Word{}, a & b & c, a | b, a};
    return kinds[random() % kinds.size()];
}

template <std::size_t Width>
void check_packing() {
    constexpr std::size_t lanes_in_block = 64 * Width, pushes = 24;
    std::mt19937_64 random(Width);
    std::vector<Block<Width>> blocks(pushes + 2);
    for (Block<Width>& block : blocks) std::ranges::generate(block.words, std::ref(random));

    std::vector<std::vector<bool>> expected;
    for (std::size_t push = 0; push < pushes; ++push) {
        Block<Width> source{};
        std::ranges::generate(source.words, std::ref(random));
        std::array<Word, Width> lanes{};
        for (Word& mask : lanes) mask = random_mask(random);
        const std::size_t top = expected.size() / lanes_in_block;
        const std::size_t filled = expected.size() % lanes_in_block;
        for (std::size_t lane = 0; lane < lanes_in_block; ++lane)
            if ((lanes[lane / 64] >> lane % 64 & 1) != 0) expected.push_back(source.column(lane));
        // The next block is not needed unless the lanes reach it.
        const std::size_t next = expected.size() > (top + 1) * lanes_in_block ? top + 1 : top;
        simd::pack(source.words.data(), plane_count, lanes,
                   {blocks[top].words.data(), blocks[next].words.data(), filled});
    }

    BOOST_REQUIRE(expected.size() > 5 * lanes_in_block);
    for (std::size_t i = 0; i < expected.size(); ++i)
        BOOST_REQUIRE(blocks[i / lanes_in_block].column(i % lanes_in_block) == expected[i]);
}

}  // namespace

BOOST_AUTO_TEST_CASE(packed_lanes_keep_their_bits_and_their_order) {
    check_packing<2>();
    check_packing<4>();
#ifdef __x86_64__
    if (simd::target() == simd::Target::avx512) check_packing<8>();
#endif
}
