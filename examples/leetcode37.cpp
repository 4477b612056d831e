// LeetCode 37, "Sudoku Solver": fill a board in place, where '.' is a blank.
#include <gavotte/sudoku.hpp>

#include <iostream>
#include <string>
#include <vector>

using std::vector;

/// Leaves a board that has no solution as it is.
void solveSudoku(vector<vector<char>>& board) {
    namespace sudoku = gavotte::sudoku;
    std::string cells;
    for (const vector<char>& row : board) cells.append(row.begin(), row.end());

    const std::string answer = sudoku::solve(sudoku::Grid(cells)).grid.to_string();

    auto next = answer.begin();
    for (vector<char>& row : board)
        for (char& cell : row) cell = *next++;
}

int main() {
    vector<vector<char>> board{
        {'5', '3', '.', '.', '7', '.', '.', '.', '.'},
        {'6', '.', '.', '1', '9', '5', '.', '.', '.'},
        {'.', '9', '8', '.', '.', '.', '.', '6', '.'},
        {'8', '.', '.', '.', '6', '.', '.', '.', '3'},
        {'4', '.', '.', '8', '.', '3', '.', '.', '1'},
        {'7', '.', '.', '.', '2', '.', '.', '.', '6'},
        {'.', '6', '.', '.', '.', '.', '2', '8', '.'},
        {'.', '.', '.', '4', '1', '9', '.', '.', '5'},
        {'.', '.', '.', '.', '8', '.', '.', '7', '9'},
    };
    solveSudoku(board);
    for (const vector<char>& row : board) std::cout << std::string(row.begin(), row.end()) << '\n';
}
