// Sudoku as people and programs write it. docs/sudoku-files.md lists the layouts that are read.
#pragma once

#include <gavotte/parse_error.hpp>
#include <gavotte/sudoku.hpp>

#include <iosfwd>

namespace gavotte::sudoku {

/// A way to write a grid.
enum class Format {
    line,      ///< all the cells on one line, with '.' for a blank
    grid,      ///< a line for each row
    spaced,    ///< the same with spaces between the cells, and 0 for a blank
    pretty,    ///< with a frame round each box or region
    leetcode,  ///< [["5","3",".", ...], ...]
};

/// A puzzle that has been read.
class Puzzle {
public:
    const Grid& grid() const { return grid_; }
    /// The classic rules, with any boxes, regions, variants or clues that the text gives.
    const Rules& rules() const { return rules_; }
    /// The character of each digit, or nothing if the digits were written as numbers.
    const std::string& symbols() const { return symbols_; }
    /// The format that is nearest to its layout. Rows in a frame count as `spaced`.
    Format format() const { return format_; }
    /// Where it starts, counted from 1.
    std::size_t line() const { return line_; }

private:
    friend class Reader;
    Puzzle() = default;

    Grid grid_;
    Rules rules_;
    std::string symbols_;
    Format format_ = Format::line;
    std::size_t line_ = 0;
};

/// Is told of text that is skipped, though it may have been meant as a puzzle or a rule.
using OnNote = std::function<void(std::size_t line, const std::string& note)>;

/// Reads the puzzles of a stream one by one, of any size and in any layout. It holds only a small
/// part of the stream at a time.
class Reader {
public:
    /// The stream must outlive it. `symbols` has a different letter or digit for each value;
    /// without them, it works out each puzzle's. Throws std::ios_base::failure if the stream cannot
    /// be read.
    explicit Reader(std::istream& in, std::string_view symbols = {}, OnNote on_note = {});
    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    /// The next puzzle, or nothing at the end. Throws ParseError at one that is malformed; the next
    /// call then goes on after it. Givens that clash are no error here: see find_clash().
    std::optional<Puzzle> next();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// All the puzzles of a text. Throws ParseError at the first that is malformed.
std::vector<Puzzle> read_puzzles(std::string_view text, std::string_view symbols = {});

/// How to write a grid. Name the fields that you set.
struct TextSettings {
    Format format = Format::line;
    /// For the frames of `pretty`.
    Rules rules{};
    /// A different letter or digit for each value. Without them, digits above 9 are numbers where
    /// the format sets the cells apart, and otherwise letters.
    std::string symbols{};
};

/// The grid, with an end to its last line. Pencil marks are left out, and only `pretty` shows the
/// boxes or regions. Throws std::invalid_argument if a cell, the rules or the symbols do not fit
/// the grid's side.
std::string to_text(const Grid& grid, const TextSettings& settings = {});

/// A picture of the puzzle with its clues, and perhaps with a solution filled in. It throws as
/// to_text() does.
std::string to_svg(const Grid& puzzle, const Rules& rules = {},
                   const std::optional<Grid>& solution = {});

/// A puzzle for a booklet. Without symbols, its digits are numbers.
struct BookletPuzzle {
    Grid grid{};
    Rules rules{};
    std::string symbols{};
};

/// How to make a booklet. Name the fields that you set.
struct BookletSettings {
    bool has_answers = true;
    /// Puzzles that have not been solved by then get no grade and no answer.
    std::stop_token stop{};
};

/// A booklet to print from a browser: the puzzles, numbered and graded, several to a page, and then
/// their answers. It throws as to_text() does.
std::string to_html(std::span<const BookletPuzzle> puzzles, const BookletSettings& settings = {});

}  // namespace gavotte::sudoku
