// Each rule is drawn as setters usually draw it.
#include "clue_shapes.hpp"

#include <sudoku/named_rules.hpp>
#include <sudoku_text/picture.hpp>

#include <cmath>
#include <set>

namespace gavotte::sudoku {
namespace {

/// The point that is so far from `from`, towards `to`, and then so far to the side.
Point towards(Point from, Point to, double ahead, double aside = 0) {
    const double x = to.x - from.x, y = to.y - from.y,
                 length = std::max(1.0, std::sqrt(x * x + y * y));
    return {from.x + static_cast<int>(std::lround((ahead * x - aside * y) / length)),
            from.y + static_cast<int>(std::lround((ahead * y + aside * x) / length))};
}

Point midway(Point a, Point b) { return {(a.x + b.x) / 2, (a.y + b.y) / 2}; }

std::string through(std::span<const Point> points) {
    std::string moves;
    for (const Point point : points) moves += concat(moves.empty() ? 'M' : 'L', point.text());
    return moves;
}

/// Draws one clue.
class Pen {
public:
    Pen(ClueShapes& shapes, const Clue& clue, std::string_view colour)
        : below_(shapes.below), above_(shapes.above), clue_(clue), colour_(colour) {
        for (const Clue::Cell cell : clue.cells()) points_.push_back(centre_of(cell));
    }

    // ---- Cells

