// --to json: one object on each line.
#include <support/concat.hpp>
#include <support/numbers.hpp>

#include <cmath>

#include "options/rule_options.hpp"
#include "problem_writer.hpp"
#include "sudoku_writer.hpp"

namespace gavotte::cli {
namespace {

void write_count(JsonWriter& json, const Total& total) {
    json.member("status", total.outcome == Outcome::stopped ? "stopped" : "counted");
    json.key("count").raw(total.solutions.to_string());
    json.member("complete", total.complete);
}

// ---- Exact cover

void write_guess(JsonWriter& json, std::string_view name, Guess guess) {
    for (const auto& [suffix, number] :
         {std::pair{"", guess.value}, {"_low", guess.low}, {"_high", guess.high}})
        json.key(concat(name, suffix)).raw(std::isfinite(number) ? with_digits(number, 9) : "null");
}

void write_bounds(JsonWriter& json, const CostBounds& bounds) {
    json.member("optimal", bounds.best == bounds.lower_bound);
    json.member("lower_bound", bounds.lower_bound);
}

void write_argument(JsonWriter& json, const Problem& problem, const CountingArgument& argument) {
    const auto write_term = [&](WeightedItem term) {
        json.object([&] {
            json.member("item", problem.name(term.item));
            json.member("weight", term.weight);
        });
    };
    json.key("argument").object([&] {
        json.key("needed").array(argument.needed, write_term);
        json.key("scarce").array(argument.scarce, write_term);
        json.member("demand", argument.demand);
        json.member("supply", argument.supply);
        json.member("surplus", argument.surplus);
    });
}

class ProblemJsonWriter : public ProblemWriter {
public:
    explicit ProblemJsonWriter(DescribeAsJson describe) : describe_(std::move(describe)) {}

    void describe(std::string& out, const Solution& solution) override {
        JsonWriter json(out);
        describe_(json, solution);
    }

    void solution(std::string& out, std::string_view description, std::optional<BoundedCost> cost,
                  bool /*is_first*/) const override {
        write_json_line(out, [&](JsonWriter& json) {
            json.member("status", "solved");
            json.raw(description);
            if (!cost) return;
            json.member("cost", cost->cost);
            write_bounds(json, {cost->lower_bound, cost->cost});
        });
    }

    void status(std::string& out, Status status) const override {
        write_json_line(out, [&](JsonWriter& json) { json.member("status", name_of(status)); });
    }

    void stopped(std::string& out, const CostBounds& bounds) const override {
        write_json_line(out, [&](JsonWriter& json) {
            json.member("status", name_of(Status::stopped));
            write_bounds(json, bounds);
        });
    }

    void count(std::string& out, const Total& total) const override {
        write_json_line(out, [&](JsonWriter& json) { write_count(json, total); });
    }

    void estimate(std::string& out, const Estimate& estimate) const override {
        write_json_line(out, [&](JsonWriter& json) {
            json.member("status", "estimated");
            write_guess(json, "nodes", estimate.nodes);
            write_guess(json, "solutions", estimate.solutions);
            write_guess(json, "seconds", estimate.seconds);
            json.member("probes", estimate.probes);
        });
    }

    void reason(std::string& out, const Problem& problem, const Reason& reason,
                bool is_minimal) const override {
        write_json_line(out, [&](JsonWriter& json) {
            const auto write_id = [&](Option option) { json.value(option.index + 1); };
            json.member("status", name_of(Status::no_solution));
            json.key("items").array(reason.items,
                                    [&](Item item) { json.value(problem.name(item)); });
            json.key("take").array(reason.assumptions.taken, write_id);
            json.key("ban").array(reason.assumptions.banned, write_id);
            json.member("minimal", is_minimal);
            if (reason.argument) write_argument(json, problem, *reason.argument);
        });
    }

    std::string_view stored_name() const override { return "json"; }

private:
    DescribeAsJson describe_;
};

// ---- Sudoku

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

    void new_puzzle(std::string& out, const sudoku::ParsedPuzzle& puzzle) const override {
        const sudoku::Grid grid =
            sudoku::solve(puzzle.grid, {.rules = puzzle.rules(rules_), .any = true}).grid;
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
        json.member("difficulty", name_in(difficulty_names,
                                          sudoku::difficulty(puzzle.grid, puzzle.rules(rules_))));
    }

    const sudoku::Rules& rules_;
};

}  // namespace

std::unique_ptr<ProblemWriter> make_json_writer(DescribeAsJson describe) {
    return std::make_unique<ProblemJsonWriter>(std::move(describe));
}

std::unique_ptr<SudokuWriter> make_sudoku_json_writer(const sudoku::Rules& rules) {
    return std::make_unique<SudokuJsonWriter>(rules);
}

}  // namespace gavotte::cli
