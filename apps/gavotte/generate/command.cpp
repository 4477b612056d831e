#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include "commands.hpp"
#include "shell/output.hpp"
#include "shell/progress.hpp"
#include "shell/run.hpp"
#include "sudoku/rule_options.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Format;
using sudoku::Symmetry;

constexpr std::array<Named<Symmetry>, 3> symmetries{
    {{"none", Symmetry::none}, {"rotate", Symmetry::rotate}, {"mirror", Symmetry::mirror}}};

Syntax syntax() {
    return {
        "gavotte generate [OPTION...]\n"
        "Makes Sudoku puzzles that have exactly one solution.",
        with_rule_flags({
            {"number", "N", "how many; default: 1"},
            {"seed", "N", "the same seed gives the same puzzles; default: random"},
            {"difficulty", "LEVEL", "easy, medium, hard or expert; default: any"},
            {"symmetry", "KIND", "none, rotate or mirror"},
            {"time-limit", "SECONDS", "stop after this long", rare},
            {"threads", "N", "default: one for each core", rare},
            {"quiet", "", "leave out the progress bar", rare},
        }),
        "  gavotte generate --difficulty hard --symmetry rotate --to pretty\n"
        "  gavotte generate --number 100000 --seed 1 > puzzles.txt\n"
        "  gavotte generate --box 2x3 --variant diagonal\n"};
}

std::string text_of(const sudoku::Grid& puzzle, const sudoku::Look& look) {
    std::string text = look.format == Format::json ? R"({"puzzle":")" : "";
    write_grid(text, puzzle, look);
    if (look.format == Format::json || look.format == Format::csv) {
        text += look.format == Format::json ? R"(","solution":")" : ",";
        write_grid(text, sudoku::solve(puzzle, {.rules = *look.rules, .any = true}).grid, look);
    }
    if (look.format == Format::json)
        text += concat('"', difficulty_member(puzzle, *look.rules), '}');
    return text + (is_block(look.format) ? "\n\n" : "\n");
}

}  // namespace

Exit generate_command(const Invocation& invocation) {
    const Arguments arguments(syntax(), invocation.words);
    arguments.refuse_files();
    const auto [rules, expected] = read_rule_options(arguments);
    const Run run(read_search_options(arguments));
    sudoku::Recipe recipe{.number = arguments.number("number", 0).value_or(1),
                          .seed = run.options().seed(),
                          .side = expected.side != 0 ? expected.side : 9,
                          .rules = rules,
                          .symmetry = arguments.value("symmetry", symmetries, Symmetry::none),
                          .threads = run.options().threads,
                          .time_limit = run.stopper().time_left(),
                          .stop = run.stopper().token()};
    if (const auto* level = arguments.choice("difficulty", difficulties))
        recipe.difficulty = level->value;
    if (const std::string why = misfit(recipe.side, rules); !why.empty())
        throw std::runtime_error(why);
    const sudoku::Look look{
        arguments.value("to", grid_formats, Format::line),
        expected.symbols.empty() ? sudoku::usual_symbols(recipe.side) : expected.symbols, &rules};

    if (look.format == Format::csv) print("puzzle,solution\n");
    const std::jthread flusher = keep_flushing();
    ProgressBar bar("puzzle", run.options().quiet);
    std::uint64_t made = 0;
    bar.update(made, 0);
    const bool complete = sudoku::generate(recipe, [&](const sudoku::Grid& puzzle) {
        print(text_of(puzzle, look));
        ++made;
        bar.update(made, static_cast<double>(made) / static_cast<double>(recipe.number));
    });
    if (!complete) tell(concat("gavotte: stopped after ", counted(made, "puzzle")));
    return complete ? Exit::answered : Exit::stopped;
}

}  // namespace gavotte::cli
