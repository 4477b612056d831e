#include <sudoku/reasoner.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "ask/run.hpp"
#include "commands.hpp"
#include "formats/sudoku_writer.hpp"
#include "options/rule_options.hpp"
#include "shell/output.hpp"
#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Difficulty;
using sudoku::Symmetry;

constexpr auto symmetries = std::to_array<Named<Symmetry>>({{"none", Symmetry::none},
                                                            {"rotate", Symmetry::rotate},
                                                            {"rotate180", Symmetry::rotate},
                                                            {"rotate90", Symmetry::rotate90},
                                                            {"mirror", Symmetry::mirror},
                                                            {"flip", Symmetry::flip},
                                                            {"random", Symmetry::random}});

constexpr auto difficulties = [] {
    std::array<Named<Difficulty>, 4> table{};
    for (int i = 0; i < 4; ++i) table[i] = {name_of(Difficulty{i}), Difficulty{i}};
    return table;
}();

/// "30-36", "30", or with an end left open, "30-" or "-36".
template <class Number>
std::optional<sudoku::Range<Number>> read_range(const Arguments& arguments, Flag flag,
                                                std::string_view example) {
    const std::optional<std::string> text = arguments.text(flag);
    if (!text) return std::nullopt;
    const std::size_t dash = text->find('-');
    const std::string first = text->substr(0, dash), last = text->substr(dash + 1);
    const auto least = first.empty() ? Number{} : to_number<Number>(first);
    const auto most = last.empty() ? std::numeric_limits<Number>::max() : to_number<Number>(last);
    if (!least || !most || !(*least <= *most) || first.size() + last.size() == 0)
        refuse_usage(spelled(flag), " needs a number or a range, such as ", example, ", not ",
                     in_quotes(*text));
    return {{*least, *most}};
}

Syntax generate_syntax() {
    return {
        "gavotte generate [OPTION...]\n"
        "Makes Sudoku puzzles that have exactly one solution, or with --variant killer,\n"
        "killers.",
        with_rule_flags({
            {Flag::number, "N", "how many; default: 1"},
            {Flag::seed, "N", "the same seed gives the same puzzles; default: random"},
            {Flag::difficulty, "LEVEL", "easy, medium, hard or expert; default: any"},
            {Flag::rating, "A-B", "on Sudoku Explainer's scale, such as 4.0-5.0"},
            {Flag::givens, "A-B", "how many, such as 30-36; default: none to spare"},
            {Flag::symmetry, "KIND", "none, rotate, rotate90, mirror, flip or random"},
            {Flag::time_limit, "SECONDS", "stop after this long", rare},
            {Flag::threads, "N", "default: one for each core that it may use", rare},
            output_flag,
            {Flag::quiet, "", "leave out the progress bar", rare},
        }),
        "  gavotte generate --difficulty hard --symmetry rotate --to pretty\n"
        "  gavotte generate --number 100000 --seed 1 > puzzles.txt\n"
        "  gavotte generate --number 12 --rating 4.0-5.0 --to html > booklet.html\n"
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
        .stop = run.stopper().token(),
        .rating = read_range<double>(arguments, Flag::rating, "4.0-5.0"),
        .givens = read_range<int>(arguments, Flag::givens, "30-36")};
    recipe.difficulty = arguments.choice(Flag::difficulty, difficulties);
    if (const std::string why = why_rules_misfit(recipe.side, rules); !why.empty())
        refuse_usage(why);
    const auto writer = make_sudoku_writer(rules, read_sudoku_format(arguments));
    sudoku::ParsedPuzzle puzzle;
    if (!expected.symbols.empty()) puzzle.edit_extras().symbols = expected.symbols;

    print(writer->heading("solution"));
    const std::jthread flusher = keep_flushing();
    ProgressBar bar("puzzle", run.options().quiet);
    std::uint64_t made = 0;
    bar.update(made, 0);
    const auto write = [&] {
        std::string text;
        writer->new_puzzle(text, {puzzle, static_cast<std::size_t>(++made)});
        writer->deliver(text);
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
