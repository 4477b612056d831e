#include <support/concat.hpp>
#include <support/escape.hpp>
#include <support/spelling.hpp>

#include "ask/ask.hpp"
#include "commands.hpp"
#include "shell/output.hpp"
#include "source.hpp"

namespace gavotte::cli {
namespace {

constexpr std::array<Named<Shape>, 3> formats{
    {{"text", Shape::block}, {"ids", Shape::line}, {"json", Shape::json}}};
constexpr std::array<Named<Notation>, 2> notations{
    {{"dlx", Notation::dlx}, {"matrix", Notation::matrix}}};
/// Each reads a matrix, prints ids, and has this to say if there is no solution.
constexpr std::array<Named<std::string_view>, 1> judges{{{"luogu-p4929", "No Solution!"}}};

Syntax syntax() {
    return {
        "gavotte solve [OPTION...] [FILE]\n"
        "Solves an exact-cover problem. Its first line lists the items, and each later\n"
        "line is an option, as in Knuth's DLX programs.",
        with_search_flags({
            {"cheapest", "", "print the cheapest solution, or with --limit the N best"},
            {"from", "FORMAT", "dlx, or matrix for rows of 0s and 1s"},
            {"to", "FORMAT", "text, ids (option numbers from 1) or json"},
            {"judge", "PROFILE", "read and write as this judge does: luogu-p4929"},
        }),
        "  gavotte solve problem.dlx\n"
        "  gavotte solve --count --branch sharp problem.dlx\n"
        "  gavotte solve --from matrix --all --to ids matrix.csv\n"};
}

void write_ids(std::string& out, const Solution& solution, char separator) {
    for (const Option& option : solution) {
        if (&option != solution.options.data()) out += separator;
        append(out, option.index + 1);
    }
}

void write(std::string& out, const Solution& solution, const Source& source, Shape format) {
    if (format == Shape::json) {
        out += R"("ids":[)";
        write_ids(out, solution, ',');
        out += R"(],"options":[)";
        for (const Option option : solution) out += json_string(source.text(option)) + ',';
        if (out.back() == ',') out.pop_back();
        out += ']';
        return;
    }
    if (format == Shape::line)
        write_ids(out, solution, ' ');
    else
        for (const Option option : solution) (out += source.text(option)) += '\n';
    out += '\n';
}

std::string why_none(const Problem& problem) {
    const std::optional<Item> item = uncoverable_item(problem);
    if (!item) return "";
    const std::string name = in_quotes(problem.name(*item));
    const std::int64_t least = problem.multiplicity(*item).least;
    return least == 1 ? "no option covers the item " + name
                      : concat("the item ", name, " needs ", least, " options, and has fewer");
}

}  // namespace

Exit solve_command(const Invocation& invocation) {
    const Arguments arguments(syntax(), invocation.words);
    const Run run(read_search_options(arguments), invocation.crew);
    const auto* const judge = arguments.choice("judge", judges);
    const Shape format = arguments.value("to", formats, judge ? Shape::line : Shape::block);
    const Notation notation =
        arguments.value("from", notations, judge ? Notation::matrix : Notation::dlx);
    if (arguments.files().size() > 1) throw std::runtime_error("solve takes one file");

    const Source source(arguments.files().front(), notation, run.stopper());
    if (!run.options().quiet && judge == nullptr)
        for (const std::string& warning : source.warnings()) tell(warning);
    const Subject subject{
        .name = source.name(),
        .problem = source.problem(),
        .shape = format,
        .write = [&](std::string& out, const Solution& s) { write(out, s, source, format); },
        .why_none = [&] { return why_none(source.problem()); },
        .verdict_if_none = judge != nullptr ? judge->value : ""};
    return run.finish(ask(subject, run));
}

}  // namespace gavotte::cli
