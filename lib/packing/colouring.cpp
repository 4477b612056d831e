#include "colouring.hpp"

#include <packing/write.hpp>
#include <support/concat.hpp>

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace gavotte::packing {
namespace {

// ---- Colourings

/// Gives each cell one of some colours. Any one of them may be taken as dark.
struct Colouring {
    int colours;
    std::function<int(Point)> colour_of;
};

/// The simplest come first. Stripes and diagonals repeat after 2, 3 or 4 cells, or after a piece's
/// size if all have the same.
std::vector<Colouring> colourings_for(const Puzzle& puzzle) {
    constexpr std::size_t longest_period = 12;
    std::set<int> periods{2, 3, 4};
    std::set<std::size_t> sizes;
    for (const Piece& piece : puzzle.pieces) sizes.insert(piece.shape.size());
    if (sizes.size() == 1)
        periods.insert(
            static_cast<int>(std::clamp<std::size_t>(*sizes.begin(), 2, longest_period)));
    Shape directions{{1, 1, 1}, {0, 0, 1}, {0, 1, 0}, {0, 1, -1}};
    if (!is_flat(puzzle.board.cells))
        directions.insert(directions.end(), {{1, 0, 0}, {1, 0, 1}, {1, 1, 0}});

    std::vector<Colouring> all;
    for (const int period : periods)
        for (const Point way : directions)
            all.push_back({period, [=](Point cell) {
                               const int sum = way.layer * cell.layer + way.row * cell.row +
                                               way.column * cell.column;
                               return (sum % period + period) % period;
                           }});
    // A colour for each cell of a block of two by two.
    all.push_back({is_flat(puzzle.board.cells) ? 4 : 8, [](Point cell) {
                       return cell.layer % 2 * 4 + cell.row % 2 * 2 + cell.column % 2;
                   }});
    return all;
}

// ---- Adding up

/// A bit for each number of dark cells that a piece can cover.
using Numbers = std::uint64_t;
constexpr std::size_t biggest_piece = 63;

int least_of(Numbers numbers) { return std::countr_zero(numbers); }
int most_of(Numbers numbers) { return static_cast<int>(std::bit_width(numbers)) - 1; }

std::vector<int> list_of(Numbers numbers) {
    std::vector<int> list;
    for (; numbers != 0; numbers &= numbers - 1) list.push_back(least_of(numbers));
    return list;
}

/// The dark cells that some pieces cover in all: from `least` to `most`, in steps.
struct DarkTotal {
    void add(Numbers numbers, std::int64_t copies) {
        if (copies == 0) return;
        least += copies * least_of(numbers);
        most += copies * most_of(numbers);
        for (const int number : list_of(numbers)) step = std::gcd(step, number - least_of(numbers));
        copies_by_numbers[numbers] += copies;
    }

    bool allows(std::int64_t dark) const {
        return dark >= least && dark <= most && (step == 0 || (dark - least) % step == 0);
    }

    std::int64_t least = 0, most = 0, step = 0;
    std::map<Numbers, std::int64_t> copies_by_numbers;
    /// Of the cells that are left to pieces of different sizes, or to gaps.
    struct Rest {
        std::int64_t cells, least, most;
    };
    std::optional<Rest> rest;
};

/// Nothing, if the areas cannot match anyway.
std::optional<DarkTotal> total_of(const Puzzle& puzzle, std::span<const Numbers> numbers) {
    DarkTotal total;
    std::int64_t left = std::ssize(puzzle.board.cells);
    // By size, for what may cover the cells that are left. A gap is like a piece of one cell.
    std::map<std::int64_t, Numbers> fillers;
    if (puzzle.allows_gaps) fillers[1] = 0b11;
    for (std::size_t piece = 0; piece < numbers.size(); ++piece) {
        const Multiplicity copies = puzzle.pieces[piece].copies;
        const std::int64_t size = std::ssize(puzzle.pieces[piece].shape);
        if (copies.least > left / size) return std::nullopt;
        left -= copies.least * size;
        total.add(numbers[piece], copies.least);
        if (copies.most > copies.least && numbers[piece] != 0) fillers[size] |= numbers[piece];
    }
    if (left == 0) return total;
    if (fillers.empty()) return std::nullopt;
    if (const auto [size, its_numbers] = *fillers.begin();
        fillers.size() == 1 && !puzzle.allows_gaps) {
        total.add(its_numbers, left / size);
        return left % size == 0 ? std::optional(total) : std::nullopt;
    }
    DarkTotal::Rest& rest = total.rest.emplace(DarkTotal::Rest{left, left, 0});
    for (const auto& [size, its_numbers] : fillers) {
        rest.least = std::min(rest.least, (left * least_of(its_numbers) + size - 1) / size);
        rest.most = std::max(rest.most, left * most_of(its_numbers) / size);
    }
    if (rest.least > rest.most) return std::nullopt;
    total.least += rest.least;
    total.most += rest.most;
    if (rest.least < rest.most) total.step = 1;
    return total;
}

// ---- In words

std::string conclusion_of(const DarkTotal& total, std::int64_t dark) {
    if (total.least == total.most) return concat(total.least);
    if (dark < total.least) return concat("at least ", total.least);
    if (dark > total.most) return concat("at most ", total.most);
    if (total.step == 2) return total.least % 2 == 0 ? "an even number" : "an odd number";
    const std::int64_t below = dark - (dark - total.least) % total.step;
    return concat(below, " or ", below + total.step, ", but nothing between");
}

std::string proof_text(const Board& board, std::span<const std::uint8_t> is_dark,
                       const DarkTotal& total) {
    constexpr int longest_side = 100;
    const std::int64_t dark = std::ranges::count(is_dark, 1);
    std::string text = "a colouring shows it\n";
    const auto shade = [&](std::size_t cell, std::string& out) {
        out += is_dark[cell] != 0 ? '#' : 'o';
    };
    if (const Point last = high_corner(board.cells);
        std::max((last.layer + 1) * (last.column + 1), last.row) <= longest_side)
        write_picture(text, board, 1, shade);
    text += concat("the board has ", counted(dark, "shaded cell"), " (#), and of those\n");
    for (const auto& [numbers, copies] : total.copies_by_numbers)
        text += concat("  ", counted(copies, "piece"), copies == 1 ? " covers " : " cover ",
                       listed(list_of(numbers), " or "), copies == 1 ? "\n" : " each\n");
    if (const auto& rest = total.rest)
        text += concat("  the other ", counted(rest->cells, "cell"), " can hold ",
                       rest->least < rest->most ? concat("from ", rest->least, " to ") : "",
                       rest->most, '\n');
    return concat(text, "which makes ", conclusion_of(total, dark));
}

// ---- Trying one

/// About a dozen placements of each piece. If even those can cover the dark cells, all can.
std::vector<Placement> sample_of(std::span<const Placement> placements) {
    constexpr std::size_t for_each_piece = 12;
    std::vector<Placement> sample;
    while (!placements.empty()) {
        const std::size_t own =
            std::ranges::upper_bound(placements, placements[0].piece, {}, &Placement::piece) -
            placements.begin();
        for (std::size_t at = 0; at < own; at += (own / for_each_piece) | 1)
            sample.push_back(placements[at]);
        placements = placements.subspan(own);
    }
    return sample;
}

std::optional<DarkTotal> total_for(const Puzzle& puzzle, std::span<const Placement> placements,
                                   std::span<const std::uint8_t> is_dark) {
    std::vector<Numbers> numbers(puzzle.pieces.size());
    for (const auto& [piece, cells] : placements) {
        int dark = 0;
        for (const std::uint32_t cell : cells) dark += is_dark[cell];
        numbers[piece] |= Numbers{1} << dark;
    }
    return total_of(puzzle, numbers);
}

}  // namespace

std::string proof_by_colouring(const Puzzle& puzzle, std::span<const Placement> placements,
                               StopCheck& stop) {
    const auto is_big = [](const Piece& piece) { return piece.shape.size() > biggest_piece; };
    if (std::ranges::any_of(puzzle.pieces, is_big)) return "";
    const std::vector<Placement> sample = sample_of(placements);
    std::vector<std::uint8_t> colours(puzzle.board.cells.size()), is_dark = colours;
    for (const Colouring& colouring : colourings_for(puzzle)) {
        std::ranges::transform(puzzle.board.cells, colours.begin(), colouring.colour_of);
        for (int colour = 0; colour < (colouring.colours == 2 ? 1 : colouring.colours); ++colour) {
            std::ranges::transform(colours, is_dark.begin(),
                                   [&](int own) { return own == colour; });
            const std::int64_t dark = std::ranges::count(is_dark, 1);
            std::optional<DarkTotal> total = total_for(puzzle, sample, is_dark);
            if (total && total->allows(dark)) continue;
            stop.count(placements.size() / 50);
            total = total_for(puzzle, placements, is_dark);
            if (total && !total->allows(dark)) return proof_text(puzzle.board, is_dark, *total);
        }
    }
    return "";
}

}  // namespace gavotte::packing
