// One Sudoku at a time: reading, writing, listing its solutions, its lesson, and making new ones.
#include <gavotte/sudoku_generator.hpp>
#include <sudoku_text/writer.hpp>
#include <support/refuse.hpp>
#include <support/text.hpp>

#include "bindings.hpp"
#include "interruption.hpp"
#include "settings.hpp"
#include "sudoku_settings.hpp"

namespace gavotte::python {
namespace {

using sudoku::Grid;
using sudoku::ParsedPuzzle;

// ---- Reading and writing

nb::tuple read_sudoku(nb::handle file, const nb::dict& keywords) {
    const SudokuRules given{Keywords(keywords)};
    nb::list puzzles, notes;
    Lines lines = to_lines(file, sudoku::longest_line);
    sudoku::LayoutReader reader(lines, given.expected,
                                [&](std::size_t line, const std::string& note) {
                                    notes.append(nb::make_tuple(line, to_str(note)));
                                });
    for (ParsedPuzzle puzzle; reader.read(puzzle); puzzle = {}) {
        if (!puzzle.error.empty()) throw InputError(puzzle.line, puzzle.error);
        if (given.rules != sudoku::Rules()) {
            // Puzzles of one record may share their extras.
            puzzle.extras = std::make_shared<sudoku::Extras>(
                sudoku::Extras{std::string(puzzle.symbols()), given.of(puzzle)});
        }
        puzzles.append(std::move(puzzle));
    }
    return nb::make_tuple(puzzles, notes);
}

/// The commonest text needs no reader, which takes longer to set up than the puzzle takes to solve.
std::optional<ParsedPuzzle> classic_line(std::string_view text) {
    const auto is_cell = [](char cell) { return cell == '.' || is_digit(cell); };
    if (text.size() != 81 || !std::ranges::all_of(text, is_cell)) return std::nullopt;
    ParsedPuzzle puzzle;
    puzzle.grid = Grid(text);
    puzzle.line = 1;
    return puzzle;
}

ParsedPuzzle puzzle_of_cells(int side, const std::vector<std::uint8_t>& cells) {
    ParsedPuzzle puzzle;
    puzzle.grid = Grid(side);
    const std::span<std::uint8_t> own = puzzle.grid.cells();
    std::copy_n(cells.begin(), std::min(cells.size(), own.size()), own.begin());
    sudoku::check_digits(puzzle.grid);
    return puzzle;
}

nb::bytes cells_of(const ParsedPuzzle& puzzle) {
    return nb::bytes(puzzle.grid.cells().data(), puzzle.grid.cells().size());
}

std::string sudoku_text(const ParsedPuzzle& puzzle, std::optional<sudoku::Format> format,
                        const nb::dict& keywords) {
    const sudoku::Rules rules = puzzle.rules(SudokuRules(Keywords(keywords)).rules);
    std::string text = sudoku::to_text(
        puzzle.grid, {format.value_or(puzzle.format), rules, std::string(puzzle.symbols())});
    text.pop_back();
    return text;
}

/// With the rules and the pencil marks that its text gave, and that the keywords do not.
std::string puzzle_text(const ParsedPuzzle& puzzle, const nb::dict& keywords) {
    const sudoku::Rules given = SudokuRules(Keywords(keywords)).rules;
    if (!puzzle.grid.has_pencil_marks() && (!puzzle.extras || puzzle.extras->rules == given))
        return sudoku_text(puzzle, std::nullopt, nb::dict());
    std::string text;
    write_puzzle(text, puzzle, puzzle.format, given);
    return text;
}

nb::str sudoku_picture(const ParsedPuzzle& puzzle, const ParsedPuzzle& solution,
                       const nb::dict& keywords) {
    return to_str(to_svg(puzzle.grid, SudokuRules(Keywords(keywords)).of(puzzle), solution.grid));
}

std::vector<std::uint8_t> regions_in(nb::handle file) {
    Lines lines = to_lines(file, sudoku::longest_line);
    return sudoku::read_regions(lines);
}

// ---- Questions

std::optional<std::string> clash_in(const ParsedPuzzle& puzzle, const nb::dict& keywords) {
    return find_clash(
        puzzle.grid,
        *sudoku::Geometry::of(puzzle.grid.side(), SudokuRules(Keywords(keywords)).of(puzzle)),
        puzzle.symbols());
}

nb::str lesson_on_sudoku(const ParsedPuzzle& puzzle, const nb::dict& values) {
    const Keywords keywords(values);
    const sudoku::Rules rules = SudokuRules(keywords).of(puzzle);
    if (const std::optional<std::string> clash = clash_in(puzzle, values)) refuse(*clash);
    const Problem problem = sudoku::encode(puzzle.grid, rules);
    return page_for({problem}, teach::sudoku_lesson(puzzle.grid, rules, puzzle.symbols()),
                    keywords);
}

class SudokuSearch {
public:
    SudokuSearch(ParsedPuzzle puzzle, const nb::dict& keywords)
        : puzzle_(std::move(puzzle)), solutions_(start(Keywords(keywords))) {}

