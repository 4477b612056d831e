#include <packing/write.hpp>
#include <support/concat.hpp>
#include <support/escape.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace gavotte::packing {
namespace {

constexpr int unit = 32, margin = 16;
constexpr std::array<std::string_view, Letters::colours> fills{
    "#ef7b72", "#f6a55c", "#f4d35e", "#b5d56a", "#62c290", "#63cfd0",
    "#6aaef0", "#a690e6", "#f099cb", "#cfa77e", "#c9ccd3", "#8fa3bf"};

/// A point of the picture, in whole pixels.
struct Pixel {
    std::int64_t x, y;
    friend auto operator<=>(Pixel, Pixel) = default;
};

// A corner that two cells share is worked out in two ways, so rounding is kept away from halves.
Pixel pixel_of(Spot spot) {
    return {std::llround(spot.x * unit + 0.01), std::llround(spot.y * unit + 0.01)};
}

/// Draws the solutions of one puzzle, each with its layers side by side.
class Painter {
public:
    explicit Painter(const Letters& letters)
        : letters_(letters), board_(letters.packing().puzzle.board), lattice_(lattice_of(board_)) {
        Shape places = places_of(board_);
        if (places.empty()) places.emplace_back();
        low_ = high_ = pixel_of(lattice_.spot_of(places[0]));
        for (const Point place : places) {
            for (const Spot corner : lattice_.kind_of(place).corners) {
                const auto [x, y] = pixel_of(lattice_.spot_of(place) + corner);
                low_ = {std::min(low_.x, x), std::min(low_.y, y)};
                high_ = {std::max(high_.x, x), std::max(high_.y, y)};
            }
        }
        layers_ = places.back().layer + 1;
        shades_ = shades();
    }

    std::int64_t width() const { return layers_ * layer_width() - margin; }
    std::int64_t height() const { return top() + high_.y - low_.y; }

    /// What all the solutions share: the empty board, its named holes and the layers' numbers.
    std::string board() const {
        std::string text =
            concat(R"(<path d=")", areas(board_.cells), R"(" fill="#f1f2f4" stroke="#d4d7dd"/>)");
        for (const auto& [cell, name] : board_.names)
            if (!find(board_.cells, cell))
                text += label(cell, xml_text(name), R"( font-size="12")");
        for (int layer = 0; layer < layers_ && layers_ > 1; ++layer)
            text +=
                concat(R"(<text x=")", layer * layer_width() + (high_.x - low_.x) / 2,
                       R"(" y="12" font-size="12" font-weight="400">layer )", layer + 1, "</text>");
        return text;
    }

    std::string pieces(const Solution& solution) const {
        const Packing& packing = letters_.packing();
        const std::vector<Letters::Mark> marks = letters_.marks(solution);
        std::string text, labels, outlines, links;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Placement& placement = packing.placements[solution.options[i].index];
            const Shape cells = packing.cells_of(placement);
            text += concat(R"(<path d=")", areas(cells), R"(" fill=")", fills[marks[i].colour],
                           lattice_.is_round ? R"(" stroke="#23262d")"
                                             : R"(" stroke="#fff" stroke-opacity=".35")",
                           "><title>", xml_text(packing.puzzle.pieces[placement.piece].name),
                           "</title></path>");
            // In a solid board, the parts of a piece in one layer need not touch.
            for (const Point cell : cells)
                if (layers_ > 1 || cell == cells[cells.size() / 2])
                    labels += label(cell, {marks[i].letter}, "");
            if (lattice_.is_round)
                links += links_of(cells);
            else
                outlines += outline(cells);
        }
        return concat(lines(links, 9), text, shades_, labels, lines(outlines, 2));
    }

