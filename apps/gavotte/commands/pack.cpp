#include <packing/read.hpp>
#include <packing/sets.hpp>
#include <support/paths.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <filesystem>

#include "ask/ask.hpp"
#include "commands.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

Syntax pack_syntax() {
    return {
        "gavotte pack --board BOARD --pieces PIECES [OPTION...]\n"
        "Fills a flat or solid board with pieces.",
        with_search_flags({
            {Flag::board, "BOARD", "6x10, 3x4x5, hexagon:4, pyramid:5..., or a file"},
            {Flag::pieces, "A,B", "pentominoes, hexiamonds, soma, kanoodle..., or files", common,
             true},
            {Flag::start, "FILE", "a challenge: the board, with some pieces drawn in"},
            {Flag::each, "COUNT", "how many of each piece: 2, 0-1 or any", rare},
            {Flag::lattice, "GRID", "square, hexagon, triangle or sphere, if nothing else shows it",
             rare},
            {Flag::hole, "A,B", "leave these cells out: names, r2c3, or r4c4-r5c5", common, true},
            {Flag::distinct, "", "count turned and mirrored solutions once"},
            {Flag::no_flip, "", "never turn a flat piece over"},
            {Flag::allow_gaps, "", "place every piece, and let cells stay empty"},
            {Flag::to, "FORMAT", "text, json or svg"},
        }),
        "  gavotte pack --board 6x10 --pieces pentominoes --count --distinct\n"
        "  gavotte pack --board 3x3x3 --pieces soma --to svg > soma.svg\n"};
}

std::string required(const Arguments& arguments, Flag flag, std::string_view example) {
    if (!arguments.has(flag)) refuse_usage("pack needs ", spelled(flag), ", such as ", example);
    return *arguments.text(flag);
}

bool is_file(std::string_view word) {
    std::error_code ignored;
    return word == "-" || std::filesystem::exists(to_path(word), ignored);
}

bool means_file(std::string_view word) { return !packing::wins_over_file(word) && is_file(word); }

packing::Source file_source(const std::string& path, const Run& run) {
    return read_lines(path, run.stopper(), packing::longest_line, [&](Lines& lines) {
        return packing::Source::of_lines(input_name(path), lines);
    });
}

packing::Source board_from(const std::string& word, const Run& run) {
    if (packing::is_board_size(word) && !means_file(word)) return packing::Source::of_word(word);
    if (!is_file(word))
        refuse_usage(in_quotes(word),
                     " is neither a file nor a size such as 6x10, 3x4x5, hexagon:4, triangle:5, "
                     "pyramid:5 or tetrahedron:4");
    return file_source(word, run);
}

std::vector<packing::Source> pieces_from(const std::string& list, const Run& run) {
    std::vector<packing::Source> sources;
    for (const std::string_view part :
         is_file(list) ? std::vector<std::string_view>{list} : split_at(list, ",")) {
        const std::string word(is_file(part) ? part : trim(part));
        if (packing::is_set_name(word) && !means_file(word))
            sources.push_back(packing::Source::of_word(word));
        else if (is_file(word))
            sources.push_back(file_source(word, run));
        else
            refuse_usage(in_quotes(word),
                         " is neither a file nor a set such as pentominoes, tetrahexes, "
                         "hexiamonds, soma or kanoodle",
                         suggestion(word, packing::set_names()));
    }
    if (sources.empty()) refuse_usage("--pieces names no piece");
    return sources;
}

Multiplicity each_from(const Arguments& arguments) {
    const std::string word = arguments.text(Flag::each).value_or("1");
    const std::optional<Multiplicity> each = packing::copies_in(word);
    if (!each || each->least > each->most || each->most == 0)
        refuse_usage("--each needs a count such as 2, 0-1, 1+ or any, not ", in_quotes(word));
    return *each;
}

