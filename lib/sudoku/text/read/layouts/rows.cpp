// A line for each row, perhaps in a frame:   5 3 0 0 7 0 0 0 0   or   53..7....   or |53.|.7.|...|
#include <support/concat.hpp>
#include <support/spreadsheet.hpp>

#include "frames.hpp"
#include "layouts.hpp"
#include "read/regions.hpp"
#include "row.hpp"

namespace gavotte::sudoku {
namespace {

using enum Row::Kind;

/// The lines from the next one on. They are looked at only when asked for.
class Block {
public:
    explicit Block(ReadContext& context)
        : context_(context), unlabelled_(without_labels(context.lines, 0)) {
        for (const std::string& row : unlabelled_)
            rows_.emplace_back(Line{row, context.lines.peek(rows_.size())->number});
    }

    const Row& operator[](std::size_t ahead) {
        while (rows_.size() <= ahead)
            rows_.emplace_back(context_.lines.peek(rows_.size()).value_or(Line{"#", 0}));
        return rows_[ahead];
    }

    /// Whether the line is meant as a row of a grid with this side.
    bool is_row(std::size_t ahead, std::size_t side) {
        const Row& row = (*this)[ahead];
        const std::size_t cells = row.cells(side).size();
        if (row.kind() == digits) return cells < 2 * side + 2;
        if (row.kind() == letters) {
            const bool plausible =
                side > 9 || !context_.expected.symbols.empty() || row.blank() == ".";
            return plausible && cells + 1 >= side && cells <= side + 1;
        }
        if (row.kind() != blanks) return false;
        if (row.blank() == "." || row.blank() == "?" || row.blank().size() > 1)
            return cells > side / 2;
        return cells == side && is_blank_row(ahead, side);
    }

    bool is_rule(std::size_t ahead, std::size_t side) {
        return (*this)[ahead].kind() == rule ||
               ((*this)[ahead].kind() == blanks && !is_row(ahead, side));
    }

    /// The side that the first rows agree on, or 0 if there is none.
    std::size_t side() {
        if (context_.expected.side != 0) return context_.expected.side;
        std::vector<std::size_t> widths;
        for (std::size_t ahead = 0; widths.size() < 3 && ahead < 2 * largest_side; ++ahead) {
            const Row& row = (*this)[ahead];
            if (row.kind() == text || row.kind() == empty) break;
            if (row.kind() == rule || (row.kind() == blanks && row.blank() != ".")) continue;
            if (row.width() == 9 || std::ranges::count(widths, row.width()) > 0)
                return row.width() >= 4 && row.width() <= largest_side ? row.width() : 9;
            widths.push_back(row.width());
        }
        return 9;
    }

private:
    /// A line of dashes, or of spaces in a frame, is a row if the other rows mark blanks that way.
    /// If they have no blanks, it is one if the grid needs it.
    bool is_blank_row(std::size_t here, std::size_t side) {
        const std::string_view blank = (*this)[here].blank();
        std::size_t full = 0, alike = 0;
        for (std::size_t ahead = 0; ahead <= here + 2 * side && full < side; ++ahead) {
            const Row& row = (*this)[ahead];
            if (ahead > here && (row.kind() == text || row.kind() == empty)) break;
            if (row.kind() == blanks && row.blank() == blank) ++alike;
            if (row.kind() != digits && row.kind() != letters) continue;
            if (!row.blank().empty()) return row.blank() == blank;
            if (std::ranges::count(row.cells(side), "") > 0) return blank.empty();
            ++full;
        }
        return full < side && full + alike >= side;
    }

    ReadContext& context_;
    std::vector<std::string> unlabelled_;  // which the first rows point into
    std::deque<Row> rows_;
};

class LinePerRow : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        Block block(context);
        if (text.size() <= 3 && (to_number<int>(text) || text == "."))
            return read_number(text, block, context, parsed);
        if (block[0].kind() == Row::Kind::text || block[0].kind() == empty) return Match::no;
        const std::size_t side = block[0].kind() == rule ? 9 : block.side();
        if (is_map(block, side)) {
            parsed.error =
                "these rows are a map of regions; give it with --regions, or put the puzzle and "
                "the map on a line each";
            context.lines.skip(side);
            return Match::puzzle;
        }
        if (is_ruler(block, side, context.lines)) {
            context.lines.skip();
            return Match::skipped;
        }
        if (block.is_rule(0, side) || !block.is_row(0, side) || is_title(block, side))
            return Match::no;
        read_grid(block, side, context, parsed);
        return Match::puzzle;
    }

private:
    /// A count of cases, the size of the next one, or else a whole tiny grid.
    Match read_number(std::string_view text, Block& block, ReadContext& context,
                      ParsedPuzzle& parsed) {
        const int number = to_number<int>(text).value_or(0);
        if (context.expected.sized && !std::exchange(knows_size_, false) && number >= 1 &&
            number <= 6) {
            context.expected.side = number * number;
            knows_size_ = true;
        } else if (context.expected.side == std::ssize(text) ||
                   (context.expected.side == 0 && text.size() == 1 && number <= 1 &&
                    !context.last_format && !context.lines.peek(1))) {
            read_grid(block, text.size(), context, parsed);
            return Match::puzzle;
        } else if (!context.last_format && !context.lines.peek(1)) {
            return Match::no;
        }
        context.skipped.add(*context.lines.peek(), context.on_note);
        context.lines.skip();
        return Match::skipped;
    }

