#pragma once

#include <map>
#include <set>

#include "read/context.hpp"
#include "value.hpp"

namespace gavotte::sudoku {

/// What a key says of the grid under it. Of several grids in one record, the highest is taken.
enum class Rank { solution, unknown, grid, puzzle, wanted_solution };

/// Finds the puzzles in the slices of a file's documents, each with the rules of the records round
/// it.
class PuzzleSearch {
public:
    using Puzzles = std::vector<ParsedPuzzle>;

    /// The context must outlive it.
    explicit PuzzleSearch(const ReadContext& context) : context_(context) {}

    void start_document() { earlier_.clear(); }
    Puzzles search(const Value& value);

private:
    struct Part;
    /// What the earlier slices of a list or record held.
    struct Earlier {
        std::vector<Value> rules;
        bool has_puzzles = false;
    };

    std::optional<ParsedPuzzle> puzzle_in(const Value& value) const;
    Part search_part(const Value& value);
    Puzzles answers_of_list(const Value& list, std::span<Part> parts);
    Puzzles answers_of_record(const Value& record, std::span<Part> parts);
    Puzzles choose_puzzles(std::span<Part> parts);
    void carry_rules_over(const Value& record, std::span<const Part> parts, Puzzles& puzzles);
    void apply_rules(const Value& member, std::span<ParsedPuzzle> puzzles);
    bool is_about_rules(const std::string& key);
    void note_once(const Value& member, const std::string& note);

    const ReadContext& context_;
    std::map<std::size_t, Earlier> earlier_;  // by Value::number
    std::set<std::string> noted_keys_, other_keys_;
};

}  // namespace gavotte::sudoku
