#include "request.hpp"

#include <support/concat.hpp>

namespace gavotte::cli {

Syntax sudoku_syntax() {
    return {
        "gavotte sudoku [OPTION...] [FILE or PUZZLE...]\n"
        "Solves each puzzle, of any size and in any common layout. Without a file, it\n"
        "reads standard input.",
        with_rule_flags(with_search_flags({
            {"hint", "", "print the next step and its reason"},
            {"judge", "PROFILE", "read and write as this judge does; see --judge list"},
            {"check", "ANSWERS", "say whether the answers in this file are right", rare},
            {"compare", "", "compare plain backtracking with Algorithm X", rare},
            {"smallest", "", "of several solutions, print the smallest above 9x9 too", rare},
        })),
        "  gavotte sudoku puzzles.txt > solutions.txt\n"
        "  gavotte sudoku --count --limit 2 puzzles.txt\n"
        "  gavotte sudoku --judge huawei < input.txt\n"};
}

std::string judge_list() {
    constexpr std::size_t column = 20;
    std::string text;
    for (const sudoku::Judge& judge : sudoku::judges)
        text += concat(judge.name, std::string(column - judge.name.size(), ' '), judge.title, '\n');
    return text + "luogu-p4929         Luogu P4929, for gavotte solve\n";
}

SudokuRequest::SudokuRequest(const Arguments& arguments)
    : RuleOptions(read_rule_options(arguments)),
      search(read_search_options(arguments, true)),
      judge(arguments.choice("judge", sudoku::judges)),
      smallest(arguments.has("smallest")),
      hint(arguments.has("hint")),
      answers_file(arguments.text("check")),
      has_classic_rules_(sudoku::is_classic(9, rules)) {
    if (search.engine.name == "lanes" && search.asked == Asked::all)
        throw std::runtime_error(
            "--limit without --count lists solutions, which --engine lanes cannot");
    const bool searches_whole =
        arguments.has("count") || search.asked == Asked::all || arguments.has("all");
    for (const std::string_view flag : {"checkpoint", "shard", "estimate"})
        if (arguments.has(flag) && !searches_whole)
            throw std::runtime_error(concat("for Sudoku, --", flag, " needs --count",
                                            flag == "shard" ? "" : " or --all"));
    if (const auto* chosen = arguments.choice("to", grid_formats)) format = chosen->value;
    if (judge == nullptr) return;
    format = judge->format;
    expected = {judge->side, std::string(judge->symbols), judge->side == 0};
    if (judge->wants_sum && answers_file)
        throw std::runtime_error(concat("--check and --judge ", judge->name,
                                        " do not combine: that judge takes no grids"));
    if (!judge->if_several.empty() && search.any)
        throw std::runtime_error(
            concat("--any and --judge ", judge->name,
                   " do not combine: that judge asks whether a solution is unique"));
}

sudoku::Settings SudokuRequest::settings(const sudoku::Rules& own_rules, const Stopper& stopper,
                                         unsigned threads) const {
    return {.rules = own_rules,
            .engine = search.engine.value,
            .branch = search.branch,
            .any = search.any,
            .smallest = smallest || (judge != nullptr && judge->wants_smallest),
            .limit = search.limit,
            .threads = threads,
            .time_limit = stopper.time_left(),
            .stop = stopper.token()};
}

void SudokuRequest::vet(sudoku::Record& record) const {
    if (!record.error.empty() || is_classic(record)) return;
    record.error =
        search.engine.name == "lanes"
            ? "--engine lanes takes only classic 9x9 puzzles without pencil marks; use auto"
            : misfit(record.grid.side(), record.rules(rules));
}

}  // namespace gavotte::cli
