// Clues as a person types them, which hold for the next grid:   cage 15 r1c1 r1c2
#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "layouts.hpp"
#include "read/cells.hpp"
#include "read/data/rule_keys.hpp"
#include "read/variants/variants.hpp"

namespace gavotte::sudoku {
namespace {

/// A rough reading of some text, which tells a clue from a title.
struct ClueWords {
    explicit ClueWords(std::string_view text) {
        for (const std::string_view word : split_at(text, " \t,:=")) {
            if (to_cell(word.substr(0, word.find('-'))))
                ++cells;
            else if (to_number<int>(word))
                numbers.push_back(word);
            else if (cells == 0 && numbers.empty() && ++name_words <= 3)
                name += concat(name.empty() ? "" : " ", word);
            else
                ++others;
        }
        rule = find_rule(name);
        for (std::size_t at = 1; at + 1 < text.size(); ++at)
            has_place |= !is_letter(text[at - 1]) && is_among(text.substr(at, 1), "r c") &&
                         is_digit(text[at + 1]);
    }

    bool is_lower_case() const { return std::ranges::none_of(name, is_capital); }

    /// "Windoku", "Arrow 12" and "Naked single r1c2" could be titles. So a doubtful line is a clue
    /// only if it is in lower case, or if there are others.
    bool is_clue(bool is_among_clues) const {
        if (cells > 0 && (rule != nullptr || is_among_clues)) return true;
        if (!is_among_clues && !is_lower_case()) return cells > 1 && others == 0;
        if (has_place && find_rule(name.substr(0, name.find(' '))) != nullptr) return true;
        if (others > 0) return false;
        if (cells > 0) return cells > 1 && !name.empty();
        if (is_among(name, "empty no-boxes"))
            return is_among_clues || name != "empty" || !numbers.empty();
        if (rule != nullptr)
            return is_among_clues || rule->cells.least == 0 ||
                   (rule->numbers.most > 0 && !numbers.empty());
        return name.find('-') != std::string::npos && name.size() > 6 &&
               !suggestion(name, rule_names()).empty();
    }

    std::string name;
    const NamedRule* rule = nullptr;
    Fields numbers;
    bool has_place = false;  // such as "r1", which may be a cell with a slip in it
    int name_words = 0, cells = 0, others = 0;
};

/// The clues of a line have semicolons between them, and a comment may follow.
Fields statements_in(std::string_view line) {
    return split_at(line.substr(0, line.find('#')), ";");
}

bool starts_with_clue(std::string_view line, bool is_among_clues) {
    constexpr std::size_t enough = 200;
    // Rows of digits and bracketed data are ruled out at once, which keeps big files quick.
    if (line.substr(0, 1).find_first_of("\"'{[(") == 0 || std::ranges::none_of(line, is_letter))
        return false;
    const Fields statements =
        statements_in(line.substr(0, line.size() > enough ? line.rfind(' ', enough) : enough));
    return !statements.empty() && ClueWords(statements[0]).is_clue(is_among_clues);
}

class TypedClues : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (text.empty() || starts_with_cells(text) || !is_for_us(text, context)) return Match::no;
        const std::string line(text);
        const std::size_t number = parsed.line;
        context.lines.skip();
        AwaitedGrid& awaited = context.await_grid(number);
        const Fields statements = statements_in(line);
        for (const std::string_view& statement : statements) {
            if (trim(statement).empty()) continue;
            const bool may_be_grid = &statement == &statements.back();
            try {
                if (obey(trim(statement), may_be_grid, context, parsed)) return Match::puzzle;
            } catch (const std::invalid_argument& error) {
                awaited.fail(number, error.what());
            }
            awaited.clue_lines.resize(awaited.rules.clues.size(), number);
        }
        return Match::skipped;
    }

private:
    static bool is_for_us(std::string_view text, const ReadContext& context) {
        if (starts_with_clue(text, context.awaited.has_value())) return true;
        constexpr std::size_t longest_name = 40;
        if (!is_letter(text[0]) || text.size() > longest_name) return false;
        const ClueWords words(text);
        const bool is_known =
            words.rule != nullptr && words.rule->cells.least == 0 && words.others == 0;
        const bool may_be_rule = words.is_lower_case() && names_rule(as_key(text)) &&
                                 text.find_first_of(":=") == std::string_view::npos;
        if (!is_known && !may_be_rule) return false;
        const std::optional<Line> next = context.lines.peek(1);
        if (next && starts_with_clue(next->text, false)) return true;
        context.note(context.lines.peek()->number,
                     concat(in_quotes(text), " is taken for a title; if it is a rule, write ",
                            is_known ? in_quotes(words.rule->name)
                                     : "that as the manual does, on a line of its own"));
        return false;
    }

    /// Returns whether the statement is the grid, which `parsed` then holds.
    static bool obey(std::string_view statement, bool may_be_grid, ReadContext& context,
                     ParsedPuzzle& parsed) {
        const ClueWords words(statement);
        Rules& rules = context.awaited->rules;
        if (may_be_grid && is_same_word(words.name, "empty") && words.numbers.size() <= 1) {
            const int side = words.numbers.empty() ? 0 : number_in(words.numbers[0], "the side");
            read_empty_grid(side, context, parsed);
        } else if (may_be_grid && statement.size() >= smallest_grid &&
                   words_of(statement).size() == 1 && !words.is_clue(true)) {
            std::vector<ParsedPuzzle> found =
                read_embedded(statement, parsed.line, context.expected);
            if (found.size() == 1)
                parsed = std::move(found[0]);
            else
                parsed.error = why_no_puzzle(statement);
        } else {
            if (is_same_word(statement, "no-boxes"))
                rules.box_height = 1;
            else
                add_clue(rules, Clue(statement));
            return false;
        }
        return true;
    }
};

}  // namespace

bool looks_like_variant(std::string_view text) {
    if (starts_with_cells(text)) return false;
    const std::string_view line = trim(text).substr(0, trim(text).find('\n'));
    return is_variant_string(line) ||
           (line.find_first_of(" ;") != std::string_view::npos && starts_with_clue(line, false));
}

std::unique_ptr<Layout> typed_clues_layout() { return std::make_unique<TypedClues>(); }

}  // namespace gavotte::sudoku
