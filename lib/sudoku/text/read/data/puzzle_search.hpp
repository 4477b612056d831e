#pragma once

#include <set>

#include "read/context.hpp"
#include "value.hpp"

namespace gavotte::sudoku {

/// Finds the puzzles in the values of one file, each with the rules of the records round it.
class PuzzleSearch {
public:
    using Puzzles = std::vector<ParsedPuzzle>;

    /// `follows_puzzles` says that earlier slices of the same document had some.
    Puzzles find(const Value& slice, const ReadContext& context, bool follows_puzzles);

private:
    Puzzles search(const Value& value);
    Puzzles search_list(const Value& list, bool needs_answers);
    Puzzles search_record(const Value& record);
    void apply_rules(const Value& member, std::span<ParsedPuzzle> puzzles);
    void note_once(const Value& member, std::string_view what);

    const ReadContext* context_ = nullptr;
    std::set<std::string> noted_keys_;
};

}  // namespace gavotte::sudoku
