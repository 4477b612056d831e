// A game ID is PARAMETERS:GIVENS, then for a jigsaw ,WALLS and then for a killer ,WALLS,SUMS.
#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <numeric>

#include "read/cells.hpp"
#include "variants.hpp"

namespace gavotte::sudoku {
namespace {

bool is_run(char mark) { return is_small_letter(mark); }

std::optional<int> pop_number(std::string_view& text) {
    const std::size_t size = std::ranges::find_if_not(text, is_digit) - text.begin();
    const std::optional<std::uint16_t> number = to_number<std::uint16_t>(text.substr(0, size));
    text.remove_prefix(size);
    return number;
}

struct Parameters {
    int height = 0, side = 0;
    bool is_jigsaw = false, has_diagonals = false, is_killer = false;
};

/// Such as "3x3xk" or "9j". Symmetry and difficulty may follow, and "dx" is one of the latter.
std::optional<Parameters> read_parameters(std::string_view text) {
    Parameters read;
    read.height = read.side = pop_number(text).value_or(0);
    const bool has_width = text.size() > 1 && text[0] == 'x' && is_digit(text[1]);
    if (has_width) read.side *= pop_number(text = text.substr(1)).value_or(0) % 1000;
    for (; !text.empty(); text.remove_prefix(text[0] == 'd' && text.size() > 1 ? 2 : 1)) {
        if (!is_run(text[0]) && !is_digit(text[0])) return std::nullopt;
        read.is_jigsaw |= text[0] == 'j';
        read.has_diagonals |= text[0] == 'x';
        read.is_killer |= text[0] == 'k';
    }
    if (read.side == 0 || (!has_width && !read.is_jigsaw)) return std::nullopt;
    return read;
}

/// A number for each cell, with 0 for none. A letter stands for a run of cells that have none.
std::vector<int> read_numbers(std::string_view text, std::size_t cells, std::string_view what) {
    std::vector<int> numbers;
    while (!text.empty() && numbers.size() <= cells) {
        if (is_digit(text[0])) {
            numbers.push_back(pop_number(text).value_or(UINT16_MAX));
            continue;
        }
        if (is_run(text[0]))
            numbers.insert(numbers.end(), text[0] - 'a' + 1, 0);
        else if (text[0] != '_')
            refuse(what, " has the stray character ", in_quotes(first_character(text)));
        text.remove_prefix(1);
    }
    if (numbers.size() > cells) refuse(what, " has more than ", cells, " cells");
    if (numbers.size() < cells) refuse(wrong_count(what, numbers.size(), "cell", cells));
    return numbers;
}

/// Whether there is a wall at each inner edge, and at one more. Solo writes 'z' for 25 open edges
/// with no wall after them, but reads it as 26, so whichever fits is taken.
std::vector<bool> read_walls(std::string_view text, std::size_t edges, std::string_view what) {
    for (const int open_for_z : {25, 26}) {
        std::vector<bool> walls;
        for (const char mark : text.substr(0, edges + 2)) {
            if (!is_run(mark) && mark != '_')
                refuse(what, " have the stray character ", in_quotes({&mark, 1}));
            walls.insert(walls.end(),
                         mark == 'z'   ? open_for_z
                         : mark == '_' ? 0
                                       : mark - 'a' + 1,
                         false);
            if (mark != 'z') walls.push_back(true);
        }
        if (walls.size() == edges + 1) return walls;
    }
    refuse(what, " do not fit the grid's ", edges, " inner edges");
}

/// For each cell, the first of those that no wall parts it from.
std::vector<int> read_patches(std::string_view text, int side, std::string_view what) {
    const int half = side * (side - 1);
    const std::vector<bool> walls = read_walls(text, std::size_t{2} * half, what);
    std::vector<int> first(static_cast<std::size_t>(side) * side);
    std::iota(first.begin(), first.end(), 0);
    for (int edge = 0; edge < 2 * half; ++edge) {
        if (walls[edge]) continue;
        const int line = edge % half / (side - 1), place = edge % (side - 1);
        const int cell = edge < half ? line * side + place : place * side + line;
        const auto [low, high] = std::minmax({first[cell], first[cell + (edge < half ? 1 : side)]});
        std::ranges::replace(first, high, low);
    }
    return first;
}

void add_solo_cages(std::string_view walls, std::string_view sums, Variant& puzzle) {
    const int side = puzzle.grid.side();
    const std::vector<int> first = read_patches(walls, side, "the Solo ID's cage walls");
    std::map<int, std::pair<std::vector<int>, std::vector<Clue::Cell>>> cages;
    for (int cell = 0;
         const int total : read_numbers(sums, first.size(), "the Solo ID's list of sums")) {
        auto& [sums_given, cells] = cages[first[cell]];
        if (total != 0) sums_given.push_back(total);
        cells.push_back({cell / side, cell % side});
        ++cell;
    }
    for (const auto& [cell, cage] : cages) {
        if (cage.first.size() != 1)
            refuse(
                wrong_count("the cage at " + cell_name(cell, side), cage.first.size(), "sum", 1));
        puzzle.add("cage", cage.first, cage.second);
    }
}

}  // namespace

bool is_solo_id(std::string_view text) {
    constexpr std::size_t longest_parameters = 16;
    const std::size_t end = text.substr(0, longest_parameters).find_first_of(":#");
    if (end == std::string_view::npos || !read_parameters(text.substr(0, end))) return false;
    // "3x3:530070000..." and "3x3#1 53..7" are labelled grids.
    const std::string_view rest = text.substr(end + 1);
    if (rest.empty() || rest.find_first_of(" \t.:") != std::string_view::npos) return false;
    return text[end] == '#' ? rest.size() <= 30
                            : std::ranges::any_of(rest, is_run) || rest.find('_') == 1;
}

Variant read_solo_id(std::string_view text) {
    const std::size_t end = text.find_first_of(":#");
    if (text[end] == '#')
        refuse(
            "this is a random seed of Solo, which holds no puzzle; copy its game ID, which has a "
            "':'");
    const Parameters parameters = *read_parameters(text.substr(0, end));
    Variant puzzle{grid_of_side(parameters.side), {.diagonal = parameters.has_diagonals}};
    const int side = parameters.side;
    const Fields parts = split_at(text.substr(end + 1), ",");
    const std::size_t needed = 1 + (parameters.is_jigsaw ? 1 : 0) + (parameters.is_killer ? 2 : 0);
    if (parts.size() != needed) refuse(wrong_count("the Solo ID", parts.size(), "part", needed));

    for (int cell = 0; const int digit :
                       read_numbers(parts[0], puzzle.grid.cells().size(), "the Solo ID's grid")) {
        if (digit > side)
            refuse(cell_name(cell, side), " is ", digit, ", not a digit from 1 to ", side);
        puzzle.grid.cells()[cell++] = digit;
    }
    if (parameters.is_jigsaw)
        puzzle.add_regions(read_patches(parts[1], side, "the Solo ID's region walls"), false);
    else if (parameters.height != box_height(side, {}))
        puzzle.rules.box_height = parameters.height;
    if (parameters.is_killer) add_solo_cages(parts[needed - 2], parts[needed - 1], puzzle);
    return puzzle;
}

}  // namespace gavotte::sudoku
