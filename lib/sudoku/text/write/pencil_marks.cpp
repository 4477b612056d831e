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

void write_marks_table(std::string& out, const Grid& grid, const Board& board,
                       std::string_view symbols) {
    std::vector<std::string> texts(board.area());
    std::vector<std::size_t> widths(board.side);
    for (const int cell : board.cells) {
        for (const int digit : marks_in(grid, board, cell)) texts[cell] += symbols[digit - 1];
        if (texts[cell].empty()) texts[cell] = "-";
        widths[cell % board.side] = std::max(widths[cell % board.side], texts[cell].size());
    }
    for (int cell = 0; cell < board.area(); ++cell) {
        texts[cell].resize(widths[cell % board.side] + 1, ' ');
        out += texts[cell];
        if ((cell + 1) % board.side != 0) continue;
        out.erase(out.find_last_not_of(' ') + 1);
        if (cell + 1 < board.area()) out += '\n';
    }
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

void write_marks(std::string& out, const Grid& grid, const Board& board, Format format,
                 std::string_view symbols) {
    if (symbols.empty()) symbols = usual_symbols(board.digits);
    (is_block(format) ? write_marks_table : write_marks_line)(out, grid, board, symbols);
}

}  // namespace gavotte::sudoku