packing::Puzzle puzzle_from(const Arguments& arguments, const Run& run) {
    using enum packing::Grid;
    constexpr auto grids = std::to_array<Named<packing::Grid>>(
        {{"square", square}, {"hexagon", hexagon}, {"triangle", triangle}, {"sphere", sphere}});
    const std::string board = required(arguments, Flag::board, "6x10"),
                      pieces = required(arguments, Flag::pieces, "pentominoes"),
                      holes = arguments.text(Flag::hole).value_or("");
    packing::Request request{.board = board_from(board, run),
                             .pieces = pieces_from(pieces, run),
                             .grid = arguments.choice(Flag::lattice, grids),
                             .each = each_from(arguments),
                             .may_flip = !arguments.has(Flag::no_flip),
                             .allows_gaps = arguments.has(Flag::allow_gaps)};
    if (const auto path = arguments.text(Flag::start)) request.start = file_source(*path, run);
    for (const std::string_view name : split_at(holes, ",")) request.holes.emplace_back(trim(name));
    try {
        return read_request(request, [&](const std::string& source, const std::string& warning) {
            if (!run.options().quiet) tell(concat(source, ": warning: ", warning));
        });
    } catch (const packing::SourceError& error) {
        refuse<Failure>(error.source(), error.line() > 0 ? concat(':', error.line()) : "", ": ",
                        error.what());
    }
}

/// The letters are null for a puzzle that has no solution to describe.
std::unique_ptr<ProblemWriter> pack_writer(OutputFormat format, const packing::Letters* letters) {
    if (format == OutputFormat::svg) return make_svg_writer(letters);
    if (format == OutputFormat::json)
        return make_json_writer([letters](JsonWriter& json, const Solution& solution) {
            write_json(json, letters->packing(), solution);
        });
    return make_drawing_writer([letters](std::string& out, const Solution& solution) {
        write_text(out, *letters, solution, uses_colour());
        out += '\n';
    });
}

Tally pack(const Arguments& arguments, OutputFormat format, const Run& run) {
    const SearchOptions& options = run.options();
    packing::Puzzle puzzle = puzzle_from(arguments, run);
    std::string why = area_mismatch(puzzle);
    NoSolution if_none{NoSolution::Way::note_for_count_too, [&] { return why; }};
    if_none.what_was_read = summary_of(puzzle);
    const auto answer_none = [&] {
        return ask({"gavotte", std::nullopt, {}, *pack_writer(format, nullptr), if_none}, run);
    };

    // What is known to be impossible needs no problem, unless the user wants to see that.
    const bool shows_problem = options.watching || options.mode == Mode::emit_dlx;
    if (!why.empty() && !shows_problem) return answer_none();

    // Stored work is tied to the problem that release 1.0 searched, and to its words.
    const bool is_stored = options.shard || !options.checkpoint.path.empty();
    const bool only_counts = options.mode == Mode::count && !is_stored && !shows_problem;
    const packing::Packing packing(std::move(puzzle),
                                   packing::keeping_for(arguments.has(Flag::distinct), only_counts),
                                   StopCheck(run.stopper()));
    const bool is_proved = why.empty() && !packing.proof.empty();
    if (why.empty()) why = is_proved && !is_stored ? packing.proof : why_none(packing);
    if (is_proved && is_stored && !options.quiet)
        tell(
            "gavotte: warning: there is no solution; without --checkpoint and --shard, a colouring "
            "shows that at once");
    if (is_proved && !is_stored && !shows_problem) return answer_none();

    const packing::Letters letters(packing);
    return ask({"gavotte", packing.problem, packing.filter, *pack_writer(format, &letters), if_none,
                [&] { return teach::packing_lesson(letters); }},
               run);
}

}  // namespace

Exit pack_command(const Invocation& invocation) {
    using enum OutputFormat;
    const Arguments arguments(pack_syntax(), invocation.words);
    arguments.refuse_files();
    const Run run(read_search_options(arguments), invocation.remote_workers);
    const OutputFormat format = arguments.format({text, json, svg}).value_or(text);
    try {
        return run.finish(pack(arguments, format, run));
    } catch (const Stopped&) {
        return run.finish(answer_stopped("gavotte", *pack_writer(format, nullptr), run));
    }
}

}  // namespace gavotte::cli
