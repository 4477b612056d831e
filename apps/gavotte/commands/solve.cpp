#include <cover/source.hpp>
#include <cover/why_none.hpp>
#include <support/concat.hpp>

#include "ask/ask.hpp"
#include "commands.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

constexpr auto readers = std::to_array<Named<text::Reader*>>({{"dlx", text::read_dlx},
                                                              {"matrix", text::read_matrix},
                                                              {"orlib", text::read_orlib},
                                                              {"miniexact", text::read_miniexact},
                                                              {"dlx-cpp", text::read_dlx_cpp}});
/// Each judge reads a matrix, wants ids, and wants these words if there is no solution.
constexpr std::array<Named<std::string_view>, 1> judge_words{{{"luogu-p4929", "No Solution!"}}};

Syntax solve_syntax() {
    return {
        "gavotte solve [OPTION...] [FILE]\n"
        "Solves an exact-cover problem. Its first line lists the items, and each later\n"
        "line is an option, as in Knuth's DLX programs.",
        with_search_flags({
            {Flag::cheapest, "", "print the cheapest solution, or with --limit the N best"},
            {Flag::start, "IDS", "with --cheapest: a solution to start from", rare, true},
            {Flag::below, "COST", "with --cheapest: only solutions that cost less", rare},
            {Flag::from, "FORMAT", "dlx, matrix (0s and 1s), orlib, miniexact or dlx-cpp"},
            {Flag::to, "FORMAT", "text, ids (option numbers from 1) or json"},
            {Flag::judge, "PROFILE", "read and write as this judge does: luogu-p4929"},
        }),
        "  gavotte solve problem.dlx\n"
        "  gavotte solve --count --branch sharp problem.dlx\n"
        "  gavotte solve --from matrix --all --to ids matrix.csv\n"};
}

}  // namespace

Exit solve_command(const Invocation& invocation) {
    using enum OutputFormat;
    const Arguments arguments(solve_syntax(), invocation.words);
    const Run run(read_search_options(arguments), invocation.remote_workers);
    const std::optional<std::string_view> judge = arguments.choice(Flag::judge, judge_words);
    const OutputFormat format = arguments.format({text, ids, json}).value_or(judge ? ids : text);
    text::Reader* const read =
        arguments.choice(Flag::from, readers).value_or(judge ? text::read_matrix : text::read_dlx);
    if (judge && read != text::read_matrix)
        refuse_usage("--judge and --from ", *arguments.text(Flag::from),
                     " do not combine; drop one");
    if (arguments.files().size() > 1) refuse_usage("solve takes one file");

    const std::string& path = arguments.files().front();
    text::Source source;
    const std::unique_ptr<ProblemWriter> writer =
        make_option_writer(format, [&](Option option) { return source.text(option); });
    try {
        source = read_lines(path, run.stopper(), text::longest_line,
                            [&](Lines& lines) { return text::Source(lines, read); });
    } catch (const InputCutShort&) {
        return run.finish(answer_stopped(input_name(path), *writer, run));
    }
    if (!run.options().quiet && !judge)
        for (const auto& warning : source.warnings()) tell(warning.message(input_name(path)));

    const auto why = [&] {
        const std::optional<Cost> below = run.options().cost_below;
        const std::string plain = why_none(source.problem());
        return plain.empty() && below ? concat("none costs less than ", *below) : plain;
    };
    const NoSolution if_none{judge ? NoSolution::Way::judge_words : NoSolution::Way::note, why,
                             std::string(judge.value_or(""))};
    return run.finish(ask({.name = input_name(path),
                           .problem = source.problem(),
                           .writer = *writer,
                           .if_none = if_none,
                           .option_writer = writer.get()},
                          run));
}

}  // namespace gavotte::cli
