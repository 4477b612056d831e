#include <packing/sets.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

#include <set>

namespace gavotte::packing {
namespace {

/// Sets whose pieces have customary letters, and a side that is up. Each piece is LETTER:PICTURE,
/// with '/' between rows and '|' between layers.
constexpr auto lettered_sets = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"tetrominoes", "I:#### L:#./#./## O:##/## S:.##/##. T:###/.#."},
    {"pentominoes",
     "F:.##/##./.#. I:##### L:#./#./#./## N:.#/.#/##/#. P:##/##/#. T:###/.#./.#. U:#.#/### "
     "V:#../#../### W:#../##./.## X:.#./###/.#. Y:.#/##/.#/.# Z:##./.#./.##"},
    {"soma", "V:##/#. L:###/#.. T:###/.#. Z:##./.## A:##/#.|.# B:##/#.|../#. P:##/#.|#."},
    {"kanoodle",
     "A:###/# B:###/## C:####/# D:####/.# E:###/..## F:##/# G:###/#/# H:##/.##/..# I:###/#.# "
     "J:#### K:##/## L:.#/###/.#"},
    {"bedlam",
     "A:###|.#/.# B:###|#/# C:.#/###/.# D:###/#|..# E:#/#|## F:###/#|.# G:##|.#/.## H:##/#|.## "
     "I:##/.#|.## J:#/###/.# K:###/#|# L:###/.#|.# M:#/##/.##"},
});

/// All the ways to join so many cells.
struct Family {
    Grid grid;
    bool is_solid;
    char letter;
    /// For each size from 1.
    std::string_view names;
};

constexpr auto families = std::to_array<Family>({
    {Grid::square, false, 'O',
     "monominoes dominoes trominoes tetrominoes pentominoes hexominoes heptominoes octominoes "
     "nonominoes decominoes"},
    {Grid::square, true, 'C',
     "monocubes dicubes tricubes tetracubes pentacubes hexacubes heptacubes"},
    {Grid::hexagon, false, 'H',
     "monohexes dihexes trihexes tetrahexes pentahexes hexahexes heptahexes octahexes"},
    {Grid::triangle, false, 'I',
     "moniamonds diamonds triamonds tetriamonds pentiamonds hexiamonds heptiamonds octiamonds "
     "enneiamonds deciamonds"},
    {Grid::sphere, true, 'S', "monospheres dispheres trispheres tetraspheres pentaspheres"},
});

std::vector<Piece> drawn(std::string_view pictures) {
    std::vector<Piece> pieces;
    for (const std::string_view word : words_of(pictures)) {
        Piece& piece = pieces.emplace_back(Piece{std::string(word.substr(0, 1)), {}});
        Point at;
        for (const char mark : word.substr(2)) {
            if (mark == '#') piece.shape.push_back(at);
            at = mark == '|'   ? Point{at.layer + 1}
                 : mark == '/' ? Point{at.layer, at.row + 1}
                               : at + Point{0, 0, 1};
        }
    }
    return pieces;
}

/// Each is one of the size below with one more cell, in the least of its orientations.
std::set<Shape> shapes_of(const Family& family, std::size_t size) {
    if (size == 1) return {{Point()}};
    const Lattice& lattice = Lattice::of(family.grid);
    std::set<Shape> seeds = shapes_of(family, size - 1), shapes;
    // Balls in a hexagonal plane fit the lattice in two ways, half a turn apart, and the places
    // above them differ. So both ways are grown.
    for (Shape seed : lattice.is_round ? seeds : std::set<Shape>()) {
        for (Point& cell : seed) cell = Point() - cell;
        seeds.insert(Pose(seed, "", lattice).cells);
    }
    for (const Shape& smaller : seeds) {
        for (const Point cell : smaller) {
            for (const Point step : lattice.kind_of(cell).steps) {
                if ((step.layer != 0 && !family.is_solid) || find(smaller, cell + step)) continue;
                Shape grown = smaller;
                grown.push_back(cell + step);
                shapes.insert(orientations({grown, "", lattice}, lattice, true).front().cells);
            }
        }
    }
    return shapes;
}

/// A lone piece is named as "Domino". Others are named as "H4-7", by their family's letter and
/// size, which is short enough for Knuth's programs. The hexominoes keep the names of release 1.0.
std::vector<Piece> pieces_of(const Family& family, std::size_t size) {
    const std::set<Shape> shapes = shapes_of(family, size);
    const std::string_view plural = words_of(family.names)[size - 1];
    if (shapes.size() == 1) {
        const std::size_t ending = plural.ends_with("oes") || plural.ends_with("xes") ? 2 : 1;
        return {{concat(to_upper(plural[0]), plural.substr(1, plural.size() - 1 - ending)),
                 *shapes.begin()}};
    }
    const std::string prefix = plural == "hexominoes" ? "H" : concat(family.letter, size, '-');
    std::vector<Piece> pieces;
    for (const Shape& shape : shapes) pieces.push_back({concat(prefix, pieces.size() + 1), shape});
    return pieces;
}

std::optional<Piece> pentomino_named(std::string_view name) {
    if (name.size() != 1) return std::nullopt;
    for (const Piece& piece : set_named("pentominoes").pieces)
        if (is_same_word(piece.name, name)) return piece;
    return std::nullopt;
}

}  // namespace

std::span<const std::string_view> set_names() {
    static const std::vector<std::string_view> names = [] {
        std::set<std::string_view> all;
        for (const auto& [name, pictures] : lettered_sets) all.insert(name);
        for (const Family& family : families)
            for (const std::string_view name : words_of(family.names)) all.insert(name);
        return std::vector(all.begin(), all.end());
    }();
    return names;
}

bool is_set_name(std::string_view name) {
    return std::ranges::binary_search(set_names(), name) || pentomino_named(name);
}

PieceSet set_named(std::string_view name) {
    for (const auto& [its_name, pictures] : lettered_sets)
        if (its_name == name) return {drawn(pictures)};
    for (const Family& family : families) {
        const std::vector<std::string_view> names = words_of(family.names);
        if (const auto found = std::ranges::find(names, name); found != names.end())
            return {pieces_of(family, found - names.begin() + 1), family.grid};
    }
    if (const std::optional<Piece> pentomino = pentomino_named(name)) return {{*pentomino}};
    throw std::logic_error("there is no such set of pieces");
}

}  // namespace gavotte::packing
