// An ISS string is a run of items. Each is a dot, a name, and arguments that follow a '~'.
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include <cstdlib>

#include "read/cells.hpp"
#include "read/regions.hpp"
#include "variants.hpp"

namespace gavotte::sudoku {
namespace {

using Cells = std::vector<Clue::Cell>;
using Arguments = std::span<const std::string_view>;

/// Unlike split_at(), it keeps the empty parts.
Fields parts_of(std::string_view text, char separator) {
    Fields parts;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find(separator, start), text.size());
        parts.push_back(text.substr(start, end - start));
    }
    return parts;
}

/// An item that is our rule under another name: so many numbers, and then the cells.
struct Synonym {
    std::string_view name, rule;
    std::size_t numbers = 0;
};

constexpr auto synonyms = std::to_array<Synonym>({
    {"AntiKnight", "anti-knight"},
    {"AntiKing", "anti-king"},
    {"AntiConsecutive", "anti-consecutive"},
    {"StrictKropki", "strict-kropki"},
    {"StrictXV", "strict-xv"},
    {"AllDifferent", "distinct"},
    {"Arrow", "arrow"},
    {"DoubleArrow", "double-arrow"},
    {"Thermo", "thermo"},
    {"Renban", "renban"},
    {"Palindrome", "palindrome"},
    {"Between", "between"},
    {"RegionSumLine", "region-sum"},
    {"Zipper", "zipper"},
    {"Entropic", "entropic"},
    {"Modular", "modular", 1},
    {"SameValues", "same-values", 1},
});

/// These bind every pair of neighbours among their cells.
constexpr auto pair_synonyms = std::to_array<Synonym>({{"GreaterThan", "greater"},
                                                       {"WhiteDot", "white-dot"},
                                                       {"BlackDot", "black-dot"},
                                                       {"X", "x"},
                                                       {"V", "v"}});

class IssReader {
public:
    explicit IssReader(std::string_view text) {
        for (const std::string_view item : split_at(text, "."))
            items_.push_back(parts_of(item, '~'));
        for (const Fields& item : items_) {
            if (item[0] == "Shape")
                puzzle_.grid = grid_of_side(side_of(Arguments(item).subspan(1)));
            has_boxes_ &= item[0] != "NoBoxes";
        }
        side_ = puzzle_.grid.side();
        has_boxes_ &= box_height(side_, {}) > 1;
        if (!has_boxes_) puzzle_.rules.box_height = 1;
    }

    Variant read() && {
        for (const Fields& item : items_) {
            if (!is_known(item[0])) refuse_rule(item[0]);
            try {
                read_item(item[0], Arguments(item).subspan(1));
            } catch (const std::invalid_argument& error) {
                refuse("in ", in_quotes({item[0].data(), item.back().data() + item.back().size()}),
                       ", ", error.what());
            }
        }
        if (!puzzle_.rules.regions.empty()) puzzle_.rules.box_height = 0;
        return std::move(puzzle_);
    }

private:
    struct Special {
        std::string_view name;
        std::size_t least_arguments;
        void (IssReader::*read)(Arguments);
    };

    static std::span<const Special> specials() {
        static constexpr auto table = std::to_array<Special>({
            {"", 0, &IssReader::givens},
            {"Given", 0, &IssReader::givens},
            {"Shape", 0, nullptr},
            {"NoBoxes", 0, nullptr},
            {"Jigsaw", 1, &IssReader::jigsaw},
            {"Diagonal", 1, &IssReader::diagonal},
            {"Windoku", 0, &IssReader::windoku},
            {"DisjointSets", 0, &IssReader::disjoint},
            {"Cage", 2, &IssReader::cage},
            {"Sum", 2, &IssReader::sum},
            {"LittleKiller", 2, &IssReader::little_killer},
            {"PillArrow", 2, &IssReader::pill_arrow},
            {"Whisper", 2, &IssReader::whisper},
            {"Sandwich", 2, &IssReader::sandwich},
            {"XSum", 2, &IssReader::x_sum},
            {"Skyscraper", 2, &IssReader::skyscraper},
            {"Quad", 2, &IssReader::quad},
        });
        return table;
    }

    static bool is_known(std::string_view name) {
        return std::ranges::count(synonyms, name, &Synonym::name) +
                   std::ranges::count(pair_synonyms, name, &Synonym::name) +
                   std::ranges::count(specials(), name, &Special::name) >
               0;
    }

