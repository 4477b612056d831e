#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "clue_builder.hpp"

namespace gavotte::sudoku {
namespace {

constexpr int largest_number = 1'000'000;

void check_count(std::string_view rule, std::size_t count, NamedRule::Range range,
                 std::string_view noun) {
    if (count >= range.least && count <= range.most) return;
    const std::size_t bound = std::clamp(count, range.least, range.most);
    refuse(in_quotes(rule), " takes ",
           range.least == range.most ? ""
           : count < bound           ? "at least "
                                     : "at most ",
           counted(bound, noun), ", not ", count);
}

void check_cells(std::string_view rule, const std::vector<Clue::Cell>& cells,
                 NamedRule::Range range) {
    check_count(rule, cells.size(), range, "cell");
    for (const auto [row, column] : cells)
        if (std::min(row, column) < 0 || std::max(row, column) >= largest_side)
            refuse("no grid has a cell in row ", row + 1LL, ", column ", column + 1LL);
}

/// "r1c1", or a straight run of cells such as "r1c1-r1c9". None if it is neither.
std::vector<Clue::Cell> cells_in(std::string_view word) {
    const std::size_t dash = std::min(word.find('-'), word.size());
    const std::optional<Clue::Cell> first = to_cell(word.substr(0, dash));
    const std::optional<Clue::Cell> last =
        dash < word.size() ? to_cell(word.substr(dash + 1)) : first;
    if (!first || !last) return {};
    std::vector<Clue::Cell> cells = cells_from(*first, *last);
    if (cells.empty()) refuse(in_quotes(word), " is not along a row, a column or a diagonal");
    return cells;
}

Clue parse_clue(std::string_view text) {
    const std::vector<std::string_view> words = split_at(text, " \t\r\n,:=");
    // The name may be several words, as in "little killer".
    const auto rest = std::ranges::find_if(
        words, [](std::string_view word) { return std::ranges::any_of(word, is_digit); });
    if (rest == words.begin()) refuse("a clue starts with its rule, as in 'cage 15 r1c1 r1c2'");
    const NamedRule& rule = rule_named({words[0].data(), rest[-1].data() + rest[-1].size()});
    std::vector<int> numbers;
    std::vector<Clue::Cell> cells;
    for (const std::string_view word : std::span(rest, words.end())) {
        const std::vector<Clue::Cell> more = cells_in(word);
        const std::optional<int> number = to_number<int>(word);
        if (number)
            numbers.push_back(*number);
        else if (more.empty())
            refuse(in_quotes(word), " is neither a number nor a cell such as r1c2");
        cells.insert(cells.end(), more.begin(), more.end());
        if (cells.size() > most_clue_cells) break;
    }
    return {rule.name, std::move(numbers), std::move(cells)};
}

void check_own_digits(int digits) {
    if (digits < 1 || digits > most_digits)
        refuse("digits must be from 1 to ", most_digits, ", not ", digits);
}

void check_grid_fits(const ClueBuilder& clue, int digits) {
    if (clue.digits > digits)
        refuse("it was made for ", digits, " digits, and the grid has ", clue.digits);
}

}  // namespace

Clue::Clue(std::string_view text) : Clue(parse_clue(text)) {}

Clue::Clue(std::string_view rule, std::vector<int> numbers, std::vector<Cell> cells) {
    const NamedRule& named = rule_named(rule);
    check_cells(named.name, cells, named.cells);
    check_count(named.name, numbers.size(), named.numbers, "number");
    for (const int number : numbers) {
        const int least = named.name == "sum" ? -largest_number : 0;
        if (number < least || number > largest_number)
            refuse(in_quotes(named.name), " takes numbers from ", least, " to ", largest_number,
                   ", not ", number);
    }
    data_ = std::make_shared<const Data>(
        Data{std::string(named.name), std::move(numbers), std::move(cells), named.add});
}

Clue Clue::relation(std::string name, std::vector<Cell> cells,
                    const std::function<bool(int, int)>& holds, int digits) {
    check_cells(name, cells, {2, most_clue_cells});
    check_own_digits(digits);
    const auto add = [digits, table = tabulate(digits, holds)](ClueBuilder& clue) {
        check_grid_fits(clue, digits);
        clue.relate_along([&](int a, int b) { return (table.partners[0][a - 1] & only(b)) != 0; });
    };
    return Clue(
        std::make_shared<const Data>(Data{std::move(name), {}, std::move(cells), add, true}));
}

Clue Clue::automaton(std::string name, std::vector<Cell> cells, const Step& step,
                     const std::function<bool(std::int64_t)>& accepts, int digits) {
    check_cells(name, cells, {1, most_clue_cells});
    check_own_digits(digits);
    const auto add = [digits,
                      graph = unroll(cells.size(), digits, step, accepts)](ClueBuilder& clue) {
        check_grid_fits(clue, digits);
        clue.automaton(clue.cells, graph);
    };
    return Clue(
        std::make_shared<const Data>(Data{std::move(name), {}, std::move(cells), add, true}));
}

const std::string& Clue::rule() const { return data_->rule; }
const std::vector<int>& Clue::numbers() const { return data_->numbers; }
const std::vector<Clue::Cell>& Clue::cells() const { return data_->cells; }

bool Clue::is_custom() const { return data_->is_custom; }

std::string Clue::to_string() const {
    std::string text = rule();
    for (const int number : numbers()) text += concat(' ', number);
    for (const Cell cell : cells()) text += ' ' + cell_name(cell);
    return text;
}

bool operator==(const Clue& a, const Clue& b) {
    return a.data_ == b.data_ || (!a.is_custom() && !b.is_custom() && a.cells() == b.cells() &&
                                  a.rule() == b.rule() && a.numbers() == b.numbers());
}

}  // namespace gavotte::sudoku
