// --to json for exact cover: one object on each line.
#include <support/concat.hpp>
#include <support/numbers.hpp>

#include <cmath>

#include "problem_writer.hpp"

namespace gavotte::cli {
namespace {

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

}  // namespace

void write_count(JsonWriter& json, const Total& total) {
    json.member("status", total.outcome == Outcome::stopped ? "stopped" : "counted");
    json.key("count").raw(total.solutions.to_string());
    json.member("complete", total.complete);
}

std::unique_ptr<ProblemWriter> make_json_writer(DescribeAsJson describe) {
    return std::make_unique<ProblemJsonWriter>(std::move(describe));
}

}  // namespace gavotte::cli
