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
    const Turn mirror{{0, 1, 2}, {1, 1, -1}};
    const auto kind_of = [&](const Shape& shape) {
        return orientations(shape, puzzle.may_flip).front();
    };
    Map order = identity(puzzle.pieces.size());
    std::ranges::stable_sort(order, {}, [&](std::uint32_t piece) {
        return std::pair(puzzle.pieces[piece].copies.least, puzzle.pieces[piece].copies.most);
    });
    std::map<Shape, Map> kinds;
    for (const std::uint32_t piece : order)
        kinds[kind_of(puzzle.pieces[piece].shape)].push_back(piece);
    Map twins(order.size(), missing);
    for (const auto& [shape, pieces] : kinds)
        if (const auto others = kinds.find(kind_of(mirror(shape))); others != kinds.end())
            for (std::size_t i = 0; i < std::min(pieces.size(), others->second.size()); ++i)
                twins[pieces[i]] = others->second[i];
    return twins;
}

/// The image of each cell, if the turn maps the board onto itself.
std::optional<Map> cell_map(const Board& board, const Turn& turn, StopCheck& stop) {
    const Shape turned = turn(board.cells);
    const Point shift = low_corner(board.cells) - low_corner(turned);
    Map map;
    for (const Point point : turned) {
        stop.count();
        const std::optional<std::size_t> cell = board.find(point + shift);
        if (!cell) return std::nullopt;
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

/// The symmetries of the board that can map some solution to another.
std::set<Symmetry> symmetries_of(const Puzzle& puzzle, const std::vector<Placement>& placements,
                                 StopCheck& stop) {
    const Map twins = twins_of(puzzle), same = identity(twins.size()),
              unmoved = identity(placements.size());
    bool may_mirror = true;
    for (std::size_t piece = 0; piece < twins.size(); ++piece)
        may_mirror &= twins[piece] != missing || puzzle.pieces[piece].copies.least == 0;
    std::set<Symmetry> symmetries;
    for (const Turn& turn : all_turns()) {
        if ((puzzle.board.is_flat() && !turn.keeps_layers()) ||
            (turn.is_mirroring() && !may_mirror))
            continue;
        const std::optional<Map> cells = cell_map(puzzle.board, turn, stop);
        if (!cells) continue;
        const Map& pieces = turn.is_mirroring() ? twins : same;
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

/// A piece of which there is one copy need only be tried in the first placement of each orbit.
struct Restriction {
    bool needs_filter = true;
    std::size_t kept = std::numeric_limits<std::size_t>::max();
    std::vector<std::uint32_t> dropped{};
};

Restriction restriction_of(std::uint32_t piece, const Puzzle& puzzle,
                           const std::vector<Placement>& placements,
                           const std::set<Symmetry>& symmetries) {
    std::vector<const Map*> usable;
    for (const Symmetry& symmetry : symmetries)
        if (symmetry.pieces[piece] == piece && is_total(symmetry, puzzle))
            usable.push_back(&symmetry.placements);
    Restriction restriction{.needs_filter = usable.size() < symmetries.size(), .kept = 0};
    const auto first = std::ranges::lower_bound(placements, piece, {}, &Placement::piece);
    for (auto own = static_cast<std::uint32_t>(first - placements.begin());
         own < placements.size() && placements[own].piece == piece; ++own) {
        std::uint32_t least = missing;
        for (const Map* const map : usable) least = std::min(least, (*map)[own]);
        restriction.needs_filter |= least == own;
        if (least < own)
            restriction.dropped.push_back(own);
        else
            ++restriction.kept;
    }
    return restriction;
}

/// Keeps a solution unless the search also finds an image of it that is less.
struct Filter {
    bool operator()(const Solution& solution) const {
        return std::ranges::none_of(
            maps, [&](const Map& map) { return has_lesser_image(solution, map); });
    }

    bool has_lesser_image(const Solution& solution, const Map& map) const {
        const auto is_missing = [&](Option option) { return map[option.index] == missing; };
        if (std::ranges::any_of(solution, is_missing)) return false;
        std::vector<Option> image;
        for (const Option option : solution) image.push_back({map[option.index]});
        std::ranges::sort(image);
        if (image >= solution.options) return false;
        std::vector<std::int64_t> used(copies.size());
        for (const Option option : image) ++used[piece_of[option.index]];
        return std::ranges::equal(used, copies, [](std::int64_t n, Multiplicity m) {
            return n >= m.least && n <= m.most;
        });
    }

    std::vector<Map> maps;
    Map piece_of;
    std::vector<Multiplicity> copies;
};

}  // namespace

std::function<bool(const Solution&)> break_symmetry(const Puzzle& puzzle,
                                                    std::vector<Placement>& placements,
                                                    StopCheck& stop) {
    const std::set<Symmetry> symmetries = symmetries_of(puzzle, placements, stop);
    if (symmetries.empty()) return {};
    Restriction best;
    for (std::uint32_t piece = 0; piece < puzzle.pieces.size(); ++piece) {
        if (puzzle.pieces[piece].copies != Multiplicity()) continue;
        Restriction restriction = restriction_of(piece, puzzle, placements, symmetries);
        if (std::tie(restriction.needs_filter, restriction.kept) <
            std::tie(best.needs_filter, best.kept))
            best = std::move(restriction);
    }

    Map kept, renumbered(placements.size(), missing);
    std::vector<Placement> left;
    for (std::uint32_t old = 0; old < placements.size(); ++old) {
        if (std::ranges::binary_search(best.dropped, old)) continue;
        renumbered[old] = left.size();
        kept.push_back(old);
        left.push_back(std::move(placements[old]));
    }
    placements = std::move(left);
    if (!best.needs_filter) return {};

    const auto filter = std::make_shared<Filter>();
    for (const Symmetry& symmetry : symmetries) {
        Map& map = filter->maps.emplace_back();
        for (const std::uint32_t old : kept)
            map.push_back(symmetry.placements[old] == missing
                              ? missing
                              : renumbered[symmetry.placements[old]]);
    }
    for (const Placement& placement : placements) filter->piece_of.push_back(placement.piece);
    for (const Piece& piece : puzzle.pieces) filter->copies.push_back(piece.copies);
    return [filter](const Solution& solution) { return (*filter)(solution); };
}

}  // namespace gavotte::packing