    nb::tuple next() {
        const std::optional<Grid> grid = interruption_.run([this] { return solutions_.next(); });
        if (grid) return nb::make_tuple(in_style_of(puzzle_, *grid), false);
        return nb::make_tuple(nb::none(), solutions_.outcome() == Outcome::stopped);
    }

private:
    sudoku::Solutions start(const Keywords& keywords) {
        sudoku::Settings settings = sudoku_settings(keywords, interruption_.token());
        settings.rules = SudokuRules(keywords).of(puzzle_);
        return interruption_.run([&] { return sudoku::solutions(puzzle_.grid, settings); });
    }

    ParsedPuzzle puzzle_;
    Interruption interruption_;
    sudoku::Solutions solutions_;
};

template <class Number>
void read_range(const Keywords& keywords, const char* name,
                std::optional<sudoku::Range<Number>>& range) {
    std::optional<std::pair<Number, Number>> ends;
    keywords.read(name, ends);
    if (ends) range = {ends->first, ends->second};
}

nb::tuple generate_sudoku(std::uint64_t number, const nb::dict& values) {
    Interruption interruption;
    const Keywords keywords(values);
    const SudokuRules given(keywords);
    sudoku::Recipe recipe{.number = number, .rules = given.rules, .stop = interruption.token()};
    keywords.read("side", recipe.side);
    keywords.read("seed", recipe.seed);
    keywords.read("difficulty", recipe.difficulty);
    keywords.read("symmetry", recipe.symmetry);
    read_range(keywords, "rating", recipe.rating);
    read_range(keywords, "givens", recipe.givens);
    keywords.read("threads", recipe.threads);
    keywords.read("time_limit", recipe.time_limit);

    std::vector<std::string> lines;
    const auto keep = [&](const Grid& grid) {
        lines.push_back(
            sudoku::to_text(grid, {.rules = given.rules, .symbols = given.expected.symbols}));
        lines.back().pop_back();
    };
    const auto keep_killer = [&](const sudoku::Rules& rules) {
        keep(Grid(recipe.side));
        std::string cages;
        write_clues(cages, rules, recipe.side, "; ");
        lines.back().insert(0, cages);
    };
    bool is_killer = false;
    keywords.read("killer", is_killer);
    const bool is_complete = interruption.run(
        [&] { return is_killer ? generate_killers(recipe, keep_killer) : generate(recipe, keep); });
    return nb::make_tuple(lines, !is_complete);
}

}  // namespace

void bind_sudoku_puzzle(nb::module_& module) {
    nb::enum_<sudoku::Format>(module, "GridFormat")
        .value("line", sudoku::Format::line)
        .value("grid", sudoku::Format::grid)
        .value("spaced", sudoku::Format::spaced)
        .value("pretty", sudoku::Format::pretty)
        .value("leetcode", sudoku::Format::leetcode);
    nb::enum_<sudoku::Difficulty>(module, "Difficulty")
        .value("easy", sudoku::Difficulty::easy)
        .value("medium", sudoku::Difficulty::medium)
        .value("hard", sudoku::Difficulty::hard)
        .value("expert", sudoku::Difficulty::expert);
    nb::enum_<sudoku::Symmetry>(module, "Symmetry")
        .value("none", sudoku::Symmetry::none)
        .value("rotate", sudoku::Symmetry::rotate)
        .value("mirror", sudoku::Symmetry::mirror)
        .value("rotate90", sudoku::Symmetry::rotate90)
        .value("flip", sudoku::Symmetry::flip)
        .value("random", sudoku::Symmetry::random);

    module.attr("largest_side") = sudoku::largest_side;
    nb::class_<ParsedPuzzle>(module, "Sudoku")
        .def_ro("line", &ParsedPuzzle::line)
        .def("side", [](const ParsedPuzzle& self) { return self.grid.side(); })
        .def("symbols", &ParsedPuzzle::symbols)
        .def("cells", cells_of)
        .def("clues", [](const ParsedPuzzle& self) { return self.rules({}).clues; })
        .def("svg", sudoku_picture)
        .def("text", sudoku_text, nb::arg("format").none(), nb::arg("keywords"))
        .def("puzzle_text", puzzle_text)
        .def("find_clash", clash_in)
        .def("lesson", lesson_on_sudoku);
    nb::class_<SudokuSearch>(module, "SudokuSearch")
        .def(nb::init<ParsedPuzzle, const nb::dict&>())
        .def("next", &SudokuSearch::next);
    module.def("read_sudoku", read_sudoku);
    module.def("classic_line", classic_line);
    module.def("sudoku_of_cells", puzzle_of_cells);
    module.def("read_regions", regions_in);
    module.def("generate_sudoku", generate_sudoku);
}

}  // namespace gavotte::python
