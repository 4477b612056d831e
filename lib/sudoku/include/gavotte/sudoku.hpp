#pragma once

#include <gavotte/search.hpp>
#include <gavotte/sudoku_clue.hpp>

#include <algorithm>
#include <array>
#include <functional>

namespace gavotte::sudoku {

/// The most rows that a grid can have.
constexpr int largest_side = 36;

/// A puzzle or a solution: a digit from 1 in each cell, or 0 for a blank.
class Grid {
public:
    /// The empty 9×9 grid.
    Grid() = default;
    /// An empty grid. Throws std::invalid_argument unless the side is from 1 to `largest_side`.
    explicit Grid(int side);
    /// Reads what to_string() writes; below 36×36, '0' is a blank too. Throws
    /// std::invalid_argument if the text is anything else.
    explicit Grid(std::string_view cells);

    Grid(const Grid&) = default;
    Grid& operator=(const Grid&) = default;
    /// A grid that has been moved from is still valid: one above 9×9 becomes the empty 9×9 grid.
    Grid(Grid&& other) noexcept
        : small_(other.small_), side_(other.give_up_side()), rare_(std::move(other.rare_)) {}
    Grid& operator=(Grid&& other) noexcept {
        small_ = other.small_;
        side_ = other.give_up_side();
        rare_ = std::exchange(other.rare_, {});
        return *this;
    }
    ~Grid() = default;

    /// The number of rows, of columns and of digits.
    int side() const { return side_; }

    /// The cells in reading order.
    std::span<std::uint8_t> cells() { return {side_ > 9 ? rare_.data() : small_.data(), size()}; }
    std::span<const std::uint8_t> cells() const {
        return {side_ > 9 ? rare_.data() : small_.data(), size()};
    }

    /// One cell. Rows and columns count from 0, and are not checked.
    std::uint8_t& operator()(int row, int column) { return cells()[row * side_ + column]; }
    std::uint8_t operator()(int row, int column) const { return cells()[row * side_ + column]; }

    /// Pencil marks: a digit that is struck out of a cell is not there in any solution. These throw
    /// std::invalid_argument if the grid has no such cell or digit.
    void strike_out(int row, int column, int digit);
    bool is_struck_out(int row, int column, int digit) const;
    bool has_pencil_marks() const { return rare_.size() > (side_ > 9 ? size() : 0); }

    /// The cells in reading order: 1 to 9, then A to Z, and '.' for a blank. A 36×36 grid starts
    /// its digits at 0. Pencil marks are left out.
    std::string to_string() const;

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t size() const { return std::size_t{side_} * side_; }
    std::uint8_t give_up_side() { return std::exchange(side_, std::min<std::uint8_t>(side_, 9)); }

    std::array<std::uint8_t, 81> small_{};
    std::uint8_t side_ = 9;
    // The cells of a large grid, then a flag for each digit of each cell if any is struck out.
    // Batches copy millions of grids, and nearly all have neither.
    std::vector<std::uint8_t> rare_;
};

/// A digit in a cell. Rows and columns count from 0.
struct Candidate {
    int row = 0, column = 0, digit = 0;

    friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// What a solution must obey, besides holding each digit once in each row and column.
struct Rules {
    /// The rows of a box. With 0, boxes are as square as they can be, and wider than tall.
    int box_height = 0;
    /// Jigsaw regions in place of boxes: a number from 0 for each cell, in reading order.
    std::vector<std::uint8_t> regions{};
    /// Each digit once on both long diagonals.
    bool diagonal = false;
    /// Each digit once in the extra boxes that lie a cell apart, and a cell from the edge.
    bool windoku = false;
    /// No equal digits a chess knight's or king's move apart.
    bool anti_knight = false;
    bool anti_king = false;
    /// Cages, thermometers and so on, for grids of up to 16 digits.
    std::vector<Clue> clues{};
    /// Five 9×9 grids that overlap at their corners. The Grid then has a side of 21, digits up to
    /// 9, and blanks in the gaps.
    bool samurai = false;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// How to solve. Name the fields that you set.
struct Settings {
    Rules rules{};
    /// `automatic` is the vector solver for classic 9×9 puzzles, and mostly a search on candidates
    /// for others of up to 16 digits. Other engines search the exact-cover encoding.
    Engine engine = Engine::automatic;
    /// For the order of solutions().
    Branch branch = Branch::fewest;
    /// For solve(): take any solution, and do not look for a second.
    bool any = false;
    /// For solve(): find the smallest of several solutions above 9×9 too, which can take long.
    /// `any` overrules it.
    bool smallest = false;
    /// For count() and solutions(): end after this many solutions of each puzzle.
    std::optional<std::uint64_t> limit{};
    /// 0 means one for each core. They share a batch, or a lone puzzle that is slow to solve.
    unsigned threads = 1;
    /// Give up after this long, or when `stop` is requested.
    std::optional<std::chrono::duration<double>> time_limit{};
    std::stop_token stop{};
    /// Called on the caller's thread, up to ten times a second, with the solutions and nodes so far
    /// in all the puzzles. For solve(), the solutions are the puzzles that have been solved.
    std::function<void(const Total&)> on_progress{};
    /// `tree` leaves out the vector solver and the search on candidates too.
    MethodChoice method = MethodChoice::automatic;
    /// With `any`, each seed tends to give other solutions, and solutions() keeps no order.
    std::optional<std::uint64_t> seed{};
    /// These mean what they do in gavotte::Settings, for each puzzle's searches. Several threads
    /// may call `on_method` at once.
    std::size_t memory_mib = 256;
    std::function<void(const MethodReport&)> on_method{};
};

/// What solve() has found out.
enum class Verdict {
    unique,   ///< the grid is the only solution
    several,  ///< the grid is one of several: up to 9×9, the smallest in reading order
    solved,   ///< the grid is a solution, and Settings::any asked for no more
    none,     ///< there is no solution
    stopped,  ///< the search was stopped before the answer was known
};

/// What solve() gives.
struct Answer {
    Verdict verdict = Verdict::stopped;
    /// The solution, or the puzzle itself after `none` and `stopped`.
    Grid grid{};
    /// The branches tried. Their number depends on the engine.
    std::uint64_t nodes = 0;

    /// Whether `grid` is a solution.
    bool solved() const { return verdict != Verdict::none && verdict != Verdict::stopped; }
    /// `exhausted` after `unique` and `none`, and `limit_reached` if there are or may be more
    /// solutions.
    Outcome outcome() const {
        if (verdict == Verdict::stopped) return Outcome::stopped;
        const bool is_exhausted = verdict == Verdict::unique || verdict == Verdict::none;
        return is_exhausted ? Outcome::exhausted : Outcome::limit_reached;
    }
};

/// The solutions of a puzzle, as a lazy range. Its members mean what those of gavotte::Search do.
class Solutions {
public:
    using Iterator = detail::LazyIterator<Solutions, Grid>;

    Solutions(Solutions&&) noexcept;
    Solutions& operator=(Solutions&&) noexcept;
    ~Solutions();

    std::optional<Grid> next();
    Iterator begin() { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

    Outcome outcome() const;
    std::uint64_t found() const;
    std::uint64_t nodes() const;

private:
    struct State;
    explicit Solutions(std::unique_ptr<State> state);
    friend Iterator;
    friend Solutions solutions(const Grid& puzzle, const Settings& settings);

    std::unique_ptr<State> state_;
    std::optional<Grid> current_;  // that an iterator has looked at, but not passed
};

// A batch is several times faster than its puzzles one by one, and is answered in order. Every
// function below throws std::invalid_argument if a cell holds a number above the grid's side, or
// if the rules do not fit that side.

/// A solution, and whether it is the only one.
Answer solve(const Grid& puzzle, const Settings& settings = {});
std::vector<Answer> solve(std::span<const Grid> puzzles, const Settings& settings = {});

/// The number of solutions.
Total count(const Grid& puzzle, const Settings& settings = {});
std::vector<Total> count(std::span<const Grid> puzzles, const Settings& settings = {});

/// Every solution, lazily, in the order of the exact-cover search. With clues, and unless an engine
/// or the tree is asked for, the order is only the same on every run.
Solutions solutions(const Grid& puzzle, const Settings& settings = {});
/// Calls `visit` with each of those.
Total for_each_solution(const Grid& puzzle, const std::function<void(const Grid&)>& visit,
                        const Settings& settings = {});

/// Describes givens that break the rules, if any do: "two 5s in row 1 (r1c1, r1c7)", or "the cage 3
/// at r1c1 is broken by 7 in r1c2".
std::optional<std::string> find_clash(const Grid& puzzle, const Rules& rules = {});

/// Checks a solution with no search. Its fault names the cell.
Verification verify(const Grid& puzzle, const Grid& solution, const Rules& rules = {});

/// The puzzle as an exact-cover problem: every item (324 for the classic grid), and the options
/// that the givens allow. Throws std::length_error if the clues make it huge.
Problem encode(const Grid& puzzle, const Rules& rules = {});
/// The grid that a solution of such a problem stands for.
Grid decode(const Problem& problem, const Solution& solution);

}  // namespace gavotte::sudoku
