#include <packing/packing.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <stdexcept>

#include "colouring.hpp"
#include "symmetry.hpp"

namespace gavotte::packing {
namespace {

constexpr std::size_t most_work = 50'000'000;

/// Each piece's orientations that are small enough for the board.
std::vector<std::pair<std::uint32_t, Pose>> poses_of(const Puzzle& puzzle, StopCheck& stop) {
    const Shape& board = puzzle.board.cells;
    const Lattice& lattice = lattice_of(puzzle.board);
    const Point room = high_corner(board) - low_corner(board);
    std::vector<std::pair<std::uint32_t, Pose>> poses;
    std::size_t work = 0;
    for (std::uint32_t number = 0; number < puzzle.pieces.size(); ++number) {
        const Piece& piece = puzzle.pieces[number];
        for (Pose& pose :
             orientations({piece.shape, piece.colours, lattice}, lattice, puzzle.may_flip)) {
            stop.count(pose.cells.size());
            const Point slack =
                room - high_corner(pose.cells) + low_corner(pose.cells) + Point{1, 1, 1};
            if (std::min({slack.layer, slack.row, slack.column}) <= 0) continue;
            const double positions = 1.0 * slack.layer * slack.row * slack.column;
            work += pose.cells.size() * static_cast<std::size_t>(
                                            std::min(positions, static_cast<double>(board.size())));
            if (work > most_work)
                throw std::length_error(
                    concat("the puzzle is too big: the placements of its pieces pass the limit of ",
                           most_work, " cells in all"));
            poses.emplace_back(number, std::move(pose));
        }
    }
    return poses;
}

/// The places of its cells, if it lies on the board and on its colours after that translation.
std::optional<std::vector<std::uint32_t>> cells_under(const Pose& pose, Point shift,
                                                      const Board& board) {
    if (lattice_of(board).shift_to(shift) != shift || !find(board.cells, pose.cells.back() + shift))
        return std::nullopt;
    std::vector<std::uint32_t> places;
    for (const Point cell : pose.cells) {
        const std::optional<std::size_t> place = find(board.cells, cell + shift);
        if (!place) return std::nullopt;
        const char colour = pose.colours.empty() ? '\0' : pose.colours[places.size()];
        if (colour != 0 && colour != colour_at(board.colours, cell + shift)) return std::nullopt;
        places.push_back(*place);
    }
    return places;
}

/// Sorted, so that a placement can be looked up.
std::vector<Placement> placements_of(const Puzzle& puzzle, StopCheck& stop) {
    std::vector<Placement> placements;
    for (const auto& [piece, pose] : poses_of(puzzle, stop)) {
        for (const Point anchor : puzzle.board.cells) {
            stop.count(pose.cells.size());
            if (auto cells = cells_under(pose, anchor - pose.cells.front(), puzzle.board))
                placements.push_back({piece, std::move(*cells)});
        }
    }
    std::ranges::sort(placements, [&](const Placement& a, const Placement& b) {
        stop.count();
        return a < b;
    });
    // Poses whose colours differ may still suit the same cells.
    placements.erase(std::unique(placements.begin(), placements.end()), placements.end());
    return placements;
}

/// Drops the placements that the start rules out. Returns, by cell, whether the start covers it.
std::vector<bool> keep_to_start(const Puzzle& puzzle, std::vector<Placement>& placements) {
    std::vector<bool> is_covered(puzzle.board.cells.size());
    std::vector<std::int64_t> copies(puzzle.pieces.size());
    const std::vector<Placement> start = start_of(puzzle);
    for (const auto& [piece, cells] : start) {
        ++copies[piece];
        for (const std::uint32_t cell : cells) is_covered[cell] = true;
    }
    std::erase_if(placements, [&](const Placement& one) {
        const bool is_blocked =
            copies[one.piece] == puzzle.pieces[one.piece].copies.most ||
            std::ranges::any_of(one.cells, [&](std::uint32_t cell) { return is_covered[cell]; });
        return is_blocked && !std::ranges::binary_search(start, one);
    });
    return is_covered;
}

/// A name that DLX text can hold, and that no other item has.
std::string free_name(const Problem& problem, std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return is_space(c) || c == ':' || c == '|'; }, '_');
    while (problem.find_item(name)) name += '_';
    return name;
}

}  // namespace

std::vector<Placement> start_of(const Puzzle& puzzle) {
    std::vector<Placement> start;
    for (const auto& [piece, cells] : puzzle.start) {
        Placement& placement = start.emplace_back(Placement{static_cast<std::uint32_t>(piece), {}});
        for (const Point cell : cells)
            placement.cells.push_back(std::ranges::lower_bound(puzzle.board.cells, cell) -
                                      puzzle.board.cells.begin());
    }
    std::ranges::sort(start);
    return start;
}

Packing::Packing(Puzzle its_puzzle, Keeping keeping, StopCheck stop)
    : puzzle(std::move(its_puzzle)), placements(placements_of(puzzle, stop)) {
    const std::vector<bool> is_in_start = keep_to_start(puzzle, placements);
    for (std::size_t piece = 0; piece < puzzle.pieces.size() && !misfit; ++piece)
        if (puzzle.pieces[piece].copies.least > 0 &&
            !std::ranges::binary_search(placements, piece, {}, &Placement::piece))
            misfit = piece;
    if (!misfit) proof = proof_by_colouring(puzzle, placements, stop);
    SymmetryBreaker breaker(puzzle, placements, keeping, stop);
    restricted = breaker.restricted();

    for (const Piece& piece : puzzle.pieces)
        problem.add_item(free_name(problem, piece.name), piece.copies);
    std::vector<Item> cell_items;
    for (const Point cell : puzzle.board.cells) {
        stop.count();
        const std::string name = free_name(problem, place_of(puzzle.board, cell));
        const bool may_be_empty = puzzle.allows_gaps && !is_in_start[cell_items.size()];
        cell_items.push_back(may_be_empty ? problem.add_secondary_item(name)
                                          : problem.add_item(name));
    }
    const std::size_t first_bar = problem.item_count();
    for (std::size_t bar = 0; bar < breaker.bar_count(); ++bar)
        problem.add_secondary_item(free_name(problem, concat("symmetry", bar + 1)));
    std::vector<Item> items;
    for (const Placement& placement : placements) {
        stop.count(placement.cells.size());
        items.assign(1, {placement.piece});
        for (const std::uint32_t cell : placement.cells) items.push_back(cell_items[cell]);
        for (const std::uint32_t bar : breaker.bars_of(problem.option_count()))
            items.push_back({static_cast<std::uint32_t>(first_bar + bar)});
        problem.add_option(items);
    }
    filter = std::move(breaker).filter_for(problem);
}

Shape Packing::cells_of(const Placement& placement) const {
    Shape cells;
    for (const std::uint32_t cell : placement.cells) cells.push_back(puzzle.board.cells[cell]);
    return cells;
}

std::string why_none(const Packing& packing) {
    const Puzzle& puzzle = packing.puzzle;
    const std::string_view rule =
        !is_flat(puzzle.board.cells) ? "pieces were turned every way, but never mirrored"
        : puzzle.may_flip            ? "pieces were turned and flipped"
                                     : "pieces were turned, but not flipped (--no-flip)";
    if (!packing.misfit) return concat("every way was tried; ", rule);
    return concat("the piece ", in_quotes(puzzle.pieces[*packing.misfit].name), " fits nowhere; ",
                  rule);
}

}  // namespace gavotte::packing
