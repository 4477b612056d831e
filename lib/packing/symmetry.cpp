// A symmetry of the board maps placements to placements. A mirroring also changes each piece into
// its mirror twin, so it maps a solution to another only if the puzzle has enough of those twins.
#include "symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace gavotte::packing {
namespace {

/// The image of each piece or placement.
using Map = std::vector<std::uint32_t>;
constexpr std::uint32_t missing = std::numeric_limits<std::uint32_t>::max();

struct Symmetry {
    Map pieces, placements;
    friend auto operator<=>(const Symmetry&, const Symmetry&) = default;
};

Map identity(std::size_t size) {
    Map map(size);
    std::iota(map.begin(), map.end(), 0);
    return map;
}

/// Where several pieces have one shape, they are paired with their twins in order of their copies.
Map twins_of(const Puzzle& puzzle) {
    const Lattice& lattice = lattice_of(puzzle.board);
    const auto kind_of = [&](const Pose& pose) {
        return orientations(pose, lattice, puzzle.may_flip).front();
    };
    Map order = identity(puzzle.pieces.size());
    std::ranges::stable_sort(order, {}, [&](std::uint32_t piece) {
        return std::pair(puzzle.pieces[piece].copies.least, puzzle.pieces[piece].copies.most);
    });
    std::map<Pose, Map> kinds;
    for (const std::uint32_t piece : order)
        kinds[kind_of({puzzle.pieces[piece].shape, puzzle.pieces[piece].colours, lattice})]
            .push_back(piece);
    Map twins(order.size(), missing);
    for (const auto& [pose, pieces] : kinds)
        if (const auto others = kinds.find(kind_of(mirrored(pose, lattice))); others != kinds.end())
            for (std::size_t i = 0; i < std::min(pieces.size(), others->second.size()); ++i)
                twins[pieces[i]] = others->second[i];
    return twins;
}

/// The image of each cell, if the turn maps the board onto itself and keeps its colours.
std::optional<Map> cell_map(const Board& board, const Turn& turn, StopCheck& stop) {
    const Lattice& lattice = lattice_of(board);
    const std::optional<Shape> turned = lattice.turned(board.cells, turn);
    if (!turned) return std::nullopt;
    const Point shift = low_corner(board.cells) - low_corner(*turned);
    if (lattice.shift_to(shift) != shift) return std::nullopt;
    Map map;
    for (const Point point : *turned) {
        stop.count();
        const std::optional<std::size_t> cell = find(board.cells, point + shift);
        if (!cell || colour_at(board.colours, point + shift) !=
                         colour_at(board.colours, board.cells[map.size()]))
            return std::nullopt;
        map.push_back(*cell);
    }
    return map;
}

Map placement_map(const std::vector<Placement>& placements, const Map& pieces, const Map& cells,
                  StopCheck& stop) {
    Map map;
    for (Placement image : placements) {
        stop.count(image.cells.size());
        image.piece = pieces[image.piece];
        for (std::uint32_t& cell : image.cells) cell = cells[cell];
        std::ranges::sort(image.cells);
        const auto found = std::ranges::lower_bound(placements, image);
        map.push_back(found != placements.end() && *found == image ? found - placements.begin()
                                                                   : missing);
    }
    return map;
}

/// The symmetries of the board and the start that can map some solution to another.
std::set<Symmetry> symmetries_of(const Puzzle& puzzle, const std::vector<Placement>& placements,
                                 StopCheck& stop) {
    const Map twins = twins_of(puzzle), same = identity(twins.size()),
              unmoved = identity(placements.size());
    bool may_mirror = true;
    for (std::size_t piece = 0; piece < twins.size(); ++piece)
        may_mirror &= twins[piece] != missing || puzzle.pieces[piece].copies.least == 0;
    const std::vector<Placement> start = start_of(puzzle);
    std::set<Symmetry> symmetries;
    for (const Turn& turn : lattice_of(puzzle.board).turns) {
        if ((is_flat(puzzle.board.cells) && !turn.keeps_layers()) ||
            (turn.is_mirroring() && !may_mirror))
            continue;
        const std::optional<Map> cells = cell_map(puzzle.board, turn, stop);
        if (!cells) continue;
        const Map& pieces = turn.is_mirroring() ? twins : same;
        if (std::ranges::count(placement_map(start, pieces, *cells, stop), missing) > 0) continue;
        Symmetry symmetry{pieces, placement_map(placements, pieces, *cells, stop)};
        if (symmetry.placements != unmoved) symmetries.insert(std::move(symmetry));
    }
    return symmetries;
}

/// Whether it maps every solution to a solution.
bool is_total(const Symmetry& symmetry, const Puzzle& puzzle) {
    for (std::size_t piece = 0; piece < puzzle.pieces.size(); ++piece)
        if (symmetry.pieces[piece] == missing ||
            puzzle.pieces[symmetry.pieces[piece]].copies != puzzle.pieces[piece].copies)
            return false;
    return true;
}

using Symmetries = std::vector<const Symmetry*>;

/// A piece of which there is one copy need only be tried in the first placement of each orbit.
struct Restriction {
    std::uint32_t piece = missing;
    bool needs_filter = true;
    std::size_t kept = std::numeric_limits<std::size_t>::max();
    std::vector<std::uint32_t> dropped{};
    /// The placements that are kept and are symmetric, by the symmetries that they have.
    std::map<Symmetries, Map> symmetric{};
};

Restriction restriction_of(std::uint32_t piece, const Puzzle& puzzle,
                           const std::vector<Placement>& placements, const Symmetries& symmetries) {
    Symmetries usable = symmetries;
    std::erase_if(usable, [&](const Symmetry* one) {
        return one->pieces[piece] != piece || !is_total(*one, puzzle);
    });
    Restriction restriction{piece, usable.size() < symmetries.size(), 0};
    const auto first = std::ranges::lower_bound(placements, piece, {}, &Placement::piece);
    for (auto own = static_cast<std::uint32_t>(first - placements.begin());
         own < placements.size() && placements[own].piece == piece; ++own) {
        if (std::ranges::any_of(usable,
                                [&](const Symmetry* one) { return one->placements[own] < own; })) {
            restriction.dropped.push_back(own);
            continue;
        }
        ++restriction.kept;
        Symmetries its_own = usable;
        std::erase_if(its_own, [&](const Symmetry* one) { return one->placements[own] != own; });
        if (!its_own.empty()) restriction.symmetric[its_own].push_back(own);
    }
    restriction.needs_filter |= !restriction.symmetric.empty();
    return restriction;
}

/// The one that ranks lowest. It leaves alone the piece `spared`, and those that are in the start.
Restriction best_restriction(const Puzzle& puzzle, const std::vector<Placement>& placements,
                             const Symmetries& symmetries, std::uint32_t spared, const auto& rank) {
    Restriction best;
    for (std::uint32_t piece = 0; piece < puzzle.pieces.size(); ++piece) {
        if (puzzle.pieces[piece].copies != Multiplicity() || piece == spared ||
            std::ranges::count(puzzle.start, piece, &PlacedPiece::piece) > 0)
            continue;
        Restriction restriction = restriction_of(piece, puzzle, placements, symmetries);
        if (rank(restriction) < rank(best)) best = std::move(restriction);
    }
    return best;
}

/// The first piece should need no filter, and have few placements, so that the search starts with
/// it.
auto rank_as_first(const Restriction& one) { return std::pair(one.needs_filter, one.kept); }
/// The second should lose many placements. The search meets such a piece early, so its bars cut
/// more.
auto rank_as_second(const Restriction& one) { return -std::ssize(one.dropped); }

/// Whether the search also finds an image of the solution that is less. With no problem, every
/// image is known to be a solution.
bool has_lesser_image(const std::optional<Problem>& problem, const Solution& solution,
                      const Map& map) {
    const auto is_missing = [&](Option option) { return map[option.index] == missing; };
    if (std::ranges::any_of(solution, is_missing)) return false;
    Solution image = solution;
    for (Option& option : image.options) option = {map[option.index]};
    std::ranges::sort(image.options);
    return image.options < solution.options && (!problem || verify(*problem, image));
}

}  // namespace

