#include "request.hpp"

#include <support/concat.hpp>
#include <support/text.hpp>

#include "shell/exit.hpp"

namespace gavotte::cli {

namespace {

const sudoku::Judge& judge_named(std::string_view name) {
    for (const sudoku::Judge& judge : sudoku::judges)
        if (is_among(name, judge.aliases)) return judge;
    return Arguments::row_named(Flag::judge, name, sudoku::judges);
}

}  // namespace

Syntax sudoku_syntax() {
    return {
        "gavotte sudoku [OPTION...] [FILE or PUZZLE...]\n"
        "Solves each puzzle, of any size and in any common layout, variants and links\n"
        "too. Without a file, it reads standard input.",
        with_rule_flags(with_search_flags({
            {Flag::hint, "", "print the next digit and its reason"},
            {Flag::steps, "", "print a person's whole way, a named step on each line"},
            {Flag::rate, "", "print the rating on Sudoku Explainer's scale"},
            {Flag::repair, "", "print each change of one given that leaves one solution", rare},
            {Flag::candidates, "", "print the digits that some solution has in each cell", rare},
            {Flag::minimise, "", "take away givens until none can be spared", rare},
            {Flag::canonical, "", "print the smallest equivalent puzzle (minlex)", rare},
            {Flag::unsolved, "", "print the puzzle itself, in the format of --to", rare},
            {Flag::judge, "PROFILE", "read and write as this judge does; see --judge list"},
            {Flag::check, "ANSWERS", "say whether the answers in this file are right", rare},
            {Flag::compare, "", "compare plain backtracking with Algorithm X", rare},
            {Flag::smallest, "", "of several solutions, print the smallest above 9x9 too", rare},
        })),
        "  gavotte sudoku puzzles.txt > solutions.txt\n"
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
      smallest(arguments.has(Flag::smallest)),
      answers_file(arguments.text(Flag::check)),
      has_classic_rules_(sudoku::is_classic(9, rules)) {
    if (const auto name = arguments.text(Flag::judge)) judge = &judge_named(*name);
    if (is_killer)
        refuse_usage(
            "--variant killer is for gavotte generate; a killer's own text gives its cages");
    for (const Flag flag : {Flag::steps, Flag::rate, Flag::candidates, Flag::repair, Flag::minimise,
                            Flag::canonical, Flag::unsolved})
        if (arguments.has(flag)) tool = flag;
    check_modes(arguments);
    format = read_sudoku_format(arguments);
    if (format == OutputFormat::svg && search.needs_one_problem)
        refuse_usage(spelled(*search.needs_one_problem), " and --to svg do not combine; drop one");
    if (judge != nullptr) obey_judge();
    // Even a booklet without answers has grades, so its puzzles must be solved.
    hides_answers_ = format == OutputFormat::booklet && tool == Flag::unsolved;
    if (hides_answers_) tool.reset();
    if (tool) search.mode = Mode::tool;
}

void SudokuRequest::check_modes(const Arguments& arguments) const {
    if (search.engine == EngineChoice::lanes && search.mode == Mode::list)
        refuse_usage("--limit without --count lists solutions, which --engine lanes cannot");
    if (arguments.has(Flag::count) || arguments.has(Flag::all) || search.mode == Mode::list) return;
    for (const Flag flag : {Flag::checkpoint, Flag::shard, Flag::estimate})
        if (arguments.has(flag))
            refuse_usage("for Sudoku, ", spelled(flag), " needs --count",
                         flag == Flag::shard ? "" : " or --all");
}

void SudokuRequest::obey_judge() {
    expected = {judge->side, std::string(judge->symbols), judge->side == 0};
    smallest |= judge->wants_smallest;
    if (judge->wants_sum && search.mode == Mode::check)
        refuse_usage("--check and --judge ", judge->name,
                     " do not combine: that judge takes no grids");
    if (judge->has_words_for(sudoku::Verdict::several) && search.any)
        refuse_usage("--any and --judge ", judge->name,
                     " do not combine: that judge asks whether a solution is unique");
}

std::unique_ptr<SudokuWriter> SudokuRequest::make_writer() const {
    if (judge != nullptr) return make_judge_writer(rules, *judge);
    if (hides_answers_) return make_booklet_writer(rules, false);
    if ((tool == Flag::steps || tool == Flag::repair) && format != OutputFormat::json)
        return make_paragraph_writer(rules);
    // These do not follow the layout of their puzzle.
    if (search.mode == Mode::count || search.mode == Mode::hint || tool == Flag::rate ||
        tool == Flag::canonical)
        return make_sudoku_writer(rules, format.value_or(OutputFormat::line));
    return make_sudoku_writer(
        rules, tool == Flag::candidates ? format.value_or(OutputFormat::pretty) : format);
}

std::string_view SudokuRequest::answer_name() const {
    if (!tool) return search.mode == Mode::count ? "count" : "solution";
    if (tool == Flag::rate) return "rating";
    if (tool == Flag::minimise) return "minimised";
    return tool == Flag::unsolved ? "" : name_in(flag_names, *tool);
}

sudoku::Settings SudokuRequest::settings(const sudoku::Rules& own_rules, const Run& run,
                                         unsigned threads) const {
    return {.rules = own_rules,
            .engine = search.library_engine(),
            .branch = search.branch,
            .any = search.any,
            .smallest = smallest,
            .limit = search.limit,
            .threads = threads,
            .time_limit = run.stopper().time_left(),
            .stop = run.stopper().token(),
            .method = search.method,
            // Without a seed, the library would list in order.
            .seed = search.mode == Mode::list ? search.given_seed.value_or(0) : seed(),
            .memory_mib = search.memory_mib.value_or(sudoku::Settings().memory_mib),
            .on_method = [&run](const MethodReport& report) {
                if (report.has_answered) run.note(report);
            }};
}

std::optional<std::uint64_t> SudokuRequest::seed() const {
    return search.any && search.engine != EngineChoice::lanes ? search.given_seed : std::nullopt;
}

std::string SudokuRequest::why_unfit(const sudoku::ParsedPuzzle& puzzle) const {
    if (search.engine == EngineChoice::lanes)
        return "--engine lanes takes only classic 9x9 puzzles without pencil marks; use auto";
    const sudoku::Rules own_rules = puzzle.rules(rules);
    if (tool == Flag::canonical)
        return "--canonical takes only classic 9x9 puzzles without pencil marks";
    if ((tool == Flag::steps || tool == Flag::rate) &&
        !sudoku::is_classic(puzzle.grid.side(), own_rules))
        return spelled(*tool) + " takes only classic 9x9 puzzles; --hint takes any";
    return why_rules_misfit(puzzle.grid.side(), own_rules);
}

}  // namespace gavotte::cli
