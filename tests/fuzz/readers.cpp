#include "readers.hpp"

#include <cover/readers.hpp>
#include <gavotte/dlx.hpp>
#include <packing/read.hpp>
#include <packing/write.hpp>
#include <sudoku_text/reader.hpp>
#include <sudoku_text/writer.hpp>

#include <support/concat.hpp>
#include <support/text.hpp>

#include <algorithm>
#include <sstream>

#include "checkpoint/record.hpp"
#include "search/driver.hpp"

namespace test {
namespace {

using namespace gavotte;

void require(bool condition, const char* what) {
    if (!condition) throw std::logic_error(what);
}

void with_lines(std::string_view bytes, const std::function<void(Lines&)>& read) {
    Lines lines(bytes, 1 << 20);
    try {
        read(lines);
    } catch (const InputError& error) {
        require(error.line() >= 1, "an error has no line");
    }
}

void solve_briefly(const sudoku::Grid& puzzle, const sudoku::Rules& rules) {
    const sudoku::Answer answer =
        solve(puzzle, {.rules = rules, .any = true, .time_limit = std::chrono::milliseconds(2)});
    require(!answer.solved() || verify(puzzle, answer.grid, rules), "a solution is wrong");
    require(!answer.solved() || !find_clash(puzzle, rules), "a solvable puzzle has a clash");
    to_svg(puzzle, rules, answer.grid);
}

void fuzz_sudoku(std::string_view bytes) {
    const std::array<sudoku::Expected, 6> cases{{{},
                                                 {},
                                                 {.side = 9},
                                                 {16, "ABCDEFGHIJKLMNOP"},
                                                 {.sized = true},
                                                 {.side = 2, .solutions = true}}};
    const sudoku::Expected& expected = cases[bytes.size() % cases.size()];
    with_lines(bytes, [&](Lines& lines) {
        sudoku::LayoutReader reader(lines, expected, [](std::size_t line, const std::string&) {
            require(line >= 1, "a note has no line");
        });
        std::size_t puzzles = 0;
        for (sudoku::ParsedPuzzle puzzle; reader.read(puzzle); puzzle = {}) {
            require(++puzzles <= bytes.size() && puzzle.line >= 1, "a puzzle comes from nowhere");
            if (!puzzle.error.empty()) continue;
            sudoku::check_digits(puzzle.grid);
            const sudoku::Rules rules = puzzle.rules({});
            require(rules.regions.empty() || rules.regions.size() == puzzle.grid.cells().size(),
                    "the regions do not fit");
            std::string text;
            write_grid(text, puzzle.grid, puzzle, puzzle.format);
            if (!why_rules_misfit(puzzle.grid.side(), rules).empty()) continue;
            write_grid(text, puzzle.grid, puzzle, sudoku::Format::pretty, &rules);
            if (!rules.clues.empty()) solve_briefly(puzzle.grid, rules);
        }
    });
    with_lines(bytes, [](Lines& lines) { sudoku::read_regions(lines); });
}

std::string written(const Problem& problem) {
    std::ostringstream text;
    write_dlx(text, problem);
    return text.str();
}

void search_briefly(const Problem& problem) {
    const Result result = solve(problem, {.time_limit = std::chrono::milliseconds(2)});
    require(!result.solution || verify(problem, *result.solution), "a solution is wrong");
}

void fuzz_dlx(std::string_view bytes) {
    with_lines(bytes, [](Lines& lines) {
        const Problem problem = text::read_dlx(lines, [](const Line&, bool) {});
        require(!written(problem).empty(), "a problem cannot be written");
        search_briefly(problem);
    });
}

void fuzz_other_formats(std::string_view bytes) {
    // A count of millions takes seconds to turn into items, and finds nothing new.
    if (std::search_n(bytes.begin(), bytes.end(), 6, 0, [](char c, int) { return is_digit(c); }) !=
        bytes.end())
        return;
    for (text::Reader* const read : {text::read_orlib, text::read_miniexact, text::read_dlx_cpp})
        with_lines(bytes,
                   [&](Lines& lines) { search_briefly(read(lines, [](const Line&, bool) {})); });
}

void fuzz_matrix(std::string_view bytes) {
    with_lines(bytes, [](Lines& lines) {
        search_briefly(text::read_matrix(lines, [](const Line&, bool) {}));
    });
}

void pack_briefly(packing::Puzzle puzzle) {
    area_mismatch(puzzle);
    if (puzzle.board.cells.size() > 12 || puzzle.pieces.size() > 4) return;
    const packing::Packing packing(std::move(puzzle), packing::Keeping::distinct);
    const Result result = solve(
        packing.problem, {.time_limit = std::chrono::milliseconds(2), .filter = packing.filter});
    if (result.solution) svg_of(packing::Letters(packing), {&*result.solution, 1});
}

void fuzz_pictures(std::string_view bytes) {
    using namespace packing;
    const auto read = [](Request request, const auto& add) {
        try {
            add(request);
            pack_briefly(read_request(request, [](const std::string&, const std::string&) {}));
        } catch (const InputError&) {
        } catch (const std::invalid_argument&) {
        } catch (const std::length_error&) {
        }
    };
    const auto text = [&] { return Source::of_text("text", bytes); };
    const auto word = Source::of_word;
    for (const std::optional<Grid> grid :
         {std::optional<Grid>(), {Grid::hexagon}, {Grid::triangle}, {Grid::sphere}}) {
        const Request plain{.board = word("2x3"), .grid = grid, .each = Multiplicity::at_least(0)};
        read(plain, [&](Request& request) { request.board = text(); });
        read(plain, [&](Request& request) { request.pieces = {text()}; });
        read(plain, [&](Request& request) {
            request.pieces = {Source::of_text("pieces", "##")};
            request.start = text();
        });
    }
}

/// A fuzzer would never get past a checksum, so each line is also tried with a right one.
std::string resealed(std::string_view line) {
    line = line.substr(0, line.find(" check="));
    return concat(line, " check=", detail::checksum_of(line));
}

void fuzz_checkpoint(std::string_view bytes) {
    std::istringstream text("a 1:2|b c | x\na x:red\nb x:red\na b\nb x:blue |3\nb c\nc\n");
    const Problem problem = read_dlx(text);
    // Nor would it guess a fingerprint, so that is set to 0.
    std::string own(bytes);
    if (const std::size_t at = own.find("search="); at != std::string::npos)
        own.replace(at, own.find(' ', at) - at, "search=0");
    for (const std::string& version : {own, resealed(own)}) {
        try {
            const Settings settings;
            detail::CheckpointFile no_file(problem, settings, detail::Goal::all, {});
            detail::Job job{problem, settings, detail::Goal::all, {}, no_file};
            job.resume_from = detail::read_snapshot(version, "text", problem, 0, 0).frontier;
            detail::Driver driver(std::move(job));
            while (const std::optional<Solution> solution = driver.next())
                require(verify(problem, *solution).fault.empty(), "a resumed solution is wrong");
        } catch (const StoredDataError&) {
            continue;
        }
    }
}

void fuzz_shards(std::string_view bytes) {
    for (const bool reseals : {false, true}) {
        std::vector<ShardRecord> records;
        std::istringstream text{std::string(bytes)};
        for (std::string line; std::getline(text, line);)
            records.push_back({"line", reseals ? resealed(line) : line});
        try {
            require(merge(records).found.size() <= bytes.size(), "solutions come from nowhere");
        } catch (const StoredDataError&) {
            continue;
        }
    }
}

}  // namespace

const std::map<std::string, FuzzTarget*>& fuzz_targets() {
    static const std::map<std::string, FuzzTarget*> targets{{"checkpoint", fuzz_checkpoint},
                                                            {"shards", fuzz_shards},
                                                            {"dlx", fuzz_dlx},
                                                            {"matrix", fuzz_matrix},
                                                            {"formats", fuzz_other_formats},
                                                            {"pictures", fuzz_pictures},
                                                            {"sudoku", fuzz_sudoku}};
    return targets;
}

}  // namespace test