    // Each region's first cell gives it a tint, so that they can be told apart.
    void shade() {
        const Clue::Cell first = std::ranges::min(clue_.cells());
        const std::string tint =
            concat("hsl(", (first.row * 67 + first.column * 137) % 360, ",70%,88%)");
        for (const Point point : points_) below_.box(point, cell_size, cell_size, tint);
        outline(clue_.cells(), 2, "");
    }
    void discs() {
        for (const Point point : points_) below_.circle(point, 23, colour_);
    }
    void squares() {
        for (const Point point : points_) below_.box(point, 44, 44, colour_);
    }
    template <bool PointsOut>
    void fortress() {
        for (const Point point : points_) {
            below_.box(point, cell_size, cell_size, "#e8e8e8");
            for (const Point step : {Point{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                const int tip = PointsOut ? 27 : 21, back = PointsOut ? 0 : cell_size;
                chevron({point.x + tip * step.x, point.y + tip * step.y},
                        {point.x + back * step.x, point.y + back * step.y}, 5);
            }
        }
    }

    // ---- Outlines

    void cage() { outline(clue_.cells(), 5, first_number()); }
    void labelled_cage() {
        outline(clue_.cells(), 9,
                clue_.rule() == "sum"
                    ? (clue_.numbers().size() > 1 ? "weighted Σ " : "Σ ") + first_number()
                    : clue_.rule());
    }
    void runs() {
        const std::size_t count = std::max(2, clue_.numbers().empty() ? 2 : clue_.numbers()[0]),
                          size = points_.size() / count;
        for (std::size_t run = 0; run < count; ++run)
            outline(std::span(clue_.cells()).subspan(run * size, size), 9,
                    "=" + cell_name(clue_.cells()[0]));
    }

    // ---- Lines

    void line() {
        below_.path(through(points_) + (points_.size() == 1 ? "h0" : ""), colour_, 12);
        if (!clue_.numbers().empty() && first_number() != (clue_.rule() == "whisper" ? "5" : "3"))
            above_.text(midway(points_[0], points_[1]), 12, ink, first_number());
    }
    void thermo() {
        below_.path(through(points_), colour_, 16);
        below_.circle(points_[0], 22, colour_);
    }
    void zipper() {
        line();
        below_.circle(midway(points_[(points_.size() - 1) / 2], points_[points_.size() / 2]), 14,
                      colour_);
    }
    void between_circles() {
        below_.path(through(points_), colour_, 4);
        for (const Point end : {points_.front(), points_.back()})
            below_.circle(end, 24, "#fff", colour_);
    }
    void arrow() {
        const std::span<const Point> pill =
            std::span(points_).first(clue_.numbers().empty() ? 1 : clue_.numbers()[0]);
        const Point first = points_[pill.size()];
        std::vector<Point> shaft{std::ranges::min(pill, {}, [&](Point at) {
            return std::abs(at.x - first.x) + std::abs(at.y - first.y);
        })};
        shaft.insert(shaft.end(), points_.begin() + std::ssize(pill), points_.end());
        shaft[0] = towards(shaft[0], shaft[1], 24);
        shaft.back() = towards(shaft.back(), shaft[shaft.size() - 2], 14);
        below_.path(through(shaft) + chevron_moves(shaft.back(), shaft[shaft.size() - 2], 9),
                    colour_, 3);
        below_.path(through(pill) + "h0", colour_, 51);
        below_.path(through(pill) + "h0", "#fff", 45);
    }

    // ---- Marks between cells

    template <bool IsBlack>
    void dots() {
        const bool is_usual = clue_.numbers().empty() || clue_.numbers()[0] == (IsBlack ? 2 : 1);
        for (const Point at : edges()) {
            above_.circle(at, is_usual ? 7 : 9, IsBlack ? ink : "#fff", ink);
            if (!is_usual) above_.text(at, 12, IsBlack ? "#fff" : ink, first_number());
        }
    }
    void letters() {
        for (const Point at : edges()) {
            above_.circle(at, 10, "#fff");
            above_.text(at, 18, colour_, clue_.rule() == "x" ? "X" : "V");
        }
    }
    void greater() {
        for (std::size_t i = 0; const Point at : edges()) {
            above_.circle(at, 9, "#fff");
            chevron(towards(at, points_[i + 1], 4), points_[i], 8);
            ++i;
        }
    }
    void quad() {
        Point centre{0, 0};
        for (const Point point : points_) centre = {centre.x + point.x, centre.y + point.y};
        centre = {centre.x / static_cast<int>(points_.size()),
                  centre.y / static_cast<int>(points_.size())};
        above_.circle(centre, 17, "#fff", colour_);
        std::array<std::string, 2> rows;
        for (std::size_t i = 0; i < clue_.numbers().size(); ++i)
            rows[i / 2] += concat(i % 2 == 0 ? "" : " ", clue_.numbers()[i]);
        above_.text({centre.x, centre.y - (rows[1].empty() ? 0 : 6)}, 12, colour_, rows[0]);
        if (!rows[1].empty()) above_.text({centre.x, centre.y + 6}, 12, colour_, rows[1]);
    }

    // ---- Numbers outside the grid

    void outside() {
        const Point first = points_[0],
                    second = points_.size() > 1 ? points_[1] : corner_beyond(first);
        const Point at{2 * first.x - second.x, 2 * first.y - second.y};
        above_.text(at, 24, colour_, first_number());
        if (clue_.rule() != "little-killer") return;
        const Point tip = towards(at, first, 36);
        above_.path(through(std::array{towards(at, first, 21), tip}) + chevron_moves(tip, at, 5),
                    colour_, 2);
    }

    static constexpr std::string_view ink = "#222";

private:
    std::string first_number() const {
        return clue_.numbers().empty() ? "" : concat(clue_.numbers()[0]);
    }

    /// A diagonal of one cell lies across a corner of the grid.
    static Point corner_beyond(Point cell) {
        return {cell.x + (cell.x < cell_size ? cell_size : -cell_size),
                cell.y + (cell.y < cell_size ? -cell_size : cell_size)};
    }

    /// The point between each cell and the next. Cells that do not touch are joined by a line.
    std::vector<Point> edges() {
        std::vector<Point> between;
        for (std::size_t i = 1; i < points_.size(); ++i) {
            const Point a = points_[i - 1], b = points_[i];
            if (std::abs(a.x - b.x) + std::abs(a.y - b.y) > cell_size)
                below_.path(through(std::array{a, b}), "#bbb", 2);
            between.push_back(midway(a, b));
        }
        return between;
    }

    static std::string chevron_moves(Point tip, Point back, int size) {
        return through(
            std::array{towards(tip, back, size, size), tip, towards(tip, back, size, -size)});
    }
    void chevron(Point tip, Point back, int size) {
        above_.path(chevron_moves(tip, back, size), colour_, 2);
    }

    // Along each open side of a cell, the line stops short at an outer corner, and goes on to meet
    // the next at an inner one.
    void outline(std::span<const Clue::Cell> cells, int inset, const std::string& label) {
        const std::set members(cells.begin(), cells.end());
        if (members.empty()) return;
        std::string moves;
        for (const Clue::Cell cell : members) {
            const auto has = [&](int x, int y) {
                return members.contains({cell.row + y, cell.column + x});
            };
            const Point centre = centre_of(cell);
            for (const auto [x, y] : {Point{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                if (has(x, y)) continue;
                for (const int way : {-1, 1}) {
                    const int along =
                        way * (cell_size / 2 + (!has(way * y, way * x)          ? -inset
                                                : has(x + way * y, y + way * x) ? inset
                                                                                : 0));
                    const int out = cell_size / 2 - inset;
                    moves += concat(way < 0 ? 'M' : 'L', Point{centre.x + out * x + along * y,
                                                               centre.y + out * y + along * x}
                                                             .text());
                }
            }
        }
        above_.path(moves, colour_, 1, R"( stroke-dasharray="3 3")");
        if (label.empty()) return;
        const Point first = centre_of(*members.begin());
        const int width = 8 * static_cast<int>(label.size());
        const Point at{first.x - 28 + width / 2 + (inset - 5), first.y - 21 + (inset > 5 ? 42 : 0)};
        above_.box(at, width, 14, "#fff");
        above_.text(at, 13, colour_, label);
    }

    Canvas &below_, &above_;
    const Clue& clue_;
    std::string_view colour_;
    std::vector<Point> points_;
};

struct Style {
    std::string_view rule, colour;
    void (Pen::*draw)();
};

/// In the order of drawing. Any other rule is outlined, and labelled with its name.
constexpr auto styles = std::to_array<Style>({
    {"region", "#888", &Pen::shade},
    {"minimum", "#666", &Pen::fortress<false>},
    {"maximum", "#666", &Pen::fortress<true>},
    {"odd", "#ccc", &Pen::discs},
    {"even", "#ccc", &Pen::squares},
    {"thermo", "#ccc", &Pen::thermo},
    {"palindrome", "#b5b5b5", &Pen::line},
    {"renban", "#eaa6f0", &Pen::line},
    {"whisper", "#8fe08f", &Pen::line},
    {"region-sum", "#8fcdf5", &Pen::line},
    {"entropic", "#ffc79e", &Pen::line},
    {"modular", "#7fdccd", &Pen::line},
    {"zipper", "#c7b8f5", &Pen::zipper},
    {"between", "#7a9cc6", &Pen::between_circles},
    {"double-arrow", "#c68a7a", &Pen::between_circles},
    {"arrow", "#999", &Pen::arrow},
    {"pill-arrow", "#999", &Pen::arrow},
    {"cage", Pen::ink, &Pen::cage},
    {"distinct", "#3a7d44", &Pen::cage},
    {"clone", "#b5651d", &Pen::runs},
    {"same-values", "#8e44ad", &Pen::runs},
    {"white-dot", Pen::ink, &Pen::dots<false>},
    {"black-dot", Pen::ink, &Pen::dots<true>},
    {"x", Pen::ink, &Pen::letters},
    {"v", Pen::ink, &Pen::letters},
    {"greater", Pen::ink, &Pen::greater},
    {"quad", Pen::ink, &Pen::quad},
    {"little-killer", Pen::ink, &Pen::outside},
    {"sandwich", "#b5651d", &Pen::outside},
    {"x-sum", "#b03060", &Pen::outside},
    {"skyscraper", "#3a7d44", &Pen::outside},
});

auto style_of(const Clue& clue) {
    return clue.is_custom() ? styles.end() : std::ranges::find(styles, clue.rule(), &Style::rule);
}

void draw_diagonals(ClueShapes& shapes, const Board& board, bool rises) {
    for (const Board::Square& grid : board.grids) {
        const int size = board.digits * cell_size;
        shapes.below.path(concat('M', grid.left * cell_size + (rises ? size : 0), ' ',
                                 grid.top * cell_size, 'l', rises ? -size : size, ' ', size),
                          "#6fb7e8", 2);
    }
}

}  // namespace

ClueShapes::ClueShapes(const Board& board, const Rules& rules) {
    std::vector<Clue> clues = rules.clues;
    for (const std::string_view name : flagged_rule_names(rules)) clues.emplace_back(name);
    std::ranges::stable_sort(clues, {}, style_of);
    for (const Group& house : Geometry::of(board.side, rules)->houses())
        for (const int cell : house.letter == 'w' ? house.cells : std::vector<int>())
            below.box(centre_of({cell / board.side, cell % board.side}), cell_size, cell_size,
                      "#e2e2e2");

    for (const Clue& clue : clues) {
        const std::string& rule = clue.rule();
        const auto known = style_of(clue);
        const Style style =
            known != styles.end()
                ? *known
                : Style{rule, clue.cells().empty() ? Pen::ink : "#b03060", &Pen::labelled_cage};
        Pen pen(*this, clue, style.colour);
        if (!clue.cells().empty())
            (pen.*style.draw)();
        else if (rule == "diagonal" || rule == "rising-diagonal")
            draw_diagonals(*this, board, true);
        if (clue.cells().empty() && (rule == "diagonal" || rule == "falling-diagonal"))
            draw_diagonals(*this, board, false);
        const std::string name = clue.cells().empty() ? clue.to_string() : rule;
        if (std::ranges::count(key, name, [](const auto& entry) { return entry.first; }) == 0)
            key.emplace_back(name, style.colour);
    }
}

int margin_for(const Rules& rules) {
    const auto is_outside = [](const Clue& clue) {
        return style_of(clue) != styles.end() && style_of(clue)->draw == &Pen::outside;
    };
    return std::ranges::any_of(rules.clues, is_outside) ? 1 : 0;
}

}  // namespace gavotte::sudoku
