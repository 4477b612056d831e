#include <packing/packing.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <stdexcept>

#include "symmetry.hpp"

namespace gavotte::packing {
namespace {

constexpr std::size_t most_work = 50'000'000;

/// Sorted, so that a placement can be looked up.
std::vector<Placement> placements_of(const Puzzle& puzzle, StopCheck& stop) {
    const Board& board = puzzle.board;
    const Point room = high_corner(board.cells) - low_corner(board.cells);
    std::vector<std::pair<std::uint32_t, Shape>> poses;
    std::size_t work = 0;
    for (std::uint32_t piece = 0; piece < puzzle.pieces.size(); ++piece) {
        for (Shape& shape : orientations(puzzle.pieces[piece].shape, puzzle.may_flip)) {
            stop.count(shape.size());
            const Point slack = room - high_corner(shape) + Point{1, 1, 1};
            if (std::min({slack.layer, slack.row, slack.column}) <= 0) continue;
            const double positions = 1.0 * slack.layer * slack.row * slack.column;
            work += shape.size() * static_cast<std::size_t>(std::min(
                                       positions, static_cast<double>(board.cells.size())));
            if (work > most_work)
                throw std::length_error(
                    concat("the puzzle is too big: the placements of its pieces pass the limit of ",
                           most_work, " cells in all"));
            poses.emplace_back(piece, std::move(shape));
        }
    }

    std::vector<Placement> placements;
    for (const auto& [piece, shape] : poses) {
        for (const Point anchor : board.cells) {
            stop.count(shape.size());
            if (!board.find(anchor + shape.back() - shape.front())) continue;
            Placement placement{piece, {}};
            for (const Point point : shape) {
                const std::optional<std::size_t> cell = board.find(anchor + point - shape.front());
                if (!cell) break;
                placement.cells.push_back(*cell);
            }
            if (placement.cells.size() == shape.size()) placements.push_back(std::move(placement));
        }
    }
    std::ranges::sort(placements, [&](const Placement& a, const Placement& b) {
        stop.count();
        return a < b;
    });
    return placements;
}

/// A name that DLX text can hold, and that no other item has.
std::string free_name(const Problem& problem, std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return is_space(c) || c == ':' || c == '|'; }, '_');
    while (problem.find_item(name)) name += '_';
    return name;
}

}  // namespace

Packing::Packing(Puzzle its_puzzle, bool distinct, StopCheck stop)
    : puzzle(std::move(its_puzzle)), placements(placements_of(puzzle, stop)) {
    const auto places_by_piece = [this] {
        std::vector<std::size_t> places(puzzle.pieces.size());
        for (const Placement& placement : placements) ++places[placement.piece];
        return places;
    };
    const std::vector<std::size_t> places = places_by_piece();
    if (distinct) filter = break_symmetry(puzzle, placements, stop);
    const std::vector<std::size_t> kept = places_by_piece();
    for (std::size_t piece = places.size(); piece-- > 0;) {
        if (places[piece] == 0 && puzzle.pieces[piece].copies.least > 0) misfit = piece;
        if (kept[piece] < places[piece]) restricted = piece;
    }

    for (const Piece& piece : puzzle.pieces)
        problem.add_item(free_name(problem, piece.name), piece.copies);
    std::vector<Item> cell_items;
    for (const Point cell : puzzle.board.cells) {
        stop.count();
        const std::string name = free_name(problem, puzzle.board.place_of(cell));
        cell_items.push_back(puzzle.allows_gaps ? problem.add_secondary_item(name)
                                                : problem.add_item(name));
    }
    std::vector<Item> items;
    for (const Placement& placement : placements) {
        stop.count(placement.cells.size());
        items.assign(1, {placement.piece});
        for (const std::uint32_t cell : placement.cells) items.push_back(cell_items[cell]);
        problem.add_option(items);
    }
}

std::string why_none(const Packing& packing) {
    const Puzzle& puzzle = packing.puzzle;
    const std::string_view rule =
        !puzzle.board.is_flat() ? "pieces were turned every way, but never mirrored"
        : puzzle.may_flip       ? "pieces were turned and flipped"
                                : "pieces were turned, but not flipped (--no-flip)";
    if (!packing.misfit) return concat("every way was tried; ", rule);
    return concat("the piece ", in_quotes(puzzle.pieces[*packing.misfit].name), " fits nowhere; ",
                  rule);
}

}  // namespace gavotte::packing
