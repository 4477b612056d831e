#include <sudoku/named_rules.hpp>
#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include <cstring>

namespace gavotte::sudoku {
namespace {

/// The text around the cells of a grid.
struct Frame {
    std::string_view start, between_cells, between_rows, end;
};

constexpr Frame frame_of(Format format) {
    switch (format) {
        case Format::grid: return {"", "", "\n", ""};
        case Format::spaced: return {"", " ", "\n", ""};
        case Format::leetcode: return {R"([[")", R"(",")", R"("],[")", R"("]])"};
        default: return {};
    }
}

void trim_end(std::string& text) { text.erase(text.find_last_not_of(' ') + 1); }

void write_classic_line(std::string& out, const Grid& grid) {
    std::array<char, 81> line{};
    const std::uint8_t* const cells = grid.cells().data();
    for (std::size_t i = 0; i < line.size(); ++i)
        line[i] = static_cast<char>(cells[i] == 0 ? '.' : '0' + cells[i]);
    out.append(line.data(), line.size());
}

void write_framed(std::string& out, const Grid& grid, const GridStyle& style) {
    const Frame frame = frame_of(style.format);
    const bool run_together = style.symbols.empty() && frame.between_cells.empty();
    const std::string_view symbols = run_together ? usual_symbols(grid.side()) : style.symbols;
    const bool zero_is_free = symbols.find('0') == std::string_view::npos;
    const char blank = style.format == Format::spaced && zero_is_free ? '0' : '.';
    out += frame.start;
    for (int row = 0; row < grid.side(); ++row) {
        if (row > 0) out += frame.between_rows;
        for (int column = 0; column < grid.side(); ++column) {
            if (column > 0) out += frame.between_cells;
            const int digit = grid(row, column);
            if (style.is_samurai && !samurai_board().has(row, column) &&
                style.format != Format::leetcode) {
                out += style.format == Format::line ? "" : " ";
                continue;
            }
            if (digit != 0 && symbols.empty())
                append(out, digit);
            else
                out += digit == 0 ? blank : symbols[digit - 1];
        }
        trim_end(out);
    }
    out += frame.end;
}

/// Draws walls between the boxes or regions. Boxes need room for a wall only where there is one.
class Drawing {
public:
    Drawing(const Grid& grid, const GridStyle& style)
        : grid_(grid),
          style_(style),
          side_(grid.side()),
          width_(style.symbols.empty() ? 2 : 1),
          is_jigsaw_(!style.rules->regions.empty()),
          board_(side_, *style.rules),
          height_(box_height(board_.digits, *style.rules)) {}

    void write(std::string& out) const {
        for (int row = 0; row <= side_; ++row) {
            if (is_jigsaw_ || row % height_ == 0) out += rule_above(row) + '\n';
            if (row < side_) out += cells_of(row) + '\n';
        }
        out.pop_back();
    }

private:
    int region(int row, int column) const {
        return board_.has(row, column) ? board_.boxes[row * side_ + column] : Board::gap;
    }

    bool has_room_before(int column) const {
        return is_jigsaw_ || column % (board_.digits / height_) == 0;
    }

    std::string rule_above(int row) const {
        std::string text;
        for (int column = 0; column <= side_; ++column) {
            const char wall = region(row - 1, column) != region(row, column) ? '-' : ' ';
            const bool touches_cell = board_.has(row, column) || board_.has(row - 1, column) ||
                                      board_.has(row, column - 1) ||
                                      board_.has(row - 1, column - 1);
            if (has_room_before(column)) text += concat(touches_cell ? '+' : ' ', wall);
            text.append(width_ + 1, wall);
        }
        trim_end(text);
        return text;
    }

    std::string cells_of(int row) const {
        std::string text;
        for (int column = 0; column <= side_; ++column) {
            if (has_room_before(column))
                text += region(row, column - 1) != region(row, column) ? "| " : "  ";
            if (!board_.has(row, column)) {
                text.append(width_ + 1, ' ');
                continue;
            }
            std::string cell =
                grid_(row, column) == 0 ? "." : spelled(grid_(row, column), style_.symbols);
            cell.insert(0, width_ - cell.size(), ' ');
            if (style_.givens != nullptr)
                cell = concat((*style_.givens)(row, column) != 0 ? "\x1b[1m" : "\x1b[36m", cell,
                              "\x1b[0m");
            text += cell + ' ';
        }
        trim_end(text);
        return text;
    }

    const Grid& grid_;
    const GridStyle& style_;
    int side_;
    std::size_t width_;
    bool is_jigsaw_;
    Board board_;
    int height_;
};

}  // namespace

void write_grid(std::string& out, const Grid& grid, const GridStyle& style) {
    if (style.format == Format::pretty) return Drawing(grid, style).write(out);
    if (style.format == Format::line && style.symbols == "123456789" && !style.is_samurai)
        return write_classic_line(out, grid);
    write_framed(out, grid, style);
}

void write_rules(std::string& out, const Rules& rules, int side, std::string_view end) {
    for (const std::string_view name : flagged_rule_names(rules)) out += concat(name, end);
    const Board board(side, rules);
    if (!board.has_boxes || board.boxes != Board(side, {.samurai = rules.samurai}).boxes) {
        out += concat("no-boxes", end);
        std::vector<std::string> regions(board.has_boxes ? side : 0, "region");
        for (const int cell : board.cells)
            if (board.has_boxes) regions[board.boxes[cell]] += ' ' + cell_name(cell, side);
        for (const std::string& region : regions) out += concat(region, end);
    }
    for (const Clue& clue : rules.clues) out += concat(clue.to_string(), end);
}

void write_puzzle(std::string& out, const ParsedPuzzle& puzzle, Format format, const Rules& given) {
    const Grid& grid = puzzle.grid;
    if (!puzzle.extras && !grid.has_pencil_marks())
        return write_grid(out, grid, puzzle, format, &given);
    const Rules rules = puzzle.rules({given.box_height, given.regions});
    // Pencil marks can be read from one line only if the grid is 9×9.
    if (grid.has_pencil_marks() && grid.side() != 9) format = Format::spaced;
    // A samurai's shape speaks for itself.
    if (puzzle.rules({}) != Rules{.samurai = rules.samurai})
        write_rules(out, rules, grid.side(), format == Format::line ? "; " : "\n");
    if (grid.has_pencil_marks())
        write_marks(out, grid, rules, format, puzzle.symbols());
    else
        write_grid(out, grid, puzzle, format, &rules);
}

void write_solution_lines(std::string& out, std::span<const Answer> answers) {
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    const std::size_t old_size = out.size();
    out.resize(old_size + 82 * answers.size(), '\n');
    char* line = &out[old_size];
    for (const Answer& answer : answers) {
        const std::uint8_t* const cells = answer.grid.cells().data();
        // Sixteen cells at a time; the last two runs overlap.
        for (const int start : {0, 16, 32, 48, 64, 65}) {
            Bytes digits;
            std::memcpy(&digits, cells + start, sizeof digits);
            digits += '0';
            std::memcpy(line + start, &digits, sizeof digits);
        }
        line += 82;
    }
}

}  // namespace gavotte::sudoku
