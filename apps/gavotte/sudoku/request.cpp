#include "request.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Format;

constexpr std::array<Named<Format>, 7> formats{{{"line", Format::line},
                                                {"grid", Format::grid},
                                                {"spaced", Format::spaced},
                                                {"pretty", Format::pretty},
                                                {"leetcode", Format::leetcode},
                                                {"csv", Format::csv},
                                                {"json", Format::json}}};

constexpr std::array<Named<Format>, 1> judges{{{"huawei", Format::spaced}}};

}  // namespace

Syntax sudoku_syntax() {
    return {
        "gavotte sudoku [OPTION...] [FILE...]\n"
        "Solves each puzzle in the files, or in standard input. A puzzle is 81 cells on\n"
        "a line, nine rows, or a LeetCode array, with 0 or . for a blank.",
        with_search_flags({
            {"to", "FORMAT", "line, grid, spaced, pretty, leetcode, csv or json"},
            {"judge", "PROFILE", "write exactly as this judge does: huawei"},
        }),
        "  gavotte sudoku puzzles.txt > solutions.txt\n"
        "  gavotte sudoku --count --limit 2 puzzles.txt\n"
        "  gavotte sudoku --judge huawei < input.txt\n"};
}

SudokuRequest read_sudoku_request(const Arguments& arguments) {
    SudokuRequest request;
    request.search = read_search_options(arguments, true);
    if (request.search.question != Question::all && request.search.engine.name == "auto")
        request.search.engine.name = "lanes";
    if (arguments.text("engine") == "lanes" && request.search.question == Question::all)
        throw std::runtime_error(
            "--limit without --count lists solutions, which --engine lanes cannot");
    if (const auto* format = arguments.choice("to", formats)) request.format = format->value;
    if (const auto* judge = arguments.choice("judge", judges)) request.format = judge->value;
    return request;
}

sudoku::Settings SudokuRequest::settings(const Stopper& stopper, unsigned threads) const {
    return {.engine = search.engine.value,
            .branch = search.branch,
            .any = search.any,
            .limit = search.limit,
            .threads = threads,
            .time_limit = stopper.time_left(),
            .stop = stopper.token()};
}

}  // namespace gavotte::cli
