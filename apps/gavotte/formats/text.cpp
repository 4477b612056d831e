// Plain text: --to text, ids, line, grid, spaced, pretty and leetcode.
#include "text.hpp"

#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>
#include <support/numbers.hpp>

#include "problem_writer.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {

// ---- Exact cover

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

// ---- Sudoku

void SudokuTextWriter::solution(std::string& out, NumberedPuzzle puzzle, const sudoku::Grid& grid,
                                sudoku::Verdict /*verdict*/) const {
    const sudoku::ParsedPuzzle& parsed = puzzle.parsed;
    const sudoku::Format format = format_of(parsed);
    begin_answer(out, puzzle);
    if (format == sudoku::Format::pretty) {
        const sudoku::Rules own_rules = parsed.rules(rules_);
        write_grid(out, grid, parsed, format, &own_rules, uses_colour() ? &parsed.grid : nullptr);
    } else {
        write_grid(out, grid, parsed, format);
    }
    end_answer(out, parsed);
}

void SudokuTextWriter::status(std::string& out, NumberedPuzzle puzzle, Status status,
                              std::string_view /*error*/) const {
    words(out, puzzle, name_of(status));
}

void SudokuTextWriter::count(std::string& out, NumberedPuzzle puzzle, const Total& total) const {
    words(out, puzzle, count_text(total));
}

void SudokuTextWriter::hint(std::string& out, NumberedPuzzle puzzle, std::string_view hint) const {
    words(out, puzzle, hint);
}

void SudokuTextWriter::check(std::string& out, std::size_t /*number*/, Status status,
                             std::string_view fault) const {
    out += concat(name_of(status), fault.empty() ? "" : ": ", fault, '\n');
}

void SudokuTextWriter::new_puzzle(std::string& out, const sudoku::ParsedPuzzle& puzzle) const {
    write_clues(out, puzzle.rules({}), puzzle.grid.side(),
                format_of(puzzle) == sudoku::Format::line ? "; " : "\n");
    write_grid(out, puzzle.grid, puzzle, format_of(puzzle), &rules_);
    end_answer(out, puzzle);
}

std::string_view SudokuTextWriter::list_end(const sudoku::ParsedPuzzle& puzzle) const {
    return is_block(format_of(puzzle)) ? "" : "\n";
}

void SudokuTextWriter::end_answer(std::string& out, const sudoku::ParsedPuzzle& puzzle) const {
    out += '\n';
    if (is_block(format_of(puzzle))) out += '\n';
}

void SudokuTextWriter::words(std::string& out, NumberedPuzzle puzzle, std::string_view text) const {
    begin_answer(out, puzzle);
    out += text;
    end_answer(out, puzzle.parsed);
}

namespace {

/// Other formats build on SudokuTextWriter, and put more on a line.
class BareLineWriter : public SudokuTextWriter {
public:
    using SudokuTextWriter::SudokuTextWriter;
    bool prints_bare_lines() const override { return true; }
};

}  // namespace

std::unique_ptr<SudokuWriter> make_sudoku_text_writer(const sudoku::Rules& rules,
                                                      std::optional<sudoku::Format> format) {
    if (!format || format == sudoku::Format::line)
        return std::make_unique<BareLineWriter>(rules, format);
    return std::make_unique<SudokuTextWriter>(rules, format);
}

std::string one_line(const sudoku::Grid& grid, const sudoku::ParsedPuzzle& puzzle) {
    std::string line;
    write_grid(line, grid, puzzle, sudoku::Format::line);
    return line;
}

std::string one_line(const sudoku::ParsedPuzzle& puzzle) {
    std::string line;
    if (puzzle.extras) write_clues(line, puzzle.extras->rules, puzzle.grid.side(), "; ");
    return line + one_line(puzzle.grid, puzzle);
}

}  // namespace gavotte::cli
