#include "puzzle_search.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "grids.hpp"
#include "read/regions.hpp"
#include "rule_keys.hpp"

namespace gavotte::sudoku {
namespace {

using Puzzles = PuzzleSearch::Puzzles;

/// What a key says of the grid under it. Of several grids in one record, the highest is taken.
enum class Rank { solution, unknown, grid, puzzle, wanted_solution };

Rank rank_of(std::string_view key, const Expected& expected) {
    const auto holds = [&](std::string_view word) {
        return key.find(word) != std::string_view::npos;
    };
    if (holds("SOLUTION") || holds("ANSWER") || (holds("SOLVED") && !holds("UNSOLVED")))
        return expected.solutions ? Rank::wanted_solution : Rank::solution;
    if (is_among(key, "sudoku board grid")) return Rank::grid;
    for (const std::string_view word : words_of(
             "PUZZLE QUIZ QUESTION GIVEN CLUES INITIAL ORIGINAL START UNSOLVED PROBLEM MISSION"))
        if (key.starts_with(word)) return Rank::puzzle;
    return Rank::unknown;
}

bool is_full(const Grid& grid) { return std::ranges::count(grid.cells(), 0) == 0; }

/// Whether `later` is `earlier` with more digits: its solution, or a player's progress.
bool continues(const ParsedPuzzle& later, const ParsedPuzzle& earlier) {
    const auto keeps = [](int given, int digit) { return given == 0 || given == digit; };
    return later.error.empty() && earlier.error.empty() && later.grid != earlier.grid &&
           std::ranges::equal(earlier.grid.cells(), later.grid.cells(), keeps);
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

bool promises_puzzle(const Value& record) {
    return std::ranges::any_of(record.parts, [](const Value& part) {
        return is_among(part.key, "puzzle quiz question solution") && !part.is_partial;
    });
}

void move_to_end(Puzzles from, Puzzles& to) { std::ranges::move(from, std::back_inserter(to)); }

/// A member of a record, with what it holds.
struct Member {
    const Value& value;
    Rank rank;
    Puzzles puzzles{};
    bool is_grid = false;  // and not a collection of them
};

/// Whether the grid is a solution of another in its record, or with `wants_solutions` the reverse.
bool is_twin(const Member& member, const std::vector<Member>& members, bool wants_solutions) {
    return std::ranges::any_of(members, [&](const Member& other) {
        if (!other.is_grid || other.rank == Rank::solution) return false;
        const ParsedPuzzle &own = member.puzzles[0], &its = other.puzzles[0];
        return wants_solutions ? is_full(its.grid) && continues(its, own)
                               : is_full(own.grid) && continues(own, its);
    });
}

}  // namespace

Puzzles PuzzleSearch::find(const Value& slice, const ReadContext& context, bool follows_puzzles) {
    context_ = &context;
    if (!follows_puzzles) return search(slice);
    if (!slice.is_record) return search_list(slice, true);
    Puzzles puzzles = search(slice);
    // The parts after the partial one have just been read.
    const auto partial = std::ranges::find_if(slice.parts, &Value::is_partial);
    for (auto late = partial; late != slice.parts.end(); ++late)
        if (late != partial && states_rule(*late))
            puzzles.push_back(error_at(
                *late, concat("the rule ", in_quotes(late->key_as_written),
                              " comes after puzzles that were answered without it; put it first")));
    return puzzles;
}

Puzzles PuzzleSearch::search(const Value& value) {
    if (std::optional<ParsedPuzzle> grid = grid_in(value, context_->expected))
        return {std::move(*grid)};
    if (value.is_atom()) return {};
    const auto is_numbered = [](const Value& part) {
        return std::ranges::all_of(part.key, is_digit);
    };
    // A short list may be a record too, such as [id, puzzle, solution].
    const bool is_list = std::ranges::all_of(value.parts, is_numbered);
    if (is_list && (value.is_partial || value.parts.size() > 4)) return search_list(value, false);
    Puzzles puzzles = search_record(value);
    const auto is_like_first = [&](const Value& part) {
        return part.bracket == value.parts[0].bracket && part.is_quoted == value.parts[0].is_quoted;
    };
    if (is_list && puzzles.size() < value.parts.size() &&
        std::ranges::all_of(value.parts, is_like_first) &&
        (puzzles.size() > 1 || (!puzzles.empty() && value.parts[0].is_record)))
        return search_list(value, true);
    if (puzzles.empty() && promises_puzzle(value)) puzzles.push_back(missing_puzzle(value));
    return puzzles;
}

// In a list of puzzles, each part has an answer.
Puzzles PuzzleSearch::search_list(const Value& list, bool needs_answers) {
    Puzzles puzzles;
    std::size_t missing = 0;
    for (const Value& part : list.parts) {
        Puzzles found = search(part);
        if (found.empty() && !part.is_partial) {
            found.push_back(missing_puzzle(part));
            ++missing;
        }
        move_to_end(std::move(found), puzzles);
    }
    return missing < puzzles.size() || needs_answers ? puzzles : Puzzles();
}

Puzzles PuzzleSearch::search_record(const Value& record) {
    const Expected& expected = context_->expected;
    std::vector<Member> members;
    std::vector<const Value*> rules, maps;
    Rank best = Rank::unknown;
    for (const Value& part : record.parts) {
        Member member{part, rank_of(part.key, expected)};
        const bool is_map = part.is_quoted && looks_like_regions(part.text) && !states_rule(part);
        if (is_map) maps.push_back(&part);
        if (is_map || member.rank == Rank::solution) continue;
        std::optional<ParsedPuzzle> grid = grid_in(part, expected);
        member.is_grid = grid.has_value();
        if (grid) member.puzzles.push_back(std::move(*grid));
        if (!grid && !part.is_atom()) member.puzzles = search(part);

        // Under a rule's name there may be puzzles of that kind, as in {"diagonal": [...]}.
        const auto is_sound = [](const ParsedPuzzle& puzzle) { return puzzle.error.empty(); };
        if (states_rule(part) && !member.is_grid && std::ranges::any_of(member.puzzles, is_sound)) {
            const Value flag{.line = part.line,
                             .key = part.key,
                             .key_as_written = part.key_as_written,
                             .text = "true"};
            apply_rules(flag, member.puzzles);
        } else if (states_rule(part) || member.puzzles.empty()) {
            rules.push_back(&part);
            continue;
        }
        if (member.is_grid) best = std::max(best, member.rank);
        members.push_back(std::move(member));
    }

    Puzzles puzzles;
    for (const Member& member : members) {
        const bool is_outranked =
            member.rank < best && (member.is_grid || !member.puzzles[0].error.empty());
        if (member.is_grid && member.rank <= Rank::grid &&
            is_twin(member, members, expected.solutions))
            continue;
        if (!is_outranked)
            move_to_end(member.puzzles, puzzles);
        else if (!expected.solutions)
            note_once(member.value, "is skipped, since another member of its object is the puzzle");
    }
    for (ParsedPuzzle& puzzle : puzzles)
        for (const Value* const map : maps) read_regions(map->text, puzzle);
    // Regions come first, since "variant": "jigsaw" needs them.
    std::ranges::stable_partition(
        rules, [](const Value* rule) { return rule->key.starts_with("REGION"); });
    for (const Value* const rule : rules) apply_rules(*rule, puzzles);
    return puzzles;
}

// Rules may also lie deeper, as in "settings": {"antiKnight": true}.
void PuzzleSearch::apply_rules(const Value& member, std::span<ParsedPuzzle> puzzles) {
    if (puzzles.empty()) return;
    if (may_state_rule(member))
        note_once(member, "is ignored; if it states a rule, give that with --variant");
    if (states_rule(member))
        for (ParsedPuzzle& puzzle : puzzles) obey_rule(member, puzzle);
    else if (member.is_record)
        for (const Value& part : member.parts) apply_rules(part, puzzles);
}

void PuzzleSearch::note_once(const Value& member, std::string_view what) {
    constexpr std::size_t most_keys = 100;
    if (noted_keys_.size() < most_keys && noted_keys_.insert(member.key).second)
        context_->note(member.line, concat(in_quotes(member.key_as_written), ' ', what));
}

}  // namespace gavotte::sudoku
