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

constexpr std::string_view region_keys = "regions region regionmap jigsaw irregular",
                           height_keys = "boxheight boxrows blockheight blockrows",
                           width_keys = "boxwidth boxcols boxcolumns blockwidth",
                           list_keys = "rules rule constraints variant variants";
/// A key that holds one of these names a rule.
constexpr std::string_view rule_words =
    "ANTI KNIGHT DIAGONAL WINDOKU KILLER CAGE THERMO ARROW KROPKI WHISPER RENBAN PALINDROME "
    "SANDWICH "
    "CONSEC DISJOINT MAGIC INEQUAL GREATERTHAN SKYSCRAPER QUADRUPLE REGION JIGSAW IRREGULAR "
    "SAMURAI "
    "CONSTRAINT BETWEENLINE ORTHADJ";

/// "ISDIAGONAL" and "DIAGONALRULE" as "DIAGONAL".
std::string_view bare(std::string_view key) {
    for (const std::string_view start : {"IS", "HAS", "USE"})
        if (key.starts_with(start) && key.size() > start.size()) key.remove_prefix(start.size());
    for (const std::string_view end : {"RULE", "CONSTRAINT"})
        if (key.ends_with(end) && key.size() > end.size()) key.remove_suffix(end.size());
    return key;
}

const FlagNames* flag_named(std::string_view key) {
    const auto* const found = std::ranges::find_if(
        flag_names, [&](const FlagNames& row) { return is_among(bare(key), row.names); });
    return found == flag_names.end() ? nullptr : found;
}

bool names_rule(std::string_view key) {
    if (flag_named(key) != nullptr || is_among(key, "xv odd even oddeven clone clones dots"))
        return true;
    for (std::string_view words = rule_words; !words.empty();) {
        const std::string_view word = pop_word(words);
        if (word == "ANTI" ? key.starts_with(word) : key.find(word) != std::string_view::npos)
            return true;
    }
    return false;
}

bool is_prose(const Value& value) { return words_of(value.text).size() > 3; }

/// The rules that a member lists by name, as "variant": "diagonal" does, but for the classic ones.
std::vector<std::string_view> names_in(const Value& member) {
    std::vector<std::string_view> names = split_at(member.text, ",+");
    for (const Value& part : member.parts)
        if (!part.is_atom() || member.is_record)
            names.push_back(!is_on(part)       ? ""
                            : member.is_record ? part.key_as_written
                                               : member.key_as_written);
        else
            names.push_back(part.text);
    const bool lists_only_rules = is_among(member.key, list_keys);
    std::erase_if(names, [&](std::string_view name) {
        const std::string key = as_key(name);
        return key.empty() || (!lists_only_rules && !names_rule(key)) ||
               is_among(key,
                        "classic standard normal regular basic plain sudoku classicsudoku row rows "
                        "column columns box boxes 9x9");
    });
    return names;
}

bool lists_rules(const Value& member) {
    return is_among(member.key, list_keys) ||
           (is_among(member.key, "type kind mode") && member.is_atom());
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

void refuse_rule(std::string_view name, const Value& member, ParsedPuzzle& parsed) {
    fail(parsed, member.line,
         concat("the puzzle has the rule ", in_quotes(name), ", which gavotte cannot obey"));
}

}  // namespace

bool is_on(const Value& value) {
    if (!value.is_atom()) return std::ranges::any_of(value.parts, is_on);
    return !value.text.empty() && !is_among(value.text, "false null none nil 0 no off");
}

bool states_rule(const Value& member) {
    if (member.key.empty() || !is_on(member)) return false;
    if (lists_rules(member)) return !is_prose(member) && !names_in(member).empty();
    return names_rule(member.key) || is_among(member.key, height_keys) ||
           is_among(member.key, width_keys);
}

void obey_rule(const Value& member, ParsedPuzzle& parsed) {
    const int number = to_number<std::uint8_t>(member.text).value_or(0);
    if (lists_rules(member)) {
        for (const std::string_view name : names_in(member)) {
            const bool has_map =
                is_among(as_key(name), region_keys) && !parsed.rules({}).regions.empty();
            if (const FlagNames* const known = flag_named(as_key(name)))
                parsed.edit_extras().rules.*known->flag = true;
            else if (!has_map)
                refuse_rule(name, member, parsed);
        }
    } else if (const FlagNames* const known = flag_named(member.key);
               known != nullptr && is_among(member.text, "true 1 yes on")) {
        parsed.edit_extras().rules.*known->flag = true;
    } else if (is_among(member.key, height_keys) && number > 0) {
        parsed.edit_extras().rules.box_height = number;
    } else if (is_among(member.key, width_keys) && number > 0) {
        parsed.edit_extras().rules.box_height = parsed.grid.side() / number;
    } else if (!is_among(member.key, region_keys) ||
               (!obey_regions(member, parsed) && parsed.rules({}).regions.empty())) {
        refuse_rule(member.key_as_written, member, parsed);
    }
}

bool may_state_rule(const Value& member) {
    if (is_among(member.key, list_keys)) return is_prose(member);
    constexpr std::string_view harmless =
        "ok success response valid unique solved solvable complete completed minimal symmetric "
        "public active";
    return !member.key.empty() && is_same_word(member.text, "true") &&
           !is_among(bare(member.key), harmless) && !states_rule(member);
}

}  // namespace gavotte::sudoku