    void read_item(std::string_view name, Arguments arguments) {
        const auto check = [&](std::size_t least) {
            if (arguments.size() < least)
                refuse(wrong_count("the rule", arguments.size(), "argument", least));
        };
        for (const Synonym& same : synonyms) {
            if (same.name != name) continue;
            check(same.numbers);
            puzzle_.add(same.rule, numbers_in(arguments.first(same.numbers)),
                        cells_in(arguments.subspan(same.numbers)));
        }
        for (const Synonym& same : pair_synonyms)
            if (same.name == name) add_pairs(same.rule, cells_in(arguments));
        for (const Special& special : specials()) {
            if (special.name != name || special.read == nullptr) continue;
            check(special.least_arguments);
            (this->*special.read)(arguments);
        }
    }

    // ---- Arguments

    /// Further arguments set the digits and the kind of grid. They may only say what is usual.
    static int side_of(Arguments shape) {
        if (shape.empty()) return 9;
        const Fields sides = parts_of(shape[0], 'x');
        const int side = number_in(sides[0], "the size of a Shape");
        bool is_usual = sides.size() == 2 && sides[0] == sides[1] && side <= most_digits;
        for (const std::string_view more : shape.subspan(1))
            is_usual &=
                more.empty() || more == sides[0] || more == concat("1-", side) || more == "Sudoku";
        if (!is_usual)
            refuse_rule(concat(
                "Shape~",
                std::string_view(shape[0].data(), shape.back().data() + shape.back().size())));
        return side;
    }

    static std::vector<int> numbers_in(Arguments arguments) {
        std::vector<int> numbers;
        for (const std::string_view text : arguments)
            numbers.push_back(number_in(text, "an argument"));
        return numbers;
    }

    Clue::Cell cell_in(std::string_view name) const {
        const auto place = [&](char mark) {
            return std::string_view("123456789ABCDEFG").substr(0, side_).find(to_upper(mark));
        };
        if (name.size() != 4 || to_upper(name[0]) != 'R' || to_upper(name[2]) != 'C' ||
            std::max(place(name[1]), place(name[3])) == std::string_view::npos)
            refuse(in_quotes(name), " is not a cell of a grid of side ", side_);
        return {static_cast<int>(place(name[1])), static_cast<int>(place(name[3]))};
    }

    Cells cells_in(Arguments names) const {
        Cells cells;
        for (const std::string_view name : names) cells.push_back(cell_in(name));
        return cells;
    }

    /// "R4" or "C12", from the left or the top.
    Cells line_in(std::string_view name) const {
        const int number = name.empty() ? 0 : to_number<int>(name.substr(1)).value_or(0);
        if (number < 1 || number > side_ || !is_among(name.substr(0, 1), "R C"))
            refuse(in_quotes(name), " is not a row or column of a grid of side ", side_);
        return puzzle_.line_from(to_upper(name[0]) == 'R' ? Clue::Cell{number - 1, -1}
                                                          : Clue::Cell{-1, number - 1});
    }

    // ---- Adding clues

    void add_pairs(std::string_view rule, const Cells& cells) {
        if (cells.size() > most_clue_cells)
            refuse("there are more than ", most_clue_cells, " cells");
        const std::size_t before = puzzle_.rules.clues.size();
        for (auto a = cells.begin(); a != cells.end(); ++a)
            for (auto b = a + 1; b != cells.end(); ++b)
                if (std::abs(a->row - b->row) + std::abs(a->column - b->column) == 1)
                    puzzle_.add(rule, {}, {*a, *b});
        if (puzzle_.rules.clues.size() == before) refuse("no two of the cells are neighbours");
    }

    /// It replaces any earlier clue of the rule on the same cells.
    void add_instead(std::string_view rule, std::vector<int> numbers, Cells cells) {
        std::erase_if(puzzle_.rules.clues,
                      [&](const Clue& old) { return old.rule() == rule && old.cells() == cells; });
        puzzle_.add(rule, std::move(numbers), std::move(cells));
    }

    void add_from_both_ends(std::string_view rule, Arguments arguments) {
        if (arguments.size() > 3) refuse("a line has only two ends");
        Cells cells = line_in(arguments[0]);
        for (const std::string_view number : arguments.subspan(1)) {
            if (!number.empty()) add_instead(rule, {number_in(number, "a clue")}, cells);
            std::ranges::reverse(cells);
        }
    }

    /// The cells of a block, in steps of so many rows and columns.
    static Cells lattice(Clue::Cell first, Clue::Cell size, Clue::Cell step = {1, 1}) {
        Cells cells;
        for (int row = 0; row < size.row; ++row)
            for (int column = 0; column < size.column; ++column)
                cells.push_back({first.row + row * step.row, first.column + column * step.column});
        return cells;
    }

