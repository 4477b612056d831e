#include <packing/puzzle.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

#include <set>

namespace gavotte::packing {
namespace {

/// Each is NAME:PICTURE, with '/' between rows and '|' between layers.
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

/// Every way to add a square to a pentomino.
std::vector<Piece> hexominoes() {
    std::set<Shape> shapes;
    for (const Piece& pentomino : pieces_named("pentominoes")) {
        for (const Point cell : pentomino.shape) {
            for (const Point step : {Point{0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {0, -1, 0}}) {
                Shape grown = pentomino.shape;
                if (std::ranges::count(grown, cell + step) > 0) continue;
                grown.push_back(cell + step);
                shapes.insert(orientations(grown, true).front());
            }
        }
    }
    std::vector<Piece> pieces;
    for (const Shape& shape : shapes) pieces.push_back({concat('H', pieces.size() + 1), shape});
    return pieces;
}

}  // namespace

std::vector<Piece> pieces_named(std::string_view name) {
    if (name == "tetrominoes") return drawn("I:#### L:#./#./## O:##/## S:.##/##. T:###/.#.");
    if (name == "pentominoes")
        return drawn(
            "F:.##/##./.#. I:##### L:#./#./#./## N:.#/.#/##/#. P:##/##/#. T:###/.#./.#. U:#.#/### "
            "V:#../#../### W:#../##./.## X:.#./###/.#. Y:.#/##/.#/.# Z:##./.#./.##");
    if (name == "hexominoes") return hexominoes();
    if (name == "soma")
        return drawn("V:##/#. L:###/#.. T:###/.#. Z:##./.## A:##/#.|.# B:##/#.|../#. P:##/#.|#.");
    return {};
}

}  // namespace gavotte::packing
