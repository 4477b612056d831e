#include <sudoku/diagnosis.hpp>
#include <sudoku_text/picture.hpp>
#include <sudoku_text/reader.hpp>
#include <sudoku_text/writer.hpp>
#include <support/text.hpp>

#include "puzzle.hpp"

namespace gavotte::playground {
namespace {

class SudokuPuzzle : public Puzzle {
public:
    explicit SudokuPuzzle(const Request& request) {
        std::string symbols = request.at("symbols");
        std::ranges::transform(symbols, symbols.begin(), to_upper);
        const sudoku::Expected expected{static_cast<int>(symbols.size()), symbols};
        if (sudoku::are_symbols(symbols))
            read_field(request, "sudoku", [&](Lines& lines) { read(lines, expected); });
        else
            fault = {"symbols", 0, "the symbols must be different letters or digits"};
    }

    void draw(JsonWriter& json) const override {
        if (!parsed_) return;
        const sudoku::Grid& grid = parsed_->grid;
        std::string heading;
        write_rules(heading, rules_, grid.side(), "\n");
        json.key("drawing").object([&] {
            teach::write_grid_shape(json, grid.side(), rules_, parsed_->symbols());
            json.key("givens").array(grid.cells(), [&](int digit) { json.value(digit); });
            json.member("heading", heading);
            json.member("isEditable", !has_others_ && !grid.has_pencil_marks());
        });
    }

    Answer solve(const OnProgress& on_progress) override {
        const sudoku::Answer answer =
            sudoku::solve(parsed_->grid, {.rules = rules_, .on_progress = on_progress});
        if (!answer.solved())
            return no_solution(
                why_no_solution(parsed_->grid, parsed_->rules({}), parsed_->symbols()));
        std::string text;
        write_grid(text, answer.grid, *parsed_,
                   parsed_->symbols().empty() ? sudoku::Format::spaced : sudoku::Format::grid);
        return {answer.verdict == sudoku::Verdict::unique ? "This is the only solution."
                                                          : "This is one of several solutions.",
                picture_of(parsed_->grid, answer.grid, rules_, parsed_->symbols()), text};
    }

    Total count(const OnProgress& on_progress) override {
        return sudoku::count(parsed_->grid, {.rules = rules_, .on_progress = on_progress});
    }

    std::string record(const Settings& settings, const Guide& guide) override {
        return record_search(encode(parsed_->grid, rules_),
                             teach::sudoku_lesson(parsed_->grid, rules_, parsed_->symbols()),
                             settings, guide);
    }

private:
    void read(Lines& lines, const sudoku::Expected& expected) {
        sudoku::LayoutReader reader(lines, expected,
                                    [&](std::size_t line, const std::string& note) {
                                        notes.push_back({"sudoku", line, note});
                                    });
        sudoku::ParsedPuzzle first, second;
        if (!reader.read(first)) throw InputError(0, "there is no puzzle here yet");
        if (!first.error.empty()) throw InputError(first.line, first.error);
        has_others_ = reader.read(second);
        if (has_others_)
            notes.push_back({"sudoku", second.line, "only the first puzzle is used, and not this"});
        const std::optional<std::string> clash = first.find_clash({});
        rules_ = first.rules({});
        parsed_ = std::move(first);
        if (clash) throw InputError(0, *clash);
    }

    std::optional<sudoku::ParsedPuzzle> parsed_;
    sudoku::Rules rules_;
    bool has_others_ = false;
};

}  // namespace

std::unique_ptr<Puzzle> read_sudoku(const Request& request) {
    return std::make_unique<SudokuPuzzle>(request);
}

}  // namespace gavotte::playground