    // ---- The special items

    void givens(Arguments arguments) {
        for (const std::string_view given : arguments) {
            if (given.empty()) continue;
            const Fields parts = parts_of(given, '_');
            DigitSet digits = 0;
            for (const int digit : numbers_in(Arguments(parts).subspan(1))) {
                if (digit < 1 || digit > side_)
                    refuse(in_quotes(given), " has a digit that is not from 1 to ", side_);
                digits |= only(digit);
            }
            puzzle_.allow(cell_in(parts[0]), digits);
        }
    }

    // One group of cells may have another size, and is then no region.
    void jigsaw(Arguments arguments) {
        const std::string_view layout = arguments.back();
        if (layout.size() != puzzle_.grid.cells().size())
            refuse(wrong_count("the layout", layout.size(), "cell", puzzle_.grid.cells().size()));
        const auto odd = std::ranges::find_if(
            layout, [&](char label) { return std::ranges::count(layout, label) != side_; });
        std::vector<int> labels;
        for (const char label : layout)
            labels.push_back(odd != layout.end() && label == *odd
                                 ? Variant::no_region
                                 : static_cast<unsigned char>(label));
        puzzle_.add_regions(labels, has_boxes_ || !puzzle_.rules.regions.empty());
    }

    void diagonal(Arguments arguments) {
        if (!is_among(arguments[0], "1 -1")) refuse("the direction must be 1 or -1");
        puzzle_.add_diagonal(arguments[0] == "1");
    }

    void windoku(Arguments /*none*/) {
        const int height = box_height(side_, {}), width = side_ / height;
        if (height == width) return puzzle_.add("windoku");
        for (int top = 1; top + height < side_; top += height + 1)
            for (int left = 1; left + width < side_; left += width + 1)
                puzzle_.add("distinct", {}, lattice({top, left}, {height, width}));
    }

    // It goes by the usual boxes, even if they do not count.
    void disjoint(Arguments /*none*/) {
        if (has_boxes_) return puzzle_.add("disjoint");
        const int height = box_height(side_, {}), width = side_ / height;
        for (const Clue::Cell first : lattice({0, 0}, {height, width}))
            puzzle_.add("distinct", {}, lattice(first, {width, height}, {height, width}));
    }

    void cage(Arguments arguments) {
        const bool has_total = !arguments[0].empty() && arguments[0] != "0";
        puzzle_.add("cage", numbers_in(arguments.first(has_total ? 1 : 0)),
                    cells_in(arguments.subspan(1)));
    }

    // "15", or with weights "0_=_1_1_-2"
    void sum(Arguments arguments) {
        Fields numbers = parts_of(arguments[0], '_');
        if (numbers.size() > 1 && numbers[1] == "=") numbers.erase(numbers.begin() + 1);
        puzzle_.add("sum", numbers_in(numbers), cells_in(arguments.subspan(1)));
    }

    void little_killer(Arguments arguments) {
        const auto [row, column] = cell_in(arguments[1]);
        const int last = side_ - 1;
        std::optional<Clue::Cell> step;
        if (column == 0 && row < last)
            step = {1, 1};
        else if (row == 0)
            step = {1, -1};
        else if (column == last && row < last)
            step = {-1, -1};
        else if (row == last && column > 0 && column < last)
            step = {-1, 1};
        if (!step) refuse("no diagonal starts at ", arguments[1]);
        add_instead("little-killer", numbers_in(arguments.first(1)),
                    puzzle_.line_from({row - step->row, column - step->column}, step));
    }

    void pill_arrow(Arguments arguments) {
        const int pill = number_in(arguments[0], "the pill's length");
        Cells cells = cells_in(arguments.subspan(1));
        std::sort(cells.begin(),
                  cells.begin() + std::clamp<std::ptrdiff_t>(pill, 0, std::ssize(cells)));
        puzzle_.add("pill-arrow", {pill}, cells);
    }

    void whisper(Arguments arguments) {
        const std::optional<int> gap = to_number<int>(arguments[0]);
        puzzle_.add("whisper", {gap.value_or(5)}, cells_in(arguments.subspan(gap ? 1 : 0)));
    }

