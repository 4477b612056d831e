#include <packing/read.hpp>

#include "puzzle.hpp"

namespace gavotte::playground {
namespace {

class PackingPuzzle : public Puzzle {
public:
    explicit PackingPuzzle(const Request& request) : is_distinct_(request.at("distinct")) {
        // The board is read by itself first, so that it can be drawn while the pieces have a fault.
        packing::Request sources{.board = {}, .allows_gaps = request.at("gaps")};
        const auto read_board = [&] {
            sources.board = packing::board_source("board", request.at("board").get<std::string>());
        };
        const auto read_pieces = [&] {
            sources.pieces =
                packing::piece_sources("pieces", request.at("pieces").get<std::string>());
            sources.may_flip = request.at("flip");
        };
        if (!read("board", sources, read_board) || !read("pieces", sources, read_pieces)) return;
        mismatch_ = area_mismatch(puzzle_);
        if (!mismatch_.empty()) notes.push_back({"board", 0, mismatch_});
    }

    void draw(JsonWriter& json) const override {
        if (fault && fault->field == "board") return;
        json.key("drawing").object([&] {
            json.member("kind", "board");
            teach::write_lattice(json.key("lattice"), lattice_of(puzzle_.board));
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
        const packing::Packing packing(puzzle_, packing::Keeping::all);
        if (!packing.proof.empty())
            return {no_solution("a colouring shows it").verdict, "",
                    packing.proof.substr(packing.proof.find('\n') + 1)};
        const Result result = gavotte::solve(packing.problem, {.on_progress = on_progress});
        if (!result.solution) return no_solution(why_none(packing));
        const packing::Letters letters(packing);
        std::string text;
        write_text(text, letters, *result.solution, false);
        return {"This is a solution.", svg_of(letters, {&*result.solution, 1}), text};
    }

    Total count(const OnProgress& on_progress) override {
        using enum packing::Which;
        return packing::count(puzzle_, is_distinct_ ? distinct : all, {.on_progress = on_progress});
    }

    std::string record(const Settings& settings, const Guide& guide) override {
        const packing::Packing packing(puzzle_, packing::keeping_for(is_distinct_));
        const packing::Letters letters(packing);
        Settings filtered = settings;
        filtered.filter = packing.filter;
        return record_search(packing.problem, teach::packing_lesson(letters), filtered, guide);
    }

private:
    /// Adds a field to the sources, and reads them all. Returns false, with the fault set, if that
    /// fails.
    bool read(const std::string& field, const packing::Request& sources, const auto& add_field) {
        try {
            add_field();
            notes.clear();
            puzzle_ =
                read_request(sources, [&](const std::string& source, const std::string& warning) {
                    notes.push_back({source, 0, warning});
                });
        } catch (const packing::SourceError& error) {
            fault = {std::string_view(error.source()) == "board" ? "board" : field, error.line(),
                     error.what()};
        } catch (const std::logic_error& error) {
            fault = {field, 0, error.what()};
        }
        return !fault;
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
