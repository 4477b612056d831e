// Finds a rule by its name. Four rules can be stated both by a clue and by a flag of Rules.
#include <sudoku/named_rules.hpp>
#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

namespace gavotte::sudoku {
namespace {

/// The start of a name in capitals, without its hyphens and the like.
std::string letters_of_name(std::string_view name) {
    std::string letters;
    for (const char mark : name.substr(0, 40))
        if (mark != '-' && mark != '_' && mark != ' ') letters += to_upper(mark);
    return letters;
}

/// Setters know some rules by names that are spelt quite unlike ours.
std::string_view our_name_for(std::string_view name) {
    constexpr auto starts = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"THERMO", "thermo"},
         {"KILLER", "cage"},
         {"GERMAN", "whisper"},
         {"DUTCH", "whisper"},
         {"KROPKI", "white-dot"},
         {"NONCONSECUTIVE", "anti-consecutive"},
         {"JIGSAW", "region"}});
    for (const auto& [start, ours] : starts)
        if (letters_of_name(name).starts_with(start)) return ours;
    return "";
}

}  // namespace

std::vector<std::string_view> rule_names() {
    std::vector<std::string_view> names;
    for (const NamedRule& rule : named_rules()) names.push_back(rule.name);
    return names;
}

std::vector<std::string_view> flagged_rule_names(const Rules& rules) {
    std::vector<std::string_view> names;
    for (const NamedRule& rule : named_rules())
        if (rule.flag != nullptr && rules.*rule.flag) names.push_back(rule.name);
    return names;
}

const NamedRule* find_rule(std::string_view name) {
    const std::span<const NamedRule> rules = named_rules();
    auto found = std::ranges::find(rules, name, &NamedRule::name);
    if (found == rules.end())
        found = std::ranges::find(rules, letters_of_name(name), [&](const NamedRule& rule) {
            return letters_of_name(rule.name);
        });
    return found == rules.end() ? nullptr : &*found;
}

const NamedRule& rule_named(std::string_view name) {
    if (const NamedRule* const rule = find_rule(name)) return *rule;
    const std::string_view ours = our_name_for(name);
    refuse("gavotte has no rule ", in_quotes(name),
           ours.empty() ? suggestion(name, rule_names())
                        : concat("; did you mean ", in_quotes(ours), '?'));
}

void add_clue(Rules& rules, const Clue& clue) {
    if (bool Rules::*const flag = flag_of(clue)) {
        rules.*flag = true;
        return;
    }
    if (rules.clues.size() == most_clues)
        refuse("the puzzle passes the limit of ", most_clues, " clues");
    rules.clues.push_back(clue);
}

// A rule of the user's own always has cells.
bool Rules::*flag_of(const Clue& clue) {
    return clue.cells().empty() ? find_rule(clue.rule())->flag : nullptr;
}

}  // namespace gavotte::sudoku
