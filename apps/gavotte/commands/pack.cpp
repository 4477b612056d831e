#include <packing/read.hpp>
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
            {Flag::board, "BOARD", "6x10, 3x4x5, or a file with a picture"},
            {Flag::pieces, "PIECES", "tetrominoes, pentominoes, hexominoes, soma, or a file"},
            {Flag::hole, "A,B", "leave these cells out: names, or places such as r2c3", common,
             true},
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

void require_file(const std::string& word, std::string_view what_else,
                  const std::string& hint = "") {
    std::error_code ignored;
    if (word != "-" && !std::filesystem::exists(to_path(word), ignored))
        refuse_usage(in_quotes(word), " is neither a file nor ", what_else, hint);
}

void warn(const std::string& path, const std::string& warning, const Run& run) {
    if (!warning.empty() && !run.options().quiet)
        tell(concat(input_name(path), ": warning: ", warning));
}

packing::Board board_from(const std::string& word, const Run& run) {
    if (auto board = packing::board_of_size(word)) return std::move(*board);
    require_file(word, "a size such as 6x10 or 3x4x5");
    packing::Board board =
        read_lines(word, run.stopper(), packing::longest_line, packing::read_board);
    warn(word, warning_for(board), run);
    return board;
}

std::vector<packing::Piece> pieces_from(const std::string& word, const packing::Board& board,
                                        const Run& run) {
    std::vector<packing::Piece> pieces = packing::pieces_named(word);
    if (!pieces.empty()) return pieces;
    require_file(word, listed(packing::catalogue, " or "), suggestion(word, packing::catalogue));
    pieces = read_lines(word, run.stopper(), packing::longest_line, packing::read_pieces);
    if (const std::string mismatch = layer_mismatch(board, pieces); !mismatch.empty())
        refuse<Failure>(input_name(word), ": ", mismatch);
    warn(word, packing::warning_for(pieces), run);
    return pieces;
}

packing::Puzzle puzzle_from(const Arguments& arguments, const Run& run) {
    const std::string board = required(arguments, Flag::board, "6x10"),
                      pieces = required(arguments, Flag::pieces, "pentominoes");
    packing::Puzzle puzzle{
        board_from(board, run), {}, !arguments.has(Flag::no_flip), arguments.has(Flag::allow_gaps)};
    puzzle.pieces = pieces_from(pieces, puzzle.board, run);
    const std::string holes = arguments.text(Flag::hole).value_or("");
    for (const std::string_view name : split_at(holes, ",")) puzzle.board.make_hole(trim(name));
    if (const std::string mismatch = flip_mismatch(puzzle); !mismatch.empty())
        refuse_usage(mismatch);
    return puzzle;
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
    packing::Puzzle puzzle = puzzle_from(arguments, run);

    // Where the areas cannot match, no piece need be placed, unless the user wants to see them.
    const std::string mismatch = area_mismatch(puzzle);
    NoSolution if_none{NoSolution::Way::note_for_count_too, [&] { return std::string(mismatch); }};
    if_none.what_was_read = summary_of(puzzle);
    if (!mismatch.empty() && !run.options().watching && run.options().mode != Mode::emit_dlx)
        return ask({"gavotte", std::nullopt, {}, *pack_writer(format, nullptr), if_none}, run);

    const packing::Packing packing(std::move(puzzle), arguments.has(Flag::distinct),
                                   StopCheck(run.stopper()));
    const packing::Letters letters(packing);
    if (mismatch.empty()) if_none.why = [&] { return why_none(packing); };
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
