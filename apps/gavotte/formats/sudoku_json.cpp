// --to json for Sudoku: one object on each line.
#include <sudoku/reasoner.hpp>
#include <sudoku_text/writer.hpp>
#include <support/numbers.hpp>

#include "problem_writer.hpp"
#include "sudoku_writer.hpp"

namespace gavotte::cli {
namespace {

void write_rating(JsonWriter& json, double rating, bool is_lower_bound) {
    json.key("rating").raw(three_digits(rating));
    json.member("at_least", is_lower_bound);
}

void write_step(JsonWriter& json, const sudoku::Step& step) {
    const auto write_candidate = [&](sudoku::Candidate candidate) {
        json.object([&] {
            json.member("cell", sudoku::cell_name({candidate.row, candidate.column}));
            json.member("digit", candidate.digit);
        });
    };
    json.object([&] {
        json.member("technique", step.technique);
        write_rating(json, step.rating, step.is_lower_bound);
        json.member("reason", step.reason);
        json.key("cells").array(
            step.cells, [&](sudoku::Clue::Cell cell) { json.value(sudoku::cell_name(cell)); });
        json.key("placed");
        step.placed ? write_candidate(*step.placed) : json.raw("null");
        json.key("removed").array(step.removed, write_candidate);
    });
}

class SudokuJsonWriter : public SudokuWriter {
public:
    explicit SudokuJsonWriter(const sudoku::Rules& rules) : rules_(rules) {}

    void solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                  sudoku::Verdict verdict) const override {
        const bool is_unique = verdict == sudoku::Verdict::unique;
        answer(out, puzzle.number, [&](JsonWriter& json) {
            json.member("status", "solved");
            json.member("solution", one_line(grid, puzzle.parsed));
            if (verdict != sudoku::Verdict::solved) json.member("unique", is_unique);
            if (is_unique) write_difficulty(json, puzzle.parsed);
        });
    }

    void status(std::string& out, NumberedPuzzle puzzle, Status status,
                std::string_view error) const override {
        check(out, puzzle.number, status, error);
    }

    void count(std::string& out, NumberedPuzzle puzzle, const Total& total) const override {
        answer(out, puzzle.number, [&](JsonWriter& json) { write_count(json, total); });
    }

    void hint(std::string& out, NumberedPuzzle puzzle, std::string_view hint) const override {
        answer(out, puzzle.number, [&](JsonWriter& json) {
            json.member("status", "hinted");
            json.member("hint", hint);
        });
    }

    void check(std::string& out, std::size_t number, Status status,
               std::string_view fault) const override {
        answer(out, number, [&](JsonWriter& json) {
            json.member("status", name_of(status));
            if (!fault.empty()) json.member("error", fault);
        });
    }

    void steps(std::string& out, NumberedPuzzle puzzle,
               const sudoku::Walkthrough& way) const override {
        answer(out, puzzle.number, [&](JsonWriter& json) {
            json.member("status", "explained");
            json.member("unique", way.verdict == sudoku::Verdict::unique);
            json.key("steps").array(way.steps,
                                    [&](const sudoku::Step& step) { write_step(json, step); });
        });
    }

    void rating(std::string& out, NumberedPuzzle puzzle,
                const sudoku::Rating& rating) const override {
        answer(out, puzzle.number, [&](JsonWriter& json) {
            json.member("status", "rated");
            write_rating(json, rating.value, rating.is_lower_bound);
        });
    }

    void candidates(std::string& out, NumberedPuzzle puzzle,
                    const sudoku::Grid& marked) const override {
        const sudoku::Board board(marked.side(), puzzle.parsed.rules(rules_));
        answer(out, puzzle.number, [&](JsonWriter& json) {
            json.member("status", "marked");
            json.key("candidates").array(board.cells, [&](int cell) {
                json.array(marks_in(marked, board, cell), [&](int digit) { json.value(digit); });
            });
        });
    }

    void repairs(std::string& out, NumberedPuzzle puzzle,
                 std::span<const sudoku::Candidate> repairs) const override {
        answer(out, puzzle.number, [&](JsonWriter& json) {
            json.member("status", repairs.empty() ? "no repair" : "repaired");
            json.key("repairs").array(repairs, [&](sudoku::Candidate repair) {
                json.object([&] {
                    json.member("cell", sudoku::cell_name({repair.row, repair.column}));
                    json.member("given", puzzle.parsed.grid(repair.row, repair.column));
                    json.member("digit", repair.digit);
                });
            });
        });
    }

    void revision(std::string& out, NumberedPuzzle given, const sudoku::ParsedPuzzle& revised,
                  Status status) const override {
        std::string line;
        write_puzzle(line, revised, sudoku::Format::line, rules_);
        answer(out, given.number, [&](JsonWriter& json) {
            json.member("status", name_of(status));
            json.member("grid", line);
        });
    }

    void new_puzzle(std::string& out, NumberedPuzzle made) const override {
        const sudoku::ParsedPuzzle& puzzle = made.parsed;
        const sudoku::Grid grid = any_solution(puzzle, rules_).grid;
        write_json_line(out, [&](JsonWriter& json) {
            json.member("puzzle", one_line(puzzle));
            json.member("solution", one_line(grid, puzzle));
            write_difficulty(json, puzzle);
        });
    }

private:
    static void answer(std::string& out, std::size_t number, const auto& write_members) {
        write_json_line(out, [&](JsonWriter& json) {
            json.member("puzzle", number);
            write_members(json);
        });
    }

    void write_difficulty(JsonWriter& json, const sudoku::ParsedPuzzle& puzzle) const {
        json.member("difficulty", name_of(sudoku::difficulty(puzzle.grid, puzzle.rules(rules_))));
    }

    const sudoku::Rules& rules_;
};

}  // namespace

std::unique_ptr<SudokuWriter> make_sudoku_json_writer(const sudoku::Rules& rules) {
    return std::make_unique<SudokuJsonWriter>(rules);
}

}  // namespace gavotte::cli
