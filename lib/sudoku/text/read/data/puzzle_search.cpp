#include "puzzle_search.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "grids.hpp"
#include "read/regions.hpp"
#include "read/variants/variants.hpp"
#include "rule_keys.hpp"

namespace gavotte::sudoku {
namespace {

using Puzzles = PuzzleSearch::Puzzles;

constexpr std::size_t most_keys = 100;  // that are remembered

Rank rank_of(std::string_view key, const Expected& expected) {
    const auto holds = [&](std::string_view word) {
        return key.find(word) != std::string_view::npos;
    };
    if (holds("SOLUTION") || holds("ANSWER") || (holds("SOLVED") && !holds("UNSOLVED")))
        return expected.solutions ? Rank::wanted_solution : Rank::solution;
    if (is_among(key, "sudoku board grid")) return Rank::grid;
    constexpr auto starts =
        std::to_array<std::string_view>({"PUZZLE", "QUIZ", "QUESTION", "GIVEN", "CLUES", "INITIAL",
                                         "ORIGINAL", "START", "UNSOLVED", "PROBLEM", "MISSION"});
    for (const std::string_view word : starts)
        if (key.starts_with(word)) return Rank::puzzle;
    return Rank::unknown;
}

bool is_sound(const ParsedPuzzle& puzzle) { return puzzle.error.empty(); }
bool has_blanks(const ParsedPuzzle& puzzle) {
    return is_sound(puzzle) && std::ranges::count(puzzle.grid.cells(), 0) > 0;
}

bool solves(const ParsedPuzzle& full, const ParsedPuzzle& puzzle) {
    const auto keeps = [](int given, int digit) { return given == 0 || given == digit; };
    return is_sound(full) && !has_blanks(full) && has_blanks(puzzle) &&
           std::ranges::equal(puzzle.grid.cells(), full.grid.cells(), keeps);
}

ParsedPuzzle error_at(const Value& value, std::string cause) {
    ParsedPuzzle parsed;
    fail(parsed, value.line, std::move(cause));
    return parsed;
}

/// The answer for a value that stands where a puzzle should.
ParsedPuzzle missing_puzzle(const Value& value) {
    for (const Value& part : value.parts)
        if (part.is_quoted && rank_of(part.key, {}) >= Rank::grid) return missing_puzzle(part);
    if (value.is_atom()) return error_at(value, why_no_puzzle(value.text));
    return error_at(value, concat("this ", value.is_record ? "object" : "array",
                                  " holds no puzzle; give a string of 81 cells, or 9 arrays of 9"));
}

/// Whether a member of the record is named as a puzzle is. "grid": 9 and "board": "wood" are not.
bool promises_puzzle(const Value& record) {
    return !record.is_partial && std::ranges::any_of(record.parts, [](const Value& part) {
        return is_among(part.key, "puzzle quiz question solution") ||
               (rank_of(part.key, {}) == Rank::grid && (!part.is_atom() || !is_on(part)));
    });
}

/// Such as {"0": ..., "1": ...}, which is a list in all but its brackets.
bool has_only_numbered_parts(const Value& value) {
    return std::ranges::all_of(
        value.parts, [](const Value& part) { return std::ranges::all_of(part.key, is_digit); });
}

/// The first member that states a rule, at any depth, or null.
const Value* rule_in(const Value& member) {
    if (states_rule(member)) return &member;
    for (const Value& part : member.parts)
        if (const Value* const rule = rule_in(part)) return rule;
    return nullptr;
}

void move_to_end(Puzzles& from, Puzzles& to) { std::ranges::move(from, std::back_inserter(to)); }

}  // namespace

/// A part of a list or a record, with what it holds.
struct PuzzleSearch::Part {
    enum class Role {
        grid,        ///< it is one puzzle
        collection,  ///< it has puzzles somewhere inside
        regions,     ///< a string that maps a jigsaw's regions
        solution,
        other,  ///< it may state rules
    };

