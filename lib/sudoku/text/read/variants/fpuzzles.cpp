// The JSON of f-puzzles: a size, a grid of objects, and a member for each rule.
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include <set>

#include "read/cells.hpp"
#include "read/data/rule_keys.hpp"
#include "variants.hpp"

namespace gavotte::sudoku {
namespace {

/// The member of this name, or an empty value.
const Value& field(const Value& record, std::string_view key) {
    static const Value nothing;
    const auto found = std::ranges::find(record.parts, key, &Value::key_as_written);
    return found == record.parts.end() ? nothing : *found;
}

bool is_null(const Value& value) {
    return value.is_atom() && !value.is_quoted && value.text == "null";
}

/// The clue's value, or no number if that is blank.
std::vector<int> value_of(const Value& clue) {
    const Value& value = field(clue, "value");
    if (value.is_atom() && (trim(value.text).empty() || is_null(value))) return {};
    return {number_in(value.text, "a value")};
}

Clue::Cell cell_of(const Value& name) {
    if (const std::optional<Clue::Cell> cell = to_cell(name.text)) return *cell;
    refuse(in_quotes(name.text), " is not a cell such as R1C2");
}

std::vector<Clue::Cell> cells_of(const Value& list) {
    std::vector<Clue::Cell> cells;
    for (const Value& name : list.parts) cells.push_back(cell_of(name));
    return cells;
}

// ---- Each of these reads one clue of a rule

using ReadClue = void (*)(std::string_view rule, const Value& clue, Variant& puzzle);

void on_cell(std::string_view rule, const Value& clue, Variant& puzzle) {
    puzzle.add(rule, {}, {cell_of(field(clue, "cell"))});
}

void on_cells(std::string_view rule, const Value& clue, Variant& puzzle) {
    puzzle.add(rule, rule == "distinct" ? std::vector<int>() : value_of(clue),
               cells_of(field(clue, "cells")));
}

// A line of one cell is a slip of the pen, and says nothing.
void on_lines(std::string_view rule, const Value& clue, Variant& puzzle) {
    if (field(clue, "lines").is_atom()) refuse("it has no 'lines'");
    for (const Value& line : field(clue, "lines").parts) {
        std::vector<Clue::Cell> cells = cells_of(line);
        if (rule == "renban" && cells.size() > 1 && cells.front() == cells.back()) cells.pop_back();
        if (cells.size() > 1)
            puzzle.add(rule, rule == "whisper" ? value_of(clue) : std::vector<int>(),
                       std::move(cells));
    }
}

void from_outside(std::string_view rule, const Value& clue, Variant& puzzle) {
    if (!value_of(clue).empty())
        puzzle.add(rule, value_of(clue), puzzle.line_from(cell_of(field(clue, "cell"))));
}

void little_killer_sum(std::string_view rule, const Value& clue, Variant& puzzle) {
    const std::string& way = field(clue, "direction").text;
    if (!is_among(way, "UL UR DL DR")) refuse(in_quotes(way), " is not a direction such as DR");
    if (value_of(clue).empty() || value_of(clue)[0] == 0) return;
    const Clue::Cell step{to_upper(way[0]) == 'U' ? -1 : 1, to_upper(way[1]) == 'L' ? -1 : 1};
    puzzle.add(rule, value_of(clue), puzzle.line_from(cell_of(field(clue, "cell")), step));
}

// Each line starts in the circle.
void arrow_lines(std::string_view rule, const Value& clue, Variant& puzzle) {
    const std::vector<Clue::Cell> circle = cells_of(field(clue, "cells"));
    if (circle.empty()) refuse("it has no circle");
    for (const Value& line : field(clue, "lines").parts) {
        if (line.parts.size() < 2) continue;
        std::vector<Clue::Cell> cells = cells_of(line);
        cells.erase(cells.begin());
        cells.insert(cells.begin(), circle.begin(), circle.end());
        if (circle.size() == 1)
            puzzle.add(rule, {}, std::move(cells));
        else
            puzzle.add("pill-arrow", {static_cast<int>(circle.size())}, std::move(cells));
    }
}

void x_or_v(std::string_view /*rule*/, const Value& clue, Variant& puzzle) {
    const Value& letter = field(clue, "value");
    if (trim(letter.text).empty() || is_null(letter)) return;
    if (!is_among(letter.text, "x v"))
        refuse("a value must be X or V, not ", in_quotes(letter.text));
    puzzle.add(letter.text, {}, cells_of(field(clue, "cells")));
}

void quadruple(std::string_view rule, const Value& clue, Variant& puzzle) {
    std::vector<int> digits;
    for (const Value& digit : field(clue, "values").parts)
        digits.push_back(number_in(digit.text, "a value"));
    if (!digits.empty()) puzzle.add(rule, digits, cells_of(field(clue, "cells")));
}

void clone_cells(std::string_view rule, const Value& clue, Variant& puzzle) {
    std::vector<Clue::Cell> cells = cells_of(field(clue, "cells"));
    const std::vector<Clue::Cell> copies = cells_of(field(clue, "cloneCells"));
    if (copies.size() != cells.size())
        refuse(wrong_count("the clone", copies.size(), "cell", cells.size()));
    cells.insert(cells.end(), copies.begin(), copies.end());
    puzzle.add(rule, {}, std::move(cells));
}

struct ClueList {
    std::string_view key, rule;
    ReadClue read;
};

constexpr auto clue_lists = std::to_array<ClueList>({
    {"odd", "odd", on_cell},
    {"even", "even", on_cell},
    {"minimum", "minimum", on_cell},
    {"maximum", "maximum", on_cell},
    {"extraregion", "distinct", on_cells},
    {"killercage", "cage", on_cells},
    {"difference", "white-dot", on_cells},
    {"ratio", "black-dot", on_cells},
    {"thermometer", "thermo", on_lines},
    {"doublearrow", "double-arrow", on_lines},
    {"whispers", "whisper", on_lines},
    {"renban", "renban", on_lines},
    {"palindrome", "palindrome", on_lines},
    {"betweenline", "between", on_lines},
    {"regionsumline", "region-sum", on_lines},
    {"zipperline", "zipper", on_lines},
    {"entropicline", "entropic", on_lines},
    {"modularline", "modular", on_lines},
    {"sandwichsum", "sandwich", from_outside},
    {"xsum", "x-sum", from_outside},
    {"skyscraper", "skyscraper", from_outside},
    {"littlekillersum", "little-killer", little_killer_sum},
    {"arrow", "arrow", arrow_lines},
    {"xv", "", x_or_v},
    {"quadruple", "quad", quadruple},
    {"clone", "clone", clone_cells},
});

struct Switch {
    std::string_view key, rule;
};

constexpr auto switches = std::to_array<Switch>({{"antiknight", "anti-knight"},
                                                 {"antiking", "anti-king"},
                                                 {"disjointgroups", "disjoint"},
                                                 {"nonconsecutive", "strict-white"}});

constexpr std::string_view drawings = "line rectangle circle text cage";
constexpr std::string_view no_rules =
    "size grid title author ruleset solution highlightConflicts disabledlogic "
    "truecandidatesoptions fogofwar foglight";
constexpr std::string_view cell_members =
    "value given region givenPencilMarks centerPencilMarks cornerPencilMarks c cArray highlight "
    "parity";

// ---- The whole puzzle

int digit_in(const Value& value, Clue::Cell cell, int side) {
    const int digit = number_in(value.text, cell_name(cell));
    if (digit < 1 || digit > side)
        refuse(cell_name(cell), " is ", digit, ", not a digit from 1 to ", side);
    return digit;
}

void read_grid(const Value& rows, Variant& puzzle) {
    const int side = puzzle.grid.side();
    if (std::ssize(rows.parts) != side)
        refuse(wrong_count("the grid", rows.parts.size(), "row", side));
    const std::vector<int> boxes = Board(side, {}).boxes;
    const bool has_boxes = box_height(side, {}) > 1;
    std::vector<int> labels;
    for (int row = 0; row < side; ++row) {
        const std::vector<Value>& cells = rows.parts[row].parts;
        if (std::ssize(cells) != side)
            refuse(wrong_count(concat("row ", row + 1), cells.size(), "cell", side));
        for (int column = 0; const Value& cell : cells) {
            const Clue::Cell place{row, column++};
            if (is_on(field(cell, "given")) && is_on(field(cell, "value")))
                puzzle.allow(place, only(digit_in(field(cell, "value"), place, side)));
            DigitSet marks = 0;
            for (const Value& mark : field(cell, "givenPencilMarks").parts)
                marks |= only(digit_in(mark, place, side));
            if (marks != 0) puzzle.allow(place, marks);
            const Value& region = field(cell, "region");
            labels.push_back(region.key.empty() ? boxes[labels.size()]
                             : is_null(region)  ? Variant::no_region
                                                : number_in(region.text, "a region"));
        }
    }
    if (labels != boxes || !has_boxes) puzzle.add_regions(labels, false);
}

void read_negatives(const Value& negatives, const Value& whole, Variant& puzzle) {
    for (const Value& name : negatives.parts) {
        if (name.text == "xv")
            puzzle.add("strict-xv");
        else if (name.text != "ratio")
            refuse_rule("negative " + name.text);
    }
    if (std::ranges::count(negatives.parts, "ratio", &Value::text) == 0) return;
    std::set<int> ratios;
    for (const Value& dot : field(whole, "ratio").parts)
        ratios.insert(value_of(dot).empty() ? 2 : value_of(dot)[0]);
    for (const int ratio : ratios.empty() ? std::set{2} : ratios)
        puzzle.add("strict-black", {ratio});
}

void read_clues(const Value& list, const ClueList& kind, Variant& puzzle) {
    if (list.is_atom() || list.is_record) refuse(in_quotes(kind.key), " must be an array of clues");
    for (int number = 1; const Value& clue : list.parts) {
        try {
            kind.read(kind.rule, clue, puzzle);
        } catch (const std::invalid_argument& error) {
            refuse("in clue ", number, " of ", in_quotes(kind.key), ", ", error.what());
        }
        ++number;
    }
}

/// A word or a number under an unknown key is only a remark.
bool may_be_rule(const Value& part) {
    return is_on(part) && !is_among(part.key_as_written, no_rules) &&
           (!part.is_atom() || part.text == "true" || states_rule(part));
}

bool is_clue_list(const Value& list) {
    const auto names_cells = [](const Value& part) {
        const Value* first = &part;
        while (!first->parts.empty()) first = first->parts.data();
        return is_among(part.key, "cell cells lines") && to_cell(first->text).has_value();
    };
    return !list.is_record && !list.parts.empty() &&
           std::ranges::any_of(list.parts[0].parts, names_cells);
}

/// Whether it has a shape that is not just the picture of a rule.
bool has_own_drawing(const Value& shapes) {
    return std::ranges::any_of(shapes.parts, [](const Value& shape) {
        return !is_on(field(shape, "fromConstraint")) && !is_on(field(shape, "isNewConstraint"));
    });
}

}  // namespace

bool has_size_and_grid(const Value& value) {
    if (!value.is_record || value.is_partial || field(value, "size").key.empty()) return false;
    const std::vector<Value>& rows = field(value, "grid").parts;
    return !rows.empty() && !rows[0].parts.empty() && rows[0].parts[0].bracket == '{';
}

// Other programs write a size and a grid of objects too. Without clues that only f-puzzles would
// write, it must have nothing that f-puzzles would not.
bool is_fpuzzle(const Value& value) {
    if (!has_size_and_grid(value)) return false;
    if (std::ranges::any_of(value.parts, is_clue_list)) return true;
    if (!to_number<int>(field(value, "size").text)) return false;
    bool has_values = false, has_marks = false;
    for (const Value& row : field(value, "grid").parts) {
        for (const Value& cell : row.parts) {
            for (const Value& part : cell.parts)
                if (!is_among(part.key, cell_members)) return false;
            has_values |= is_on(field(cell, "value"));
            has_marks |= !field(cell, "given").key.empty();
        }
    }
    const auto is_known = [](const Value& part) {
        const std::string& key = part.key_as_written;
        return !may_be_rule(part) || is_among(key, drawings) ||
               is_among(key, "diagonal+ diagonal- negative") ||
               std::ranges::count(switches, key, &Switch::key) > 0;
    };
    return (has_marks || !has_values) && std::ranges::all_of(value.parts, is_known);
}

Variant read_fpuzzle(const Value& value) {
    Variant puzzle{grid_of_side(number_in(field(value, "size").text, "the size"))};
    read_grid(field(value, "grid"), puzzle);
    std::vector<std::string> drawn;
    for (const Value& part : value.parts) {
        const std::string& key = part.key_as_written;
        if (!may_be_rule(part)) continue;
        const auto list = std::ranges::find(clue_lists, key, &ClueList::key);
        const auto flag = std::ranges::find(switches, key, &Switch::key);
        if (list != clue_lists.end())
            read_clues(part, *list, puzzle);
        else if (flag != switches.end())
            puzzle.add(flag->rule);
        else if (key == "diagonal+" || key == "diagonal-")
            puzzle.add_diagonal(key.back() == '+');
        else if (key == "negative")
            read_negatives(part, value, puzzle);
        else if (!is_among(key, drawings))
            refuse_rule(key);
        else if (has_own_drawing(part))
            drawn.push_back(in_quotes(key));
    }
    if (!drawn.empty())
        puzzle.notes.push_back(
            concat("the puzzle has drawings (", listed(drawn, " and "),
                   ") that may stand for a rule which only its text explains; they are ignored"));
    return puzzle;
}

}  // namespace gavotte::sudoku
