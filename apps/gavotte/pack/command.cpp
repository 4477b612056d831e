#include <packing/read.hpp>
#include <packing/write.hpp>
#include <support/concat.hpp>
#include <support/escape.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <filesystem>

#include "ask/ask.hpp"
#include "commands.hpp"
#include "lesson.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

using packing::Packing;

constexpr std::array<Named<Shape>, 3> formats{
    {{"text", Shape::block}, {"json", Shape::json}, {"svg", Shape::document}}};

Syntax syntax() {
    return {
        "gavotte pack --board BOARD --pieces PIECES [OPTION...]\n"
        "Fills a flat or solid board with pieces.",
        with_search_flags({
            {"board", "BOARD", "6x10, 3x4x5, or a file with a picture"},
            {"pieces", "PIECES", "tetrominoes, pentominoes, hexominoes, soma, or a file"},
            {"hole", "A,B", "leave these cells out: names, or places such as r2c3", common, true},
            {"distinct", "", "count turned and mirrored solutions once"},
            {"no-flip", "", "never turn a flat piece over"},
            {"allow-gaps", "", "place every piece, and let cells stay empty"},
            {"to", "FORMAT", "text, json or svg"},
        }),
        "  gavotte pack --board 6x10 --pieces pentominoes --count --distinct\n"
        "  gavotte pack --board 3x3x3 --pieces soma --to svg > soma.svg\n"};
}

std::string required(const Arguments& arguments, std::string_view flag, std::string_view example) {
    if (!arguments.has(flag))
        throw std::runtime_error(concat("pack needs --", flag, ", such as ", example));
    return *arguments.text(flag);
}

void require_file(const std::string& word, std::string_view what_else,
                  const std::string& hint = "") {
    std::error_code ignored;
    if (word != "-" && !std::filesystem::exists(word, ignored))
        throw std::runtime_error(
            concat(in_quotes(word), " is neither a file nor ", what_else, hint));
}

packing::Puzzle read_puzzle(const Arguments& arguments, const Stopper& stopper) {
    packing::Puzzle puzzle{{}, {}, !arguments.has("no-flip"), arguments.has("allow-gaps")};
    const std::string board = required(arguments, "board", "6x10"),
                      pieces = required(arguments, "pieces", "pentominoes");
    if (auto sized = packing::board_of_size(board)) {
        puzzle.board = std::move(*sized);
    } else {
        require_file(board, "a size such as 6x10 or 3x4x5");
        read_lines(board, stopper, packing::longest_line,
                   [&](Lines& lines) { puzzle.board = packing::read_board(lines); });
    }
    puzzle.pieces = packing::pieces_named(pieces);
    if (puzzle.pieces.empty()) {
        require_file(pieces, listed(packing::catalogue, " or "),
                     suggestion(pieces, packing::catalogue));
        read_lines(pieces, stopper, packing::longest_line,
                   [&](Lines& lines) { puzzle.pieces = packing::read_pieces(lines); });
    }
    for (const packing::Piece& piece : puzzle.pieces)
        if (puzzle.board.is_flat() && piece.shape.back().layer > 0 &&
            packing::pieces_named(pieces).empty())
            throw Failure(concat(
                input_name(pieces), ": the piece ", in_quotes(piece.name),
                " has several layers, but the board is flat; if those are pieces, name each"));
    const std::string holes = arguments.text("hole").value_or("");
    for (const std::string_view name : split_at(holes, ",")) puzzle.board.make_hole(trim(name));
    if (!puzzle.may_flip && !puzzle.board.is_flat())
        throw std::runtime_error(
            "--no-flip needs a flat board; in a solid one, pieces are turned every way");
    return puzzle;
}

std::string why_none(const Packing& packing) {
    const packing::Puzzle& puzzle = packing.puzzle;
    const std::string_view rule =
        !puzzle.board.is_flat() ? "pieces were turned every way, but never mirrored"
        : puzzle.may_flip       ? "pieces were turned and flipped"
                                : "pieces were turned, but not flipped (--no-flip)";
    if (!packing.misfit) return concat("every way was tried; ", rule);
    return concat("the piece ", in_quotes(puzzle.pieces[*packing.misfit].name), " fits nowhere; ",
                  rule);
}

void write_json(std::string& out, const Packing& packing, const Solution& solution) {
    const packing::Board& board = packing.puzzle.board;
    out += R"("pieces":[)";
    for (const Option option : solution) {
        const packing::Placement& placement = packing.placements[option.index];
        out += concat(R"({"name":)", json_string(packing.puzzle.pieces[placement.piece].name),
                      R"(,"cells":[)");
        for (const std::uint32_t cell : placement.cells) {
            const auto [layer, row, column] = board.cells[cell];
            out += concat('[', row + 1, ',', column + 1,
                          board.is_flat() ? "" : concat(',', layer + 1), "],");
        }
        out.back() = ']';
        out += "},";
    }
    if (out.back() == ',') out.pop_back();
    out += ']';
}

/// A sheet's size is known only at the end, so its solutions are kept until then.
class Sheet {
public:
    explicit Sheet(const packing::Letters& letters) : letters_(letters) {}

    void add(const Solution& solution) {
        const std::size_t most =
            packing::most_cells /
            std::max<std::size_t>(letters_.packing().puzzle.board.cells.size(), 1);
        if (solutions_.size() == most)
            throw std::runtime_error(concat("a sheet holds ", counted(most, "solution"),
                                            " of this board, and there are more; give --limit"));
        solutions_.push_back(solution);
    }

    void print() const {
        if (!solutions_.empty()) cli::print(svg_of(letters_, solutions_));
    }

private:
    const packing::Letters& letters_;
    std::vector<Solution> solutions_;
};

}  // namespace

Exit pack_command(const Invocation& invocation) {
    const Arguments arguments(syntax(), invocation.words);
    arguments.refuse_files();
    const Run run(read_search_options(arguments), invocation.crew);
    const Shape shape = arguments.value("to", formats, Shape::block);
    packing::Puzzle puzzle = read_puzzle(arguments, run.stopper());

    // Where the areas cannot match, there is no need to place a piece, unless one wants to look.
    const std::string mismatch = area_mismatch(puzzle);
    if (!mismatch.empty() && !run.options().is_watched() && run.options().asked != Asked::emit_dlx)
        puzzle = {.board = {}, .pieces = {{"all", {{}}}}};
    const Packing packing(std::move(puzzle), arguments.has("distinct"));
    const packing::Letters letters(packing);
    Sheet sheet(letters);
    const auto write = [&](std::string& out, const Solution& solution) {
        if (shape == Shape::document) return sheet.add(solution);
        if (shape == Shape::json) return write_json(out, packing, solution);
        write_text(out, letters, solution, uses_colour());
        out += '\n';
    };
    const Tally tally =
        ask({.name = "gavotte",
             .problem = packing.problem,
             .filter = packing.filter,
             .shape = shape,
             .write = write,
             .why_none = [&] { return mismatch.empty() ? why_none(packing) : mismatch; },
             .explains_zero = true,
             .lesson = [&] { return packing_lesson(letters); }},
            run);
    sheet.print();
    return run.finish(tally);
}

}  // namespace gavotte::cli
