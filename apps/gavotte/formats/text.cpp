// Exact cover as plain text: --to text and ids.
#include <support/concat.hpp>
#include <support/numbers.hpp>

#include "problem_writer.hpp"

namespace gavotte::cli {
namespace {

class TextWriter : public ProblemWriter {
public:
    enum class Kind { line, block, drawing };

    TextWriter(DescribeAsText describe, Kind kind) : describe_(std::move(describe)), kind_(kind) {}

    void describe(std::string& out, const Solution& solution) override { describe_(out, solution); }

    void solution(std::string& out, std::string_view description, std::optional<BoundedCost> cost,
                  bool is_first) const override {
        // An empty line sets a block apart from the cost of the one before.
        if (cost && has_blocks() && !is_first) out += '\n';
        out += description;
        if (cost) out += concat("cost ", cost->cost, '\n');
    }

    void status(std::string& out, Status status) const override {
        out += concat(name_of(status), '\n');
    }

    std::string_view solution_end() const override { return has_blocks() ? "\n\n" : "\n"; }
    bool is_drawing() const override { return kind_ == Kind::drawing; }
    std::string_view stored_name() const override { return has_blocks() ? "block" : "line"; }

private:
    bool has_blocks() const { return kind_ != Kind::line; }

    DescribeAsText describe_;
    Kind kind_;
};

std::string guess_text(std::string_view name, Guess guess, std::string (*text)(double)) {
    if (guess.value == 0) return concat(name, "none met by the probes, but there may be some\n");
    return concat(name, "about ", text(guess.value), ", likely ", text(guess.low), " to ",
                  text(guess.high), '\n');
}

std::string terms_text(const Problem& problem, std::span<const WeightedItem> terms) {
    std::string text;
    for (const auto [item, weight] : terms)
        text += concat(' ', problem.name(item), weight == 1 ? "" : concat(" (x", weight, ')'));
    return text + '\n';
}

std::string argument_text(const Problem& problem, const CountingArgument& argument) {
    const auto& [needed, scarce, demand, supply, surplus] = argument;
    std::string text =
        concat("by counting:\n  the demand is ", demand, " uses of:", terms_text(problem, needed));
    if (scarce.empty())
        return concat(text, "  but the options can meet only ", surplus, " of it\n");
    text += concat("  the supply is ", counted(supply, "use"), " of:", terms_text(problem, scarce));
    if (surplus < 0)
        return concat(text, "  but the taken options waste ", -surplus, " of the supply\n");
    return concat(text, "  but ", surplus == 0 ? "none" : concat("only ", surplus),
                  " of the demand can be met without using as much supply\n");
}

}  // namespace

std::unique_ptr<ProblemWriter> make_line_writer(DescribeAsText describe) {
    return std::make_unique<TextWriter>(std::move(describe), TextWriter::Kind::line);
}

std::unique_ptr<ProblemWriter> make_block_writer(DescribeAsText describe) {
    return std::make_unique<TextWriter>(std::move(describe), TextWriter::Kind::block);
}

std::unique_ptr<ProblemWriter> make_drawing_writer(DescribeAsText describe) {
    return std::make_unique<TextWriter>(std::move(describe), TextWriter::Kind::drawing);
}

std::string count_text(const Total& total) {
    return (total.complete ? "" : "at least ") + total.solutions.to_string();
}

void ProblemWriter::count(std::string& out, const Total& total) const {
    out += count_text(total) + '\n';
}

void ProblemWriter::reason(std::string& out, const Problem& problem, const Reason& reason,
                           bool /*is_minimal*/) const {
    out += "items:";
    for (const Item item : reason.items) out += ' ' + problem.name(item);
    out += '\n';
    for (const auto& [label, options] : {std::pair{"take", &reason.assumptions.taken},
                                         std::pair{"ban", &reason.assumptions.banned}}) {
        for (const Option& option : *options)
            out += concat(&option == options->data() ? concat(label, ": ") : ",", option.index + 1);
        if (!options->empty()) out += '\n';
    }
    if (reason.argument) out += argument_text(problem, *reason.argument);
}

void ProblemWriter::estimate(std::string& out, const Estimate& estimate) const {
    if (estimate.outcome() == Outcome::exhausted)
        out += concat("nodes      exactly ", with_digits(estimate.nodes.value, 15),
                      "\nsolutions  exactly ", with_digits(estimate.solutions.value, 15),
                      "\ntime       ", duration_text(estimate.seconds.value), '\n');
    else
        out += concat(guess_text("nodes      ", estimate.nodes, three_digits),
                      guess_text("solutions  ", estimate.solutions, three_digits),
                      guess_text("time       ", estimate.seconds, duration_text), "from ",
                      counted(estimate.probes, "random probe"),
                      "; a few huge subtrees that none has met could add much more\n");
}

}  // namespace gavotte::cli
