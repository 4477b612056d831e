#include <support/concat.hpp>

#include "ask/run.hpp"
#include "commands.hpp"
#include "formats/sudoku_writer.hpp"
#include "options/rule_options.hpp"
#include "shell/output.hpp"
#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Symmetry;

constexpr std::array<Named<Symmetry>, 3> symmetries{
    {{"none", Symmetry::none}, {"rotate", Symmetry::rotate}, {"mirror", Symmetry::mirror}}};

Syntax generate_syntax() {
    return {
        "gavotte generate [OPTION...]\n"
        "Makes Sudoku puzzles that have exactly one solution.",
        with_rule_flags({
            {Flag::number, "N", "how many; default: 1"},
            {Flag::seed, "N", "the same seed gives the same puzzles; default: random"},
            {Flag::difficulty, "LEVEL", "easy, medium, hard or expert; default: any"},
            {Flag::symmetry, "KIND", "none, rotate or mirror"},
            {Flag::time_limit, "SECONDS", "stop after this long", rare},
            {Flag::threads, "N", "default: one for each core that it may use", rare},
            output_flag,
            {Flag::quiet, "", "leave out the progress bar", rare},
        }),
        "  gavotte generate --difficulty hard --symmetry rotate --to pretty\n"
        "  gavotte generate --number 100000 --seed 1 > puzzles.txt\n"
        "  gavotte generate --box 2x3 --variant diagonal\n"
        "  gavotte generate --variant killer --to svg > killer.svg\n"};
}

}  // namespace

Exit generate_command(const Invocation& invocation) {
    const Arguments arguments(generate_syntax(), invocation.words);
    arguments.refuse_files();
    const auto [rules, expected, is_killer] = read_rule_options(arguments);
    const Run run(read_search_options(arguments));
    sudoku::Recipe recipe{
        .number = arguments.number(Flag::number, 0).value_or(1),
        .seed = run.options().seed(),
        .side = expected.side != 0 ? expected.side : 9,
        .rules = rules,
        .symmetry = arguments.choice(Flag::symmetry, symmetries).value_or(Symmetry::none),
        .threads = run.threads(),
        .time_limit = run.stopper().time_left(),
        .stop = run.stopper().token()};
    recipe.difficulty = arguments.choice(Flag::difficulty, difficulty_names);
    if (const std::string why = why_rules_misfit(recipe.side, rules); !why.empty())
        refuse_usage(why);
    const auto writer = make_sudoku_writer(rules, read_sudoku_format(arguments));
    sudoku::ParsedPuzzle puzzle;
    if (!expected.symbols.empty()) puzzle.edit_extras().symbols = expected.symbols;

    print(writer->heading(false));
    const std::jthread flusher = keep_flushing();
    ProgressBar bar("puzzle", run.options().quiet);
    std::uint64_t made = 0;
    bar.update(made, 0);
    const auto write = [&] {
        std::string text;
        writer->new_puzzle(text, puzzle);
        writer->deliver(text);
        ++made;
        bar.update(made, static_cast<double>(made) / static_cast<double>(recipe.number));
    };
    const auto write_grid = [&](const sudoku::Grid& grid) {
        puzzle.grid = grid;
        write();
    };
    const auto write_killer = [&](const sudoku::Rules& all) {
        puzzle.grid = sudoku::Grid(recipe.side);
        puzzle.edit_extras().rules = all;
        write();
    };
    const bool complete =
        is_killer ? generate_killers(recipe, write_killer) : generate(recipe, write_grid);
    writer->finish();
    if (!complete)
        tell(concat("gavotte: stopped after ", counted(made, "puzzle"),
                    "; allow more time, or ask for fewer or easier ones"));
    return run.finish({complete ? Exit::answered : Exit::stopped});
}

}  // namespace gavotte::cli