    static bool is_map(Block& block, std::size_t side) {
        std::string labels;
        for (std::size_t row = 0;
             row < side && block[row].kind() == letters && block[row].blank().empty(); ++row)
            for (const std::string_view label : block[row].cells(side)) labels += label;
        return labels.size() == side * side && looks_like_regions(labels);
    }

    /// Whether the first line numbers the columns of the grid below it.
    static bool is_ruler(Block& block, std::size_t side, Lines& lines) {
        if (const Fields own = block[0].cells(block[0].width()); own.size() < 4 || !are_labels(own))
            return false;
        return !without_labels(lines, block[1].kind() == rule ? 2 : 1).empty() ||
               has_one_row_too_many(block, side);
    }

    static bool has_one_row_too_many(Block& block, std::size_t side) {
        std::size_t rows = 0;
        for (std::size_t ahead = 0; rows < side + 2 && ahead < 4 * side; ++ahead) {
            if (block.is_row(ahead, side))
                ++rows;
            else if (!block.is_rule(ahead, side))
                break;
        }
        return rows == side + 1;
    }

    /// A year, a date or a short word in capitals is no damaged first row.
    static bool is_title(Block& block, std::size_t side) {
        const Fields cells = block[0].cells(side);
        const bool date = cells.size() == 10 && !is_digit(cells[4][0]) && cells[4] == cells[7] &&
                          cells[4] != "." && std::ranges::count(cells, cells[4]) == 2;
        if (block[0].kind() == letters) return !block.is_row(1, side) && !block.is_rule(1, side);
        return cells.size() != side && (date || 2 * cells.size() <= side);
    }

    void read_grid(Block& block, std::size_t side, ReadContext& context, ParsedPuzzle& parsed) {
        knows_size_ = false;
        parsed.format =
            block[0].is_spaced() || block[0].boxes() > 1 ? Format::spaced : Format::grid;
        Fields cells;
        std::vector<std::size_t> row_lines;
        std::size_t next = 0;
        for (std::size_t gaps = 0; row_lines.size() < side; ++next) {
            for (const std::size_t end = next + 3; next < end && block.is_rule(next, side);) ++next;
            if (block[next].kind() == empty)
                next = past_gap(block, next, row_lines.size(), gaps++, side);
            if (!block.is_row(next, side)) break;
            const Fields row = block[next].cells(side);
            row_lines.push_back(block[next].line());
            if (row.size() != side)
                fail(parsed, row_lines.back(),
                     wrong_count(concat("row ", row_lines.size()), row.size(), "cell", side));
            cells.insert(cells.end(), row.begin(), row.end());
        }
        if (row_lines.size() < side)
            fail(parsed, parsed.line,
                 wrong_count("the grid that starts here", row_lines.size(), "row", side));
        if (parsed.error.empty()) read_cells(cells, row_lines, context.expected, parsed);

        // With a box for each part of a row, a box is as high as there are parts.
        const auto height = static_cast<int>(block[0].boxes());
        if (parsed.error.empty() && height > 1 && height < std::ssize(row_lines) &&
            side % height == 0 && height != box_height(parsed.grid.side(), {}))
            parsed.edit_extras().rules.box_height = height;
        Fields frame;
        for (std::size_t line = 0; line < next && next > side; ++line)
            frame.push_back(context.lines.peek(line).value_or(Line{}).text);
        read_walls(frame, parsed);
        context.lines.skip(std::max<std::size_t>(next, 1));
    }

    /// Empty lines lie inside a grid if the rows after them still fit, and otherwise end a grid
    /// that lacks some. Returns where to go on.
    static std::size_t past_gap(Block& block, std::size_t gap, std::size_t rows, std::size_t gaps,
                                std::size_t side) {
        constexpr std::size_t widest = 8;
        std::size_t next = gap;
        while (next < gap + widest && (block[next].kind() == empty || block.is_rule(next, side)))
            ++next;
        if (!block.is_row(next, side)) return gap;
        // A regular pattern is trusted, since looking past the last row would delay the answer.
        const bool regular = gaps > 0 && rows % (gaps + 1) == 0 && side - rows == rows / (gaps + 1);
        std::size_t following = 1;
        while (!regular && rows + following <= side && block.is_row(next + following, side))
            ++following;
        return rows + following <= side ? next : gap;
    }

    bool knows_size_ = false;
};

}  // namespace

std::unique_ptr<Layout> rows_layout() { return std::make_unique<LinePerRow>(); }

}  // namespace gavotte::sudoku
