#include <sudoku_text/writer.hpp>

namespace gavotte::sudoku {
namespace {

void write_marks_line(std::string& out, const Grid& grid, const Board& board,
                      std::string_view symbols) {
    for (const int cell : board.cells) {
        const std::size_t start = out.size();
        out.append(board.digits, '.');
        for (const int digit : marks_in(grid, board, cell))
            out[start + digit - 1] = symbols[digit - 1];
    }
}

/// Boxes of so many rows get a frame, unless that is 0.
void write_marks_table(std::string& out, const Grid& grid, const Board& board,
                       std::string_view symbols, int box_rows) {
    std::vector<std::string> texts(board.area());
    std::vector<std::size_t> widths(board.side);
    for (const int cell : board.cells) {
        for (const int digit : marks_in(grid, board, cell)) texts[cell] += symbols[digit - 1];
        if (texts[cell].empty()) texts[cell] = "-";
        widths[cell % board.side] = std::max(widths[cell % board.side], texts[cell].size());
    }
    std::string rule;
    for (int row = 0; row < board.side; ++row) {
        std::string line;
        for (int column = 0; column < board.side; ++column) {
            if (box_rows != 0 && column % (board.side / box_rows) == 0) line += "| ";
            std::string& text = texts[row * board.side + column];
            text.resize(widths[column] + 1, ' ');
            line += text;
        }
        if (box_rows != 0) line += '|';
        line.erase(line.find_last_not_of(' ') + 1);
        if (box_rows != 0 && row % box_rows == 0) {
            rule = line;
            for (char& mark : rule) mark = mark == '|' ? '+' : '-';
            out += rule + '\n';
        }
        out += line + '\n';
    }
    if (rule.empty()) out.pop_back();
    out += rule;
}

}  // namespace

std::vector<int> marks_in(const Grid& grid, const Board& board, int cell) {
    if (const int given = grid.cells()[cell]) return {given};
    std::vector<int> digits;
    for (int digit = 1; digit <= board.digits && board.boxes[cell] != Board::gap; ++digit)
        if (!grid.is_struck_out(cell / board.side, cell % board.side, digit))
            digits.push_back(digit);
    return digits;
}

void write_marks(std::string& out, const Grid& grid, const Rules& rules, Format format,
                 std::string_view symbols) {
    const Board board(grid.side(), rules);
    if (symbols.empty()) symbols = usual_symbols(board.digits);
    if (!is_block(format)) return write_marks_line(out, grid, board, symbols);
    const bool has_frame = format == Format::pretty && rules.regions.empty() && !rules.samurai;
    write_marks_table(out, grid, board, symbols, has_frame ? box_height(board.side, rules) : 0);
}

}  // namespace gavotte::sudoku
