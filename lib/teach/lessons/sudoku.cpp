#include <sudoku/encoding.hpp>
#include <sudoku/named_rules.hpp>
#include <sudoku_text/picture.hpp>
#include <support/concat.hpp>
#include <support/json_writer.hpp>
#include <teach/lessons.hpp>

namespace gavotte::teach {
namespace {

using sudoku::Encoding;
using sudoku::Geometry;
using sudoku::ItemRole;
using sudoku::OptionRole;

/// Names the items and the options of a Sudoku's encoding.
struct Vocabulary {
    std::string cell(int number) const { return sudoku::cell_name(number, encoding->side); }
    std::string digit(int number) const { return sudoku::spelled(number, symbols); }
    std::string placement(int number, int place) const {
        return concat(digit(number), " in ", cell(place));
    }

    Wording::Need need(Item item) const {
        using enum ItemRole::Kind;
        const auto& [kind, who, place, number, letter, scope] = encoding->items[item.index];
        switch (kind) {
            case ItemRole::Kind::cell: return {this->cell(place), "digit"};
            case house_digit:
            case group_digit: return {who, "place", "for " + digit(number)};
            case cage_digit: return {who, "way", concat("to hold or lack ", digit(number))};
            case cage: return {who, "combination"};
            case choice:
                return {this->cell(place), "way", concat("to hold or lack ", digit(number))};
            case arrival: return {who, "way", concat("into or past state ", number)};
            case departure: return {who, "way", concat("out of or past state ", number)};
            default: return {who, "option", "for " + placement(number, place)};
        }
    }

    std::string option_text(Option option) const {
        const auto [kind, place, digits] = encoding->options[option.index];
        const int lowest = sudoku::lowest_digit(digits);
        if (kind == OptionRole::Kind::placement) return placement(lowest, place);
        if (kind == OptionRole::Kind::exclusion) return "no " + placement(lowest, place);
        const ItemRole& first = encoding->items[encoding->problem.entries(option)[0].item.index];
        if (kind == OptionRole::Kind::move)
            return concat(placement(lowest, place), " as read by ", first.constraint);
        if (kind == OptionRole::Kind::bypass)
            return concat("the way past state ", first.number, " of ", first.constraint);
        std::vector<std::string> names;
        for (sudoku::DigitSet left = digits; left != 0; left &= left - 1)
            names.push_back(digit(sudoku::lowest_digit(left)));
        return concat(listed(names, " and "), " in ", first.constraint);
    }

    std::string answer(Option option, Item item) const {
        const OptionRole& role = encoding->options[option.index];
        const ItemRole::Kind kind = encoding->items[item.index].kind;
        if (role.kind != OptionRole::Kind::placement || kind > ItemRole::Kind::group_digit)
            return option_text(option);
        return kind == ItemRole::Kind::cell ? digit(sudoku::lowest_digit(role.digits))
                                            : cell(role.cell);
    }

    std::shared_ptr<const Encoding> encoding;
    std::string symbols;
};

/// What the matrix calls the run of items that this one is in.
std::string run_name(const ItemRole& item) {
    switch (item.letter) {
        case 0:
            return item.kind == ItemRole::Kind::cell   ? "cell"
                   : item.kind == ItemRole::Kind::pair ? "pairs of cells"
                                                       : "lines and sums";
        case 'd': return "diagonal × digit";
        case 'n': return "knight's moves";
        case 'k': return "king's moves";
        case 'g': return "cages and groups";
        case 'l': return "rests of houses";
        default: return item.constraint.substr(0, item.constraint.find(' ')) + " × digit";
    }
}

std::string grid_picture(const Encoding& encoding, const sudoku::Rules& rules,
                         std::string_view symbols) {
    std::string picture;
    JsonWriter json(picture);
    const auto write_number = [&](int number) { json.value(number); };
    json.object([&] {
        write_grid_shape(json, encoding.side, rules, symbols);
        json.key("digits").array([&] {
            for (const OptionRole& role : encoding.options)
                if (role.kind == OptionRole::Kind::placement)
                    json.value(sudoku::lowest_digit(role.digits) - 1);
        });
        json.key("scopes").array(encoding.scopes, [&](const std::vector<int>& cells) {
            json.array(cells, write_number);
        });
        json.key("scopeOf").array(encoding.items,
                                  [&](const ItemRole& item) { json.value(item.scope); });
    });
    return picture;
}

}  // namespace

void write_grid_shape(JsonWriter& json, int side, const sudoku::Rules& rules,
                      std::string_view symbols) {
    const auto geometry = Geometry::of(side, rules);
    json.member("kind", "sudoku");
    json.member("side", side);
    json.key("symbols").array([&] {
        for (int digit = 1; digit <= geometry->digits; ++digit)
            json.value(sudoku::spelled(digit, symbols));
    });
    json.key("places").array(geometry->cells, [&](int cell) { json.value(cell); });
    json.key("regions").array(geometry->cells, [&](int cell) {
        json.value(geometry->has_boxes ? geometry->boxes[cell] : 0);
    });
    json.member("clues", picture_of_clues(side, rules));
    json.member("margin", margin_for(rules));
    json.key("rules").array([&] {
        for (const std::string_view name : flagged_rule_names(rules)) json.value(name);
        for (const sudoku::Clue& clue : rules.clues)
            if (clue.cells().empty()) json.value(clue.to_string());
    });
}

Lesson sudoku_lesson(const sudoku::Grid& puzzle, const sudoku::Rules& rules,
                     std::string_view symbols) {
    const auto geometry = Geometry::of(puzzle.side(), rules);
    const Vocabulary vocabulary{std::make_shared<const Encoding>(*geometry, puzzle),
                                std::string(symbols)};
    Lesson lesson{
        .title = "Sudoku as exact cover",
        .wording = {
            .item = [vocabulary](Item item) { return vocabulary.need(item); },
            .option = [vocabulary](Option option) { return vocabulary.option_text(option); },
            .answer = [vocabulary](Option option,
                                   Item item) { return vocabulary.answer(option, item); }},
        .picture = grid_picture(*vocabulary.encoding, rules, symbols),
        .givens = vocabulary.encoding->assumptions(puzzle).taken};
    for (const ItemRole& item : vocabulary.encoding->items) {
        if (lesson.groups.empty() || lesson.groups.back().first != run_name(item))
            lesson.groups.emplace_back(run_name(item), 0);
        ++lesson.groups.back().second;
    }
    return lesson;
}

}  // namespace gavotte::teach