private:
    std::int64_t layer_width() const { return high_.x - low_.x + margin; }
    /// The room for the layers' numbers.
    int top() const { return layers_ > 1 ? 20 : 0; }

    /// Of a spot that is given from the cell's own.
    Pixel pixel_in(Point cell, Spot spot) const {
        const auto [x, y] = pixel_of(lattice_.spot_of(cell) + spot);
        return {cell.layer * layer_width() + x - low_.x, top() + y - low_.y};
    }
    static std::string step(char command, Pixel pixel) {
        return concat(command, pixel.x, ' ', pixel.y);
    }

    static std::string lines(const std::string& path, int width) {
        if (path.empty()) return "";
        return concat(R"(<path d=")", path, R"(" fill="none" stroke="#23262d" stroke-width=")",
                      width, R"(.5" stroke-linecap="round"/>)");
    }

    std::string areas(const Shape& cells) const {
        constexpr int radius = unit / 2 - 2;
        std::string path;
        for (const Point cell : cells) {
            if (lattice_.is_round) {
                path += concat(step('M', pixel_in(cell, {})), 'm', -radius, " 0");
                for (const int way : {2, -2})
                    path += concat('a', radius, ' ', radius, " 0 0 0 ", way * radius, " 0");
            } else {
                char command = 'M';
                for (const Spot corner : lattice_.kind_of(cell).corners)
                    path += step(std::exchange(command, 'L'), pixel_in(cell, corner));
            }
            path += 'z';
        }
        return path;
    }

    /// The edges that only one of the cells has.
    std::string outline(const Shape& cells) const {
        std::set<std::pair<Pixel, Pixel>> edges;
        for (const Point cell : cells) {
            const std::vector<Spot>& corners = lattice_.kind_of(cell).corners;
            Pixel from = pixel_in(cell, corners.back());
            for (const Spot corner : corners) {
                const Pixel to = pixel_in(cell, corner);
                if (edges.erase({to, from}) == 0) edges.insert({from, to});
                from = to;
            }
        }
        std::string path;
        for (const auto& [from, to] : edges) path += step('M', from) + step('L', to);
        return path;
    }

    /// Between the balls that touch within a layer.
    std::string links_of(const Shape& cells) const {
        std::string path;
        for (const Point cell : cells)
            for (const Point way : lattice_.kind_of(cell).steps)
                if (way.layer == 0 && way > Point() && find(cells, cell + way))
                    path += step('M', pixel_in(cell, {})) + step('L', pixel_in(cell + way, {}));
        return path;
    }

    /// The board's colours show through the pieces: the earlier the letter, the darker.
    std::string shades() const {
        constexpr std::size_t darkest = 30;  // percent
        std::map<char, Shape> by_colour;
        for (const auto& [cell, colour] : board_.colours)
            if (find(board_.cells, cell)) by_colour[colour].push_back(cell);
        std::string text;
        std::size_t lighter = by_colour.size();
        for (const auto& [colour, cells] : by_colour)
            if (--lighter > 0)
                text += concat(R"(<path d=")", areas(cells),
                               R"(" pointer-events="none" fill-opacity=")",
                               darkest * lighter / (by_colour.size() - 1), R"(%"/>)");
        return text;
    }

    std::string label(Point cell, const std::string& text, std::string_view style) const {
        const std::vector<Spot>& corners = lattice_.kind_of(cell).corners;
        Spot middle;
        for (const Spot corner : corners)
            middle.y += corner.y / static_cast<double>(corners.size());
        const auto [x, y] = pixel_in(cell, middle);
        return concat(R"(<text x=")", x, R"(" y=")", y + 5, '"', style, '>', text, "</text>");
    }

    const Letters& letters_;
    const Board& board_;
    const Lattice& lattice_;
    Pixel low_{}, high_{};  // the corners of a box that would hold any layer
    int layers_ = 1;
    std::string shades_;
};

}  // namespace

std::string svg_of(const Letters& letters, std::span<const Solution> solutions) {
    const Painter painter(letters);
    const std::int64_t across = painter.width() + 2 * margin, down = painter.height() + 2 * margin;
    const std::int64_t count = std::ssize(solutions);
    const auto square = static_cast<std::int64_t>(
        std::ceil(std::sqrt(static_cast<double>(count * down) / static_cast<double>(across))));
    const std::int64_t columns = std::clamp<std::int64_t>(
        square, 1, std::max<std::int64_t>(std::min(count, 2000 / across), 1));
    const std::int64_t width = columns * across, height = (count + columns - 1) / columns * down;

    std::string svg = concat(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width=")", width, R"(" height=")", height,
        R"(" viewBox="0 0 )", width, ' ', height,
        R"(" font-family="sans-serif" font-size="14" font-weight="700" text-anchor="middle" fill="#23262d">)",
        '\n', R"(<rect width="100%" height="100%" fill="#fff"/>)", '\n');
    const std::string board = painter.board();
    for (std::int64_t i = 0; i < count; ++i)
        svg += concat("<g transform=\"translate(", i % columns * across + margin, ' ',
                      i / columns * down + margin, ")\">", board, painter.pieces(solutions[i]),
                      "</g>\n");
    return svg + "</svg>\n";
}

}  // namespace gavotte::packing
