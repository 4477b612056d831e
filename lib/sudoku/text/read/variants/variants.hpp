// The formats in which variant Sudoku are passed around. Each reader throws std::invalid_argument,
// with the cause, if its text is malformed or has a rule that gavotte lacks.
#pragma once

#include <sudoku/named_rules.hpp>

#include "read/context.hpp"
#include "read/data/value.hpp"

namespace gavotte::sudoku {

/// A puzzle that is being read.
struct Variant {
    void add(std::string_view rule, std::vector<int> numbers = {},
             std::vector<Clue::Cell> cells = {}) {
        add_clue(rules, Clue(rule, std::move(numbers), std::move(cells)));
    }
    /// A diagonal, as a flag once there are both.
    void add_diagonal(bool rises);
    /// A label for each cell, or `no_region`. Unless the boxes stay, the regions replace them.
    void add_regions(std::span<const int> labels, bool keeps_boxes);
    /// The cell holds one of these digits.
    void allow(Clue::Cell cell, DigitSet digits);
    /// The cells across the grid from a place just outside it. They go straight inwards, or by this
    /// step.
    std::vector<Clue::Cell> line_from(Clue::Cell outside,
                                      std::optional<Clue::Cell> step = {}) const;

    static constexpr int no_region = -1;

    Grid grid;
    Rules rules{};
    /// What the user should know about it.
    std::vector<std::string> notes{};
};

/// An empty grid for a variant.
Grid grid_of_side(int side);
/// The whole number that the text spells. `what` starts the error.
int number_in(std::string_view text, std::string_view what);
[[noreturn]] void refuse_rule(std::string_view name);

/// The strings of sigh's Interactive Sudoku Solver: ".Cage~7~R1C1~R1C2.~R3C3_4".
bool is_iss_string(std::string_view text);
/// It takes all that a link can hold: comments, and sections in other formats.
Variant read_iss(std::string_view text);

bool is_killer_string(std::string_view text);
Variant read_killer_string(std::string_view text);

/// The game IDs of Simon Tatham's Solo: "2x3:a5d4_6a5g4_2g5a3_6d2a".
bool is_solo_id(std::string_view text);
Variant read_solo_id(std::string_view text);

/// The JSON of f-puzzles. The first test is enough for what comes from a link.
bool has_size_and_grid(const Value& value);
bool is_fpuzzle(const Value& value);
Variant read_fpuzzle(const Value& value);

/// A link to ISS, Solo, f-puzzles or SudokuPad, or just the data of one of the last two.
bool is_link(std::string_view text);
Variant read_link(std::string_view text);

/// Undoes lz-string's compressToBase64(), and gives UTF-8.
std::string decompress_lz_string(std::string_view base64);

/// Whether the line is an ISS string, a killer string, a Solo ID or a link.
bool is_variant_string(std::string_view text);
/// Fills in the puzzle or its error, and passes on the notes.
void read_variant_string(std::string_view text, const ReadContext& context, ParsedPuzzle& parsed);
/// The same for what any reader gives.
void take_variant(const std::function<Variant()>& read, const ReadContext& context,
                  ParsedPuzzle& parsed);

}  // namespace gavotte::sudoku
