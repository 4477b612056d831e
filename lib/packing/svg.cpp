#include <packing/write.hpp>
#include <support/concat.hpp>
#include <support/escape.hpp>

#include <algorithm>
#include <cmath>

namespace gavotte::packing {
namespace {

constexpr int unit = 32, margin = 16;
constexpr std::array<std::string_view, Letters::colours> fills{
    "#ef7b72", "#f6a55c", "#f4d35e", "#b5d56a", "#62c290", "#63cfd0",
    "#6aaef0", "#a690e6", "#f099cb", "#cfa77e", "#c9ccd3", "#8fa3bf"};

/// Draws the solutions of one puzzle, each with its layers side by side.
class Painter {
public:
    explicit Painter(const Letters& letters)
        : letters_(letters),
          board_(letters.packing().puzzle.board),
          size_(board_.far_corner() + Point{1, 1, 1}),
          top_(size_.layer > 1 ? 20 : 0) {}

    int width() const { return x({size_.layer, 0, 0}) - margin; }
    int height() const { return y({0, size_.row, 0}); }

    /// What all the solutions share: the empty board, its named holes and the layers' numbers.
    std::string board() const {
        std::string text =
            concat(R"(<path d=")", squares(board_.cells), R"(" fill="#f1f2f4" stroke="#d4d7dd"/>)");
        for (const auto& [cell, name] : board_.names)
            if (!board_.find(cell)) text += label(cell, xml_text(name), R"( font-size="12")");
        for (int layer = 0; layer < size_.layer && top_ > 0; ++layer)
            text +=
                concat(R"(<text x=")", x({layer, 0, 0}) + size_.column * unit / 2,
                       R"(" y="12" font-size="12" font-weight="400">layer )", layer + 1, "</text>");
        return text;
    }

    std::string pieces(const Solution& solution) const {
        const Packing& packing = letters_.packing();
        const std::vector<Letters::Mark> marks = letters_.marks(solution);
        std::string text, outlines;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Placement& placement = packing.placements[solution.options[i].index];
            Shape cells;
            for (const std::uint32_t cell : placement.cells) cells.push_back(board_.cells[cell]);
            text +=
                concat(R"(<path d=")", squares(cells), R"(" fill=")", fills[marks[i].colour],
                       R"(" stroke="#fff" stroke-opacity=".35"><title>)",
                       xml_text(packing.puzzle.pieces[placement.piece].name), "</title></path>");
            // In a solid board, the parts of a piece in one layer need not touch.
            for (const Point cell : cells)
                if (top_ > 0 || cell == cells[cells.size() / 2])
                    text += label(cell, {marks[i].letter}, "");
            outlines += outline(cells);
        }
        return concat(
            text, R"(<path d=")", outlines,
            R"(" fill="none" stroke="#23262d" stroke-width="2.5" stroke-linecap="round"/>)");
    }

private:
    int x(Point cell) const {
        return cell.layer * (size_.column * unit + margin) + cell.column * unit;
    }
    int y(Point cell) const { return top_ + cell.row * unit; }
    std::string move_to(Point cell) const { return concat('M', x(cell), ' ', y(cell)); }

    std::string squares(const Shape& cells) const {
        std::string path;
        for (const Point cell : cells)
            path += concat(move_to(cell), 'h', unit, 'v', unit, 'h', -unit, 'z');
        return path;
    }

    std::string outline(const Shape& cells) const {
        std::string path;
        for (const Point cell : cells) {
            for (const auto& [step, along] :
                 {std::pair{Point{0, 1, 0}, 'h'}, {Point{0, 0, 1}, 'v'}}) {
                if (!std::ranges::binary_search(cells, cell - step))
                    path += concat(move_to(cell), along, unit);
                if (!std::ranges::binary_search(cells, cell + step))
                    path += concat(move_to(cell + step), along, unit);
            }
        }
        return path;
    }

    std::string label(Point cell, const std::string& text, std::string_view style) const {
        return concat(R"(<text x=")", x(cell) + unit / 2, R"(" y=")", y(cell) + unit / 2 + 5, '"',
                      style, '>', text, "</text>");
    }

    const Letters& letters_;
    const Board& board_;
    Point size_;
    int top_;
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
