#pragma once

#include <gavotte/search.hpp>

#include <array>
#include <functional>

namespace gavotte::sudoku {

/// A puzzle or a solution: a digit from 1 in each cell, or 0 for a blank.
class Grid {
public:
    /// The empty 9×9 grid.
    Grid() = default;
    /// Reads 81 cells row by row, with '.' or '0' for a blank. Throws std::invalid_argument if the
    /// text is anything else.
    explicit Grid(std::string_view cells);

    /// The number of rows, of columns and of digits.
    int side() const { return side_; }

    /// The cells in reading order.
    std::span<std::uint8_t> cells() { return cells_; }
    std::span<const std::uint8_t> cells() const { return cells_; }

    /// One cell. Rows and columns count from 0.
    std::uint8_t& operator()(int row, int column) { return cells()[row * side_ + column]; }
    std::uint8_t operator()(int row, int column) const { return cells()[row * side_ + column]; }

    /// The cells in reading order, with '.' for a blank.
    std::string to_string() const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::array<std::uint8_t, 81> cells_{};
    std::uint8_t side_ = 9;
};

struct Settings {
    /// `automatic` is the vector solver; any other engine searches the exact-cover encoding.
    Engine engine = Engine::automatic;
    /// For the exact-cover search.
    Branch branch = Branch::fewest;
    /// For solve(): take any solution, and do not look for a second.
    bool any = false;
    /// For count() and for_each_solution(): end after this many solutions of each puzzle.
    std::optional<std::uint64_t> limit{};
    /// 0 means one for each core.
    unsigned threads = 1;
    /// Give up after this long, or when `stop` is requested.
    std::optional<std::chrono::duration<double>> time_limit{};
    std::stop_token stop{};
};

enum class Verdict {
    unique,   ///< the grid is the only solution
    several,  ///< the grid is the smallest solution in reading order
    solved,   ///< the grid is a solution, and Settings::any asked for no more
    none,     ///< there is no solution
    stopped,  ///< the search was stopped before the answer was known
};

struct Answer {
    Verdict verdict = Verdict::stopped;
    /// The solution, or the puzzle itself after `none` and `stopped`.
    Grid grid{};
    /// The branches tried. Their number depends on the engine.
    std::uint64_t nodes = 0;

    /// Whether `grid` is a solution.
    bool solved() const { return verdict != Verdict::none && verdict != Verdict::stopped; }
};

// A batch is several times faster than its puzzles one by one, and is answered in order. Every
// function below throws std::invalid_argument if a cell holds a number above the grid's side.

Answer solve(const Grid& puzzle, const Settings& settings = {});
std::vector<Answer> solve(std::span<const Grid> puzzles, const Settings& settings = {});

Total count(const Grid& puzzle, const Settings& settings = {});
std::vector<Total> count(std::span<const Grid> puzzles, const Settings& settings = {});

/// Calls `visit` with each solution as it is found, in the order of the exact-cover search.
Total for_each_solution(const Grid& puzzle, const std::function<void(const Grid&)>& visit,
                        const Settings& settings = {});

/// Describes two givens that break the rules, if any do: "two 5s in row 1 (r1c1, r1c7)".
std::optional<std::string> find_clash(const Grid& puzzle);

/// The puzzle as an exact-cover problem: all 324 items, and the options that the givens allow.
Problem encode(const Grid& puzzle);

}  // namespace gavotte::sudoku