    void sandwich(Arguments arguments) {
        add_instead("sandwich", numbers_in(arguments.first(1)), line_in(arguments[1]));
    }
    void x_sum(Arguments arguments) { add_from_both_ends("x-sum", arguments); }
    void skyscraper(Arguments arguments) { add_from_both_ends("skyscraper", arguments); }
    void quad(Arguments arguments) {
        add_instead("quad", numbers_in(arguments.subspan(1)),
                    lattice(cell_in(arguments[0]), {2, 2}));
    }

    std::vector<Fields> items_;
    Variant puzzle_;
    int side_ = 9;
    bool has_boxes_ = true;
};

// ---- Sections in other formats, which are rewritten as items

std::string iss_cell(int cell, int side) {
    constexpr std::string_view places = "123456789abcdefg";
    return concat('R', places[cell / side], 'C', places[cell % side]);
}

/// With `marks` characters for each cell. Above 9×9 the digits are letters.
std::string items_for_grid(std::string_view section, int side, std::size_t marks) {
    std::string items = concat(".Shape~", side, 'x', side, '.');
    for (int cell = 0; cell < side * side; ++cell) {
        std::string digits;
        for (const char mark : section.substr(cell * marks, marks)) {
            const int digit = side > 9 ? to_upper(mark) - 'A' + 1 : mark - '0';
            if (digit >= 1 && digit <= side)
                digits += concat('_', digit);
            else if (!is_blank(mark))
                refuse(cell_name(cell, side), " is ", in_quotes({&mark, 1}),
                       ", not a digit or a blank");
        }
        if (!digits.empty() || marks > 1) items += concat('~', iss_cell(cell, side), digits);
    }
    return items;
}

std::string items_for_killer(std::string_view section) {
    const Variant killer = read_killer_string(section);
    std::string items = killer.rules.diagonal ? ".Diagonal~1.Diagonal~-1" : "";
    for (const Clue& cage : killer.rules.clues) {
        items += concat(".Cage~", cage.numbers().empty() ? 0 : cage.numbers()[0]);
        for (const auto [row, column] : cage.cells()) items += '~' + iss_cell(9 * row + column, 9);
    }
    return items;
}

std::string items_for(std::string_view section) {
    if (section.empty() || is_iss_string(section) || section == ".") return std::string(section);
    if (is_killer_string(section)) return items_for_killer(section);
    const std::size_t size = section.size();
    for (int side = 2; side <= most_digits; ++side) {
        const std::size_t cells = static_cast<std::size_t>(side) * side;
        const bool has_layout = (size == cells || size == 2 * cells) &&
                                looks_like_regions(section.substr(size - cells));
        if (has_layout)
            return concat(
                items_for_grid(section.substr(0, size - cells).empty() ? std::string(cells, '.')
                                                                       : std::string(section),
                               side, 1),
                ".NoBoxes.Jigsaw~", section.substr(size - cells));
        if (size == cells) return items_for_grid(section, side, 1);
    }
    for (int side = 2; side <= most_digits; ++side)
        if (std::ssize(section) == std::ptrdiff_t{side} * side * side)
            return items_for_grid(section, side, side);
    if (section[0] == '.' && section.find('~') != std::string_view::npos)
        return std::string(section);
    refuse(in_quotes(section), " is neither an ISS string nor a grid");
}

}  // namespace

// A grid may start with a dot and a letter too, but has no '~' and no word such as "Anti".
bool is_iss_string(std::string_view text) {
    if (!text.starts_with('.')) return false;
    const std::string_view item =
        trim(text.substr(std::min(text.find_first_not_of('.'), text.size())));
    if (item.starts_with("~R") || item.starts_with("~r")) return true;
    const std::string_view name =
        item.substr(0, std::ranges::find_if_not(item, is_letter) - item.begin());
    if (name.empty() || to_upper(name[0]) != name[0] || text.size() - item.size() > 3) return false;
    const auto is_lower = [](char mark) { return to_upper(mark) != mark && mark != 'x'; };
    const std::string_view rest = item.substr(name.size());
    return rest.starts_with('~') ||
           (rest.starts_with('.') && rest.find("~R") != std::string_view::npos) ||
           (name.size() > 3 && std::ranges::count_if(name, is_lower) > 2);
}

Variant read_iss(std::string_view text) {
    std::string items, section;
    for (const std::string_view line : parts_of(text, '\n')) {
        if (trim(line).starts_with('#')) continue;
        if (trim(line).empty()) items += items_for(std::exchange(section, ""));
        for (const std::string_view word : words_of(line)) section += word;
    }
    items += items_for(section);
    return IssReader(items).read();
}

}  // namespace gavotte::sudoku
