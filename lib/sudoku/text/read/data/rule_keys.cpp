#include "rule_keys.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "read/regions.hpp"

namespace gavotte::sudoku {
namespace {

struct FlagNames {
    bool Rules::*flag;
    std::string_view names;
};

constexpr auto flag_names = std::to_array<FlagNames>({
    {&Rules::anti_knight, "antiknight knight knights knightsmove knightmove"},
    {&Rules::anti_king, "antiking king kings kingsmove kingmove"},
    {&Rules::diagonal, "diagonal diagonals maindiagonals sudokux xsudoku"},
    {&Rules::windoku, "windoku hyper hypersudoku"},
});

constexpr std::string_view region_keys = "regions region regionmap jigsaw irregular";
constexpr std::string_view height_keys = "boxheight boxrows blockheight blockrows";
constexpr std::string_view width_keys = "boxwidth boxcols boxcolumns blockwidth";
constexpr std::string_view list_keys = "rules rule constraints variant variants";
constexpr std::string_view kind_keys = "type kind mode sudokutype gametype puzzletype tags flags";
/// A key that holds one of these names a rule.
constexpr auto rule_words = std::to_array<std::string_view>(
    {"KNIGHT",    "DIAGONAL", "WINDOKU",     "KILLER",      "CAGE",      "THERMO", "ARROW",
     "KROPKI",    "WHISPER",  "RENBAN",      "PALINDROME",  "SANDWICH",  "CONSEC", "DISJOINT",
     "MAGIC",     "INEQUAL",  "GREATERTHAN", "SKYSCRAPER",  "QUADRUPLE", "REGION", "JIGSAW",
     "IRREGULAR", "SAMURAI",  "CONSTRAINT",  "BETWEENLINE", "ORTHADJ"});

/// "ISDIAGONAL" and "DIAGONALRULE" as "DIAGONAL".
std::string_view bare(std::string_view key) {
    for (const std::string_view start : {"IS", "HAS", "USE"})
        if (key.starts_with(start) && key.size() > start.size()) key.remove_prefix(start.size());
    for (const std::string_view end : {"RULE", "CONSTRAINT", "PUZZLES"})
        if (key.ends_with(end) && key.size() > end.size()) key.remove_suffix(end.size());
    return key;
}

const FlagNames* flag_named(std::string_view key) {
    const auto found = std::ranges::find_if(
        flag_names, [&](const FlagNames& row) { return is_among(bare(key), row.names); });
    return found == flag_names.end() ? nullptr : &*found;
}

bool is_yes(const Value& value) { return is_among(value.text, "true 1 yes on"); }

bool lists_rules(const Value& member) {
    return is_among(member.key, list_keys) ||
           (is_among(member.key, kind_keys) && !member.is_record &&
            std::ranges::all_of(member.parts, &Value::is_atom));
}

/// What a member such as "variant": "diagonal" lists, but for the classic rules. Prose is one name.
std::vector<std::string_view> names_in(const Value& member) {
    std::vector<std::string_view> names = split_at(member.text, ",+");
    for (const Value& part : member.parts)
        if (member.is_record ? is_on(part) : part.is_atom())
            names.emplace_back(member.is_record ? part.key_as_written : part.text);
    std::erase_if(names, [](std::string_view name) {
        return is_among(as_key(name),
                        "classic standard normal regular basic plain sudoku classicsudoku 9x9") ||
               is_among(as_key(name), "row rows column columns box boxes");
    });
    return names;
}

bool is_rule_name(std::string_view name) {
    return words_of(name).size() <= 3 && names_rule(as_key(name));
}

/// Such as "constraints": [{"cells": ...}].
bool lists_clues(const Value& member) {
    return !member.is_record && !std::ranges::all_of(member.parts, &Value::is_atom);
}

void gather_atoms(const Value& value, Fields& atoms) {
    if (value.is_atom()) atoms.push_back(value.text);
    for (const Value& part : value.parts) gather_atoms(part, atoms);
}

/// Returns false if the value is not a label for each cell.
bool obey_regions(const Value& member, ParsedPuzzle& parsed) {
    Fields labels;
    gather_atoms(member, labels);
    if (labels.size() != parsed.grid.cells().size()) {
        for (const std::string_view text : std::exchange(labels, {}))
            for (const std::string_view mark : marks_of(text))
                if (is_alphanumeric(mark[0])) labels.push_back(mark);
    }
    if (labels.size() != parsed.grid.cells().size()) return false;
    read_regions(labels, parsed);
    return true;
}

void fail_for_rule(std::string_view name, const Value& member, ParsedPuzzle& parsed) {
    fail(parsed, member.line, lacking_rule(name));
}

}  // namespace

bool is_on(const Value& value) {
    if (!value.is_atom()) return std::ranges::any_of(value.parts, is_on);
    return !value.text.empty() && !is_among(value.text, "false null none nil 0 no off");
}

bool names_rule(std::string_view key) {
    const auto is_in_key = [&](std::string_view word) {
        return key.find(word) != std::string_view::npos;
    };
    return flag_named(key) != nullptr || key.starts_with("ANTI") ||
           is_among(key, "xv odd even oddeven oddcells evencells clone clones dots") ||
           std::ranges::any_of(rule_words, is_in_key);
}

bool is_rule_key(std::string_view key) {
    return names_rule(key) ||
           std::ranges::any_of(std::array{list_keys, kind_keys, height_keys, width_keys},
                               [&](std::string_view keys) { return is_among(key, keys); });
}

std::string lacking_rule(std::string_view name) {
    return concat("the puzzle has the rule ", in_quotes(name), ", which gavotte cannot obey");
}

std::string ignored_rule_note(std::string_view name) {
    return in_quotes(name) + " is ignored; if it states a rule, give that with --variant";
}

// A word or a number under such a key, as in "region": "EU", is more likely something else.
bool states_rule(const Value& member) {
    constexpr std::size_t shortest_clue = 16;
    if (member.key.empty() || !is_on(member)) return false;
    if (lists_rules(member))
        return lists_clues(member) || std::ranges::any_of(names_in(member), is_rule_name);
    if (is_among(member.key, height_keys) || is_among(member.key, width_keys))
        return to_number<std::uint8_t>(member.text) > 0;
    const bool is_clue = !member.is_atom() || is_yes(member) || member.text.size() >= shortest_clue;
    return is_clue ? names_rule(member.key) : flag_named(member.key) != nullptr;
}

void obey_rule(const Value& member, ParsedPuzzle& parsed) {
    const auto has_regions = [&] { return parsed.extras && !parsed.extras->rules.regions.empty(); };
    if (lists_rules(member)) {
        if (lists_clues(member)) fail_for_rule(member.key_as_written, member, parsed);
        for (const std::string_view name : names_in(member)) {
            if (const FlagNames* const known = flag_named(as_key(name)))
                parsed.edit_extras().rules.*known->flag = true;
            else if (is_rule_name(name) && !(is_among(as_key(name), region_keys) && has_regions()))
                fail_for_rule(name, member, parsed);
        }
    } else if (const FlagNames* const known = flag_named(member.key);
               known != nullptr && is_yes(member)) {
        parsed.edit_extras().rules.*known->flag = true;
    } else if (is_among(member.key, height_keys)) {
        parsed.edit_extras().rules.box_height = *to_number<int>(member.text);
    } else if (is_among(member.key, width_keys)) {
        parsed.edit_extras().rules.box_height = parsed.grid.side() / *to_number<int>(member.text);
    } else if (!is_among(member.key, region_keys) ||
               (!obey_regions(member, parsed) && !has_regions())) {
        fail_for_rule(member.key_as_written, member, parsed);
    }
}

bool may_state_rule(const Value& member) {
    if (member.key.empty() || !is_on(member)) return false;
    if (is_among(member.key, list_keys))
        return !std::ranges::all_of(names_in(member), is_rule_name);
    const bool is_unknown_flag =
        is_same_word(member.text, "true") &&
        !is_among(bare(member.key), "ok success response valid public active") &&
        !is_among(bare(member.key), "unique solved solvable complete completed minimal symmetric");
    return (is_unknown_flag || names_rule(member.key)) && !states_rule(member);
}

}  // namespace gavotte::sudoku