    const Value& value;
    Rank rank;
    Role role = Role::other;
    Puzzles puzzles{};
};

Puzzles PuzzleSearch::search(const Value& value) {
    using enum Part::Role;
    // A list no longer than this may be a record without keys, such as [id, puzzle, solution].
    constexpr std::size_t longest_tuple = 4, longest_record = 30;
    if (std::optional<ParsedPuzzle> puzzle = puzzle_in(value)) return {std::move(*puzzle)};
    std::vector<Part> parts;
    parts.reserve(value.parts.size());
    for (const Value& part : value.parts) parts.push_back(search_part(part));

    // A solution is also told by its digits, whatever its key.
    const bool is_list = !value.is_record || (has_only_numbered_parts(value) && !value.is_partial);
    const bool is_short =
        !value.is_partial && parts.size() <= (is_list ? longest_tuple : longest_record);
    for (Part& full : std::span(parts).first(is_short ? parts.size() : 0))
        for (Part& open : parts)
            if (full.role == grid && open.role == grid && solves(full.puzzles[0], open.puzzles[0]))
                (context_.expected.solutions ? open : full).role = solution;

    const auto has_puzzles = [](const Part& part) {
        return part.role == grid || part.role == collection;
    };
    const auto model = std::ranges::find_if(parts, has_puzzles);
    const auto is_like_model = [&](const Part& part) {
        const bool is_null = part.value.is_atom() && is_blank(part.value.text);
        const bool is_alike = part.value.bracket == model->value.bracket &&
                              part.value.is_quoted == model->value.is_quoted;
        return (is_null || is_alike) && part.role != solution && part.role != regions;
    };
    const bool are_alike =
        model != parts.end() && std::ranges::all_of(parts, is_like_model) &&
        (model->value.is_record || std::ranges::count_if(parts, has_puzzles) > 1);
    return is_list && (!is_short || are_alike) ? answers_of_list(value, parts)
                                               : answers_of_record(value, parts);
}

// A link is a puzzle only under a key that says so. Elsewhere it tells where the puzzle is from.
std::optional<ParsedPuzzle> PuzzleSearch::puzzle_in(const Value& value) const {
    const bool is_string = value.is_quoted && looks_like_variant(value.text);
    const bool is_source = is_string && is_link(value.text) && !value.key.empty() &&
                           rank_of(value.key, {}) < Rank::grid;
    if (is_source) return std::nullopt;
    if (!is_string && !is_fpuzzle(value)) return grid_in(value, context_.expected);
    ParsedPuzzle parsed;
    parsed.line = value.line;
    if (!is_string) {
        take_variant([&] { return read_fpuzzle(value); }, context_, parsed);
    } else if (is_variant_string(value.text)) {
        read_variant_string(value.text, context_, parsed);
    } else {
        if (context_.expected.is_embedded || rank_of(value.key, {}) < Rank::grid)
            return std::nullopt;
        Puzzles typed = read_embedded(value.text, value.line, context_.expected);
        return typed.size() == 1 ? std::move(typed[0]) : error_at(value, why_no_puzzle(value.text));
    }
    return parsed;
}

PuzzleSearch::Part PuzzleSearch::search_part(const Value& value) {
    using enum Part::Role;
    Part part{value, rank_of(value.key, context_.expected)};
    if (value.is_quoted && looks_like_regions(value.text)) return {value, part.rank, regions};
    std::optional<ParsedPuzzle> puzzle = puzzle_in(value);
    if (puzzle) part.puzzles.push_back(std::move(*puzzle));
    if (!puzzle && !value.is_atom()) part.puzzles = search(value);
    if (part.puzzles.empty()) return part;
    part.role = puzzle ? grid : collection;

    // A key may also tell the kind of a collection: {"no_solution": [...], "diagonal": [...]}.
    if (part.rank == Rank::solution && std::ranges::none_of(part.puzzles, has_blanks))
        return {value, part.rank, solution};
    if (!is_about_rules(value.key) || !states_rule(value)) return part;
    if (part.role == grid || std::ranges::none_of(part.puzzles, is_sound))
        return {value, part.rank};
    apply_rules({.line = value.line,
                 .key = value.key,
                 .key_as_written = value.key_as_written,
                 .text = "true"},
                part.puzzles);
    return part;
}

// If a list has any puzzle, each of its parts gets an answer.
Puzzles PuzzleSearch::answers_of_list(const Value& list, std::span<Part> parts) {
    bool has_puzzles =
        std::ranges::any_of(parts, [](const Part& part) { return !part.puzzles.empty(); });
    if (list.is_partial) has_puzzles = earlier_[list.number].has_puzzles |= has_puzzles;
    Puzzles puzzles;
    for (Part& part : parts) {
        if (part.role == Part::Role::regions && !puzzles.empty())
            read_regions(part.value.text, puzzles.back());
        else if (has_puzzles && part.puzzles.empty() && !part.value.is_partial)
            puzzles.push_back(missing_puzzle(part.value));
        move_to_end(part.puzzles, puzzles);
    }
    return puzzles;
}

Puzzles PuzzleSearch::answers_of_record(const Value& record, std::span<Part> parts) {
    Puzzles puzzles = choose_puzzles(parts);
    // Regions come first, since "variant": "jigsaw" needs them.
    const auto gives_regions = [](const Part& part) {
        return part.value.key.starts_with("REGION");
    };
    for (const Part& part : parts) {
        if (part.role == Part::Role::regions)
            for (ParsedPuzzle& puzzle : puzzles) read_regions(part.value.text, puzzle);
        if (part.role == Part::Role::other && gives_regions(part)) apply_rules(part.value, puzzles);
    }
    for (const Part& part : parts)
        if (part.role == Part::Role::other && !gives_regions(part))
            apply_rules(part.value, puzzles);
    if (record.is_partial) carry_rules_over(record, parts, puzzles);
    if (puzzles.empty() && promises_puzzle(record)) puzzles.push_back(missing_puzzle(record));
    return puzzles;
}

// It takes the grids whose keys rank highest, and all the collections.
Puzzles PuzzleSearch::choose_puzzles(std::span<Part> parts) {
    using enum Part::Role;
    Rank best = Rank::solution;
    for (const Part& part : parts)
        if (part.role == grid) best = std::max(best, part.rank);
    Puzzles puzzles;
    for (Part& part : parts) {
        if (part.role != grid && part.role != collection) continue;
        if (part.rank >= best || (part.role == collection && is_sound(part.puzzles[0])))
            move_to_end(part.puzzles, puzzles);
        else if (!context_.expected.solutions)
            note_once(part.value,
                      in_quotes(part.value.key_as_written) +
                          " is skipped, since another member of its object is the puzzle");
    }
    return puzzles;
}

// The rules of earlier slices hold for this one. Those of this one come too late for the earlier.
void PuzzleSearch::carry_rules_over(const Value& record, std::span<const Part> parts,
                                    Puzzles& puzzles) {
    constexpr std::size_t most_rules = 100;
    Earlier& earlier = earlier_[record.number];
    for (const Value& rule : earlier.rules) apply_rules(rule, puzzles);
    const bool had_puzzles =
        std::exchange(earlier.has_puzzles, earlier.has_puzzles || !puzzles.empty());
    for (const Part& part : parts) {
        const Value* const rule = part.role == Part::Role::other ? rule_in(part.value) : nullptr;
        if (rule == nullptr) continue;
        if (earlier.rules.size() < most_rules) earlier.rules.push_back(part.value);
        if (had_puzzles)
            puzzles.push_back(error_at(
                *rule, concat("the rule ", in_quotes(rule->key_as_written),
                              " comes after puzzles that were answered without it; put it first")));
    }
}

// Rules may also lie deeper, as in "settings": {"antiKnight": true}.
void PuzzleSearch::apply_rules(const Value& member, std::span<ParsedPuzzle> puzzles) {
    const bool is_plain =
        member.is_atom() && !is_same_word(member.text, "true") && !is_about_rules(member.key);
    if (puzzles.empty() || is_plain) return;
    if (may_state_rule(member)) note_once(member, ignored_rule_note(member.key_as_written));
    if (states_rule(member))
        for (ParsedPuzzle& puzzle : puzzles) obey_rule(member, puzzle);
    else
        for (const Value& part : member.parts) apply_rules(part, puzzles);
}

// The same few keys come in record after record.
bool PuzzleSearch::is_about_rules(const std::string& key) {
    if (other_keys_.contains(key)) return false;
    if (is_rule_key(key)) return true;
    if (other_keys_.size() < most_keys) other_keys_.insert(key);
    return false;
}

void PuzzleSearch::note_once(const Value& member, const std::string& note) {
    if (noted_keys_.size() < most_keys && noted_keys_.insert(member.key).second)
        context_.note(member.line, note);
}

}  // namespace gavotte::sudoku
