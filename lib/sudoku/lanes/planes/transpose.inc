// Between grids, which have a byte for each cell, and planes, which have a bit for each grid.
//
// Sixteen cells are converted at a time. Eight grids give four vectors, one for each binary digit,
// in which a byte is a cell and its bits are the grids. Sixteen such vectors are then transposed as
// a square of bytes. Each 128-bit block of a vector does this for 128 grids of its own.

using Bytes = std::uint8_t __attribute__((vector_size(sizeof(Plane))));
constexpr int block_count = sizeof(Plane) / 16;

/// Runs of sixteen cells that cover a grid; the last two overlap.
constexpr std::array run_starts{0, 16, 32, 48, 64, 65};

using Block = simd::Word __attribute__((vector_size(16)));

/// The same run of cells from grids 0, 128, 256 and so on, as the blocks of one vector.
template <int Blocks = block_count>
[[gnu::always_inline]] inline auto load_blocks(const std::uint8_t* const* grids, int start) {
    if constexpr (Blocks == 1) {
        Block block;
        std::memcpy(&block, *grids + start, sizeof block);
        return block;
    } else {
        const auto low = load_blocks<Blocks / 2>(grids, start);
        const auto high = load_blocks<Blocks / 2>(grids + 64 * Blocks, start);
        if constexpr (Blocks == 2)
            return __builtin_shufflevector(low, high, 0, 1, 2, 3);
        else
            return __builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7);
    }
}

[[gnu::always_inline]] inline void store_blocks(std::uint8_t* const* grids, int start,
                                                Plane blocks) {
    GAVOTTE_UNROLL
    for (std::size_t i = 0; i < block_count; ++i)
        std::memcpy(grids[128 * i] + start, reinterpret_cast<const char*>(&blocks) + 16 * i, 16);
}

/// Alternates the bytes of two vectors, from the low or the high half of each block.
template <int Half, std::size_t... I>
Plane interleave(Plane a, Plane b, std::index_sequence<I...>) {
    return Plane(__builtin_shufflevector(
        Bytes(a), Bytes(b), (I / 16 * 16 + Half * 8 + I % 16 / 2 + I % 2 * sizeof a)...));
}

/// Four perfect shuffles transpose a square of sixteen bytes a side.
[[gnu::noinline]] inline void transpose_bytes(Plane (&square)[16]) {
    constexpr auto indices = std::make_index_sequence<sizeof(Plane)>();
    Plane rows[2][16];
    GAVOTTE_UNROLL
    for (int round = 0; round < 4; ++round) {
        const Plane* from = round == 0 ? square : rows[round % 2];
        Plane* to = round == 3 ? square : rows[1 - round % 2];
        GAVOTTE_UNROLL
        for (int i = 0; i < 8; ++i) {
            to[2 * i] = interleave<0>(from[i], from[i + 8], indices);
            to[2 * i + 1] = interleave<1>(from[i], from[i + 8], indices);
        }
    }
}

/// Swaps the bits of `b` under the mask with those of `a` that lie `distance` higher.
inline void swap_bits(Plane& a, Plane& b, int distance, simd::Word mask) {
    const Plane change = ((a >> distance) ^ b) & mask;
    a ^= change << distance;
    b ^= change;
}

/// In each half byte, bit j of vector i becomes bit i of vector j.
[[gnu::always_inline]] inline void transpose_bits(Plane (&four)[4]) {
    swap_bits(four[0], four[2], 2, 0x3333'3333'3333'3333);
    swap_bits(four[1], four[3], 2, 0x3333'3333'3333'3333);
    swap_bits(four[0], four[1], 1, 0x5555'5555'5555'5555);
    swap_bits(four[2], four[3], 1, 0x5555'5555'5555'5555);
}

/// Reads the grid of each lane.
[[gnu::noinline]] inline void read_grids(Frame& frame,
                                         const std::uint8_t* const (&grids)[lane_count]) {
    for (const int start : run_starts) {
        Plane binary[4][16];
        for (int group = 0; group < 16; ++group) {
            Plane four[4];
            GAVOTTE_UNROLL
            for (int i = 0; i < 4; ++i)
                four[i] = load_blocks(grids + 8 * group + i, start) |
                          load_blocks(grids + 8 * group + i + 4, start) << 4;
            transpose_bits(four);
            GAVOTTE_UNROLL
            for (int i = 0; i < 4; ++i) binary[i][group] = four[i];
        }
        for (auto& square : binary) transpose_bytes(square);
        for (int i = start == 65 ? 15 : 0; i < 16; ++i) {
            const Plane one = binary[0][i], two = binary[1][i], four = binary[2][i],
                        eight = binary[3][i];
            const Plane low[4] = {~(one | two), one & ~two, two & ~one, one & two};
            const Plane high[3] = {~(four | eight), four, eight};
            const Plane is_blank = frame.is_open[start + i] = low[0] & high[0];
            GAVOTTE_UNROLL
            for (int digit = 1; digit <= side; ++digit)
                frame.options[start + i][digit - 1] =
                    both_or(low[digit % 4], high[digit / 4], is_blank);
        }
    }
}

/// Writes the solved grid of each lane in `lanes`, and perhaps junk to the grids of the others.
[[gnu::noinline]] inline void write_grids(const Frame& frame, Plane lanes,
                                          std::uint8_t* const (&grids)[lane_count]) {
    bool is_wanted[16]{};
    for (int i = 0; i < lane_count / 8; ++i) is_wanted[i % 16] |= Bytes(lanes)[i] != 0;
    for (const int start : run_starts) {
        Plane binary[4][16];
        for (int i = 0; i < 16; ++i) {
            const Plane* is = frame.options[start + i];  // is[0] is the digit 1
            binary[0][i] = in_any(in_any(is[0], is[2], is[4]), is[6], is[8]);
            binary[1][i] = in_any(is[1], is[2], is[5] | is[6]);
            binary[2][i] = in_any(is[3], is[4], is[5] | is[6]);
            binary[3][i] = is[7] | is[8];
        }
        for (auto& square : binary) transpose_bytes(square);
        for (int group = 0; group < 16; ++group) {
            if (!is_wanted[group]) continue;
            Plane four[4] = {binary[0][group], binary[1][group], binary[2][group],
                             binary[3][group]};
            transpose_bits(four);
            GAVOTTE_UNROLL
            for (int i = 0; i < 8; ++i)
                store_blocks(grids + 8 * group + i, start,
                             four[i % 4] >> (i / 4 * 4) & 0x0f0f'0f0f'0f0f'0f0f);
        }
    }
}
