// The public calls, on top of the reader and the writer that the programs use.
#include <gavotte/sudoku_text.hpp>
#include <sudoku_text/booklet.hpp>
#include <sudoku_text/picture.hpp>
#include <sudoku_text/reader.hpp>
#include <sudoku_text/writer.hpp>
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include <sstream>

namespace gavotte::sudoku {
namespace {

void check_symbols(std::string_view symbols) {
    if (!symbols.empty() && !are_symbols(symbols))
        refuse("the symbols must be a different letter or digit for each value, not ",
               in_quotes(symbols));
}

void check_symbols(std::string_view symbols, int digits) {
    check_symbols(symbols);
    if (!symbols.empty() && std::ssize(symbols) != digits)
        refuse("a grid of side ", digits, " needs as many symbols, not ", symbols.size());
}

}  // namespace

struct Reader::State {
    State(std::istream& in, std::string_view symbols, OnNote on_note)
        : lines(in, longest_line),
          reader(lines, {static_cast<int>(symbols.size()), std::string(symbols)},
                 std::move(on_note)) {}

    Lines lines;
    LayoutReader reader;
    bool has_ended = false;
};

Reader::Reader(std::istream& in, std::string_view symbols, OnNote on_note) {
    check_symbols(symbols);
    state_ = std::make_unique<State>(in, symbols, std::move(on_note));
}
Reader::Reader(Reader&&) noexcept = default;
Reader& Reader::operator=(Reader&&) noexcept = default;
Reader::~Reader() = default;

std::optional<Puzzle> Reader::next() {
    ParsedPuzzle parsed;
    try {
        if (state_->has_ended || !state_->reader.read(parsed)) return std::nullopt;
    } catch (const InputError& error) {
        state_->has_ended = true;  // nothing after such an error can be read
        throw ParseError(error.line(), error.what());
    }
    if (!parsed.error.empty()) throw ParseError(parsed.line, parsed.error);
    Puzzle puzzle;
    puzzle.rules_ = parsed.rules({});
    puzzle.symbols_ = parsed.symbols();
    puzzle.format_ = parsed.format;
    puzzle.line_ = parsed.line;
    puzzle.grid_ = std::move(parsed.grid);
    return puzzle;
}

std::vector<Puzzle> read_puzzles(std::string_view text, std::string_view symbols) {
    std::istringstream in{std::string(text)};
    Reader reader(in, symbols);
    std::vector<Puzzle> puzzles;
    while (std::optional<Puzzle> puzzle = reader.next()) puzzles.push_back(std::move(*puzzle));
    return puzzles;
}

std::string to_text(const Grid& grid, const TextSettings& settings) {
    std::string_view symbols = settings.symbols;
    const auto geometry = Geometry::of(grid.side(), settings.rules);
    check_digits(grid, *geometry);
    check_symbols(symbols, geometry->digits);
    if (symbols.empty() && geometry->digits <= 9) symbols = usual_symbols(geometry->digits);
    std::string text;
    write_grid(text, grid,
               {settings.format, symbols, &settings.rules, nullptr, settings.rules.samurai});
    return text + '\n';
}

std::string to_svg(const Grid& puzzle, const Rules& rules, const std::optional<Grid>& solution) {
    const Grid& filled = solution ? *solution : puzzle;
    if (filled.side() != puzzle.side())
        refuse("the solution has a side of ", filled.side(), ", not ", puzzle.side());
    check_digits(puzzle, rules);
    check_digits(filled, rules);
    return picture_of(puzzle, filled, rules, "") + '\n';
}

std::string to_html(std::span<const BookletPuzzle> puzzles, const BookletSettings& settings) {
    std::string entries;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        const auto& [grid, rules, symbols] = puzzles[i];
        check_symbols(symbols, digit_count(grid.side(), rules));
        const Answer answer = solve(grid, {.rules = rules, .stop = settings.stop});
        entries += booklet_entry(i + 1, grid, answer, rules, symbols);
    }
    return booklet_of(entries, settings.has_answers);
}

}  // namespace gavotte::sudoku
