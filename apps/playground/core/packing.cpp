#include <packing/read.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "puzzle.hpp"

namespace gavotte::playground {
namespace {

class PackingPuzzle : public Puzzle {
public:
    explicit PackingPuzzle(const Request& request) : is_distinct_(request.at("distinct")) {
        puzzle_.may_flip = request.at("flip");
        puzzle_.allows_gaps = request.at("gaps");
        if (read_field(request, "board", [&](Lines& lines) { read_board(lines); }) &&
            read_field(request, "pieces", [&](Lines& lines) { read_pieces(lines); }))
            check();
    }

    void draw(JsonWriter& json) const override {
        if (fault && fault->field == "board") return;
        json.key("drawing").object([&] {
            json.member("kind", "board");
            teach::write_cells(json.key("cells"), puzzle_.board.cells);
            json.key("names").array(puzzle_.board.cells, [&](packing::Point cell) {
                const auto named = puzzle_.board.names.find(cell);
                json.value(named == puzzle_.board.names.end() ? "" : named->second);
            });
            json.key("pieces").array(puzzle_.pieces, [&](const packing::Piece& piece) {
                json.object([&] {
                    json.member("name", piece.name);
                    teach::write_cells(json.key("cells"), piece.shape);
                });
            });
        });
    }

    Answer solve(const OnProgress& on_progress) override {
        if (!mismatch_.empty()) return no_solution(mismatch_);
        const packing::Packing packing(puzzle_, false);
        const Result result = gavotte::solve(packing.problem, {.on_progress = on_progress});
        if (!result.solution) return no_solution(why_none(packing));
        const packing::Letters letters(packing);
        std::string text;
        write_text(text, letters, *result.solution, false);
        return {"This is a solution.", svg_of(letters, {&*result.solution, 1}), text};
    }

    Total count(const OnProgress& on_progress) override {
        if (!mismatch_.empty()) return {0, true, Outcome::exhausted};
        const packing::Packing packing(puzzle_, is_distinct_);
        return gavotte::count(packing.problem,
                              {.filter = packing.filter, .on_progress = on_progress});
    }

    std::string record(const Settings& settings, const Guide& guide) override {
        const packing::Packing packing(puzzle_, is_distinct_);
        const packing::Letters letters(packing);
        Settings filtered = settings;
        filtered.filter = packing.filter;
        return record_search(packing.problem, teach::packing_lesson(letters), filtered, guide);
    }

private:
    /// The text, if it is a single line. That may be a size, or the name of a set of pieces.
    static std::string_view only_line(Lines& lines) {
        for (std::size_t ahead = 1; lines.peek(ahead); ++ahead)
            if (!trim(lines.peek(ahead)->text).empty()) return "";
        return lines.peek() ? trim(lines.peek()->text) : "";
    }

    void read_board(Lines& lines) {
        std::optional<packing::Board> board = packing::board_of_size(only_line(lines));
        puzzle_.board = board ? std::move(*board) : packing::read_board(lines);
        note("board", warning_for(puzzle_.board));
    }

    void read_pieces(Lines& lines) {
        const std::string_view name = only_line(lines);
        puzzle_.pieces = packing::pieces_named(name);
        if (!puzzle_.pieces.empty()) return;
        if (const std::string hint = suggestion(name, packing::catalogue); !hint.empty())
            throw InputError(0, concat("no set is called ", in_quotes(name), hint));
        puzzle_.pieces = packing::read_pieces(lines);
        if (const std::string why = layer_mismatch(puzzle_.board, puzzle_.pieces); !why.empty())
            throw InputError(0, why);
        note("pieces", packing::warning_for(puzzle_.pieces));
    }

    void check() {
        if (const std::string why = flip_mismatch(puzzle_); !why.empty())
            fault = {"pieces", 0, why};
        mismatch_ = area_mismatch(puzzle_);
        note("board", mismatch_);
    }

    void note(const std::string& field, const std::string& text) {
        if (!text.empty()) notes.push_back({field, 0, text});
    }

    packing::Puzzle puzzle_;
    bool is_distinct_;
    std::string mismatch_;  // of the areas
};

}  // namespace

std::unique_ptr<Puzzle> read_packing(const Request& request) {
    return std::make_unique<PackingPuzzle>(request);
}

}  // namespace gavotte::playground