SymmetryBreaker::SymmetryBreaker(const Puzzle& puzzle, std::vector<Placement>& placements,
                                 Keeping keeping, StopCheck& stop) {
    if (keeping == Keeping::all) return;
    const std::set<Symmetry> found = symmetries_of(puzzle, placements, stop);
    if (found.empty()) return;
    Symmetries symmetries;
    for (const Symmetry& symmetry : found) symmetries.push_back(&symmetry);
    Restriction first = best_restriction(puzzle, placements, symmetries, missing, rank_as_first);
    if (!first.dropped.empty()) restricted_ = first.piece;

    std::vector<Map> bars(placements.size());
    if (keeping != Keeping::distinct_for_count) first.symmetric.clear();
    for (const auto& [its_own, symmetric] : first.symmetric) {
        const Map dropped =
            best_restriction(puzzle, placements, its_own, first.piece, rank_as_second).dropped;
        for (const Map* const barred : {&symmetric, &dropped})
            for (const std::uint32_t placement : *barred) bars[placement].push_back(bar_count_);
        ++bar_count_;
    }

    Map kept, renumbered(placements.size(), missing);
    std::vector<Placement> left;
    for (std::uint32_t old = 0; old < placements.size(); ++old) {
        if (std::ranges::binary_search(first.dropped, old)) continue;
        renumbered[old] = left.size();
        kept.push_back(old);
        left.push_back(std::move(placements[old]));
        bars_.push_back(std::move(bars[old]));
    }
    placements = std::move(left);
    if (!first.needs_filter) return;
    for (const Symmetry& symmetry : found) {
        must_verify_ |= bar_count_ > 0 || !is_total(symmetry, puzzle);
        Map& map = maps_.emplace_back();
        for (const std::uint32_t old : kept)
            map.push_back(symmetry.placements[old] == missing
                              ? missing
                              : renumbered[symmetry.placements[old]]);
    }
}

std::function<bool(const Solution&)> SymmetryBreaker::filter_for(const Problem& problem) && {
    if (maps_.empty()) return {};
    const std::optional<Problem> to_solve = must_verify_ ? std::optional(problem) : std::nullopt;
    const auto maps = std::make_shared<std::vector<Map>>(std::move(maps_));
    return [to_solve, maps](const Solution& solution) {
        return std::ranges::none_of(
            *maps, [&](const Map& map) { return has_lesser_image(to_solve, solution, map); });
    };
}

}  // namespace gavotte::packing
