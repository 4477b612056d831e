#include "answers.hpp"

#include <sudoku/reasoner.hpp>
#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>
#include <support/escape.hpp>

#include <algorithm>
#include <utility>

#include "shell/output.hpp"

namespace gavotte::cli {

using sudoku::Format;
using sudoku::Geometry;
using sudoku::Grid;
using sudoku::Record;
using sudoku::Verdict;

namespace {

std::string hint_for(const Record& record, const sudoku::Rules& rules,
                     const sudoku::Answer& answer) {
    const int side = record.grid.side();
    const auto geometry = Geometry::of(side, rules);
    if (const auto hint = sudoku::Reasoner(*geometry, record.grid).hint(record.symbols()))
        return hint->reason;
    const std::span<const std::uint8_t> cells = record.grid.cells();
    const auto blank = static_cast<int>(std::ranges::find(cells, 0) - cells.begin());
    if (blank == side * side) return "the grid is full and right";
    if (answer.verdict == Verdict::several)
        return "no simple step is left, and the puzzle has several solutions";
    return concat(sudoku::cell_name(blank, side), " must be ",
                  sudoku::spelled(answer.grid.cells()[blank], record.symbols()),
                  ": no simple step shows it, but a search finds that every other digit fails");
}

std::string judge_heading(const sudoku::Judge& judge, std::size_t number) {
    std::string heading(judge.heading);
    if (const std::size_t at = heading.find("{}"); at != std::string::npos)
        heading.replace(at, 2, std::to_string(number));
    return concat(number > 1 ? judge.between : "", heading);
}

}  // namespace

void write_solution(std::string& out, const Grid& solution, const Record& record,
                    const sudoku::Rules& given_rules, Format format) {
    if (format != Format::pretty) return write_grid(out, solution, {format, record.symbols()});
    const sudoku::Rules rules = record.rules(given_rules);
    write_grid(out, solution,
               {format, record.symbols(), &rules, uses_colour() ? &record.grid : nullptr});
}

std::optional<std::string> find_clash(const Record& record, const sudoku::Rules& given_rules) {
    return find_clash(record.grid, *Geometry::of(record.grid.side(), record.rules(given_rules)),
                      record.symbols());
}

std::string_view Answers::heading(const SudokuRequest& request) {
    if (request.format != Format::csv) return "";
    return request.search.asked == Asked::count ? "puzzle,count\n" : "puzzle,solution\n";
}

void Answers::add(const Record& record, std::size_t number, const sudoku::Answer& answer) {
    tally_.nodes += answer.nodes;
    if (!answer.solved()) return add_unsolved(record, number, answer.verdict == Verdict::stopped);
    ++solved_;
    // Big files are made of these.
    if (answer.verdict == Verdict::unique && is_plain_ && record.format == Format::line) {
        write_grid(text_, answer.grid, {Format::line, record.symbols()});
        text_ += '\n';
        return;
    }
    if (request_.hint) return add_hint(record, number, answer);
    const sudoku::Judge* const judge = request_.judge;
    if (answer.verdict == Verdict::several) {
        if (judge != nullptr && !judge->if_several.empty())
            return write(record, number, judge->if_several, nullptr);
        const bool smallest = record.grid.side() <= 9 || request_.smallest ||
                              (judge != nullptr && judge->wants_smallest);
        notes_.push_back({Note::Kind::not_unique, record.line,
                          smallest
                              ? "this is the smallest of several solutions; --count tells how many"
                              : "this is one of several solutions; --smallest finds the smallest"});
    }
    if (judge != nullptr && judge->wants_sum) {
        sum_ += 100 * answer.grid(0, 0) + 10 * answer.grid(0, 1) + answer.grid(0, 2);
        return;
    }
    std::string more;
    if (request_.format == Format::json && answer.verdict == Verdict::unique)
        more = R"(,"unique":true)" + difficulty_member(record.grid, record.rules(request_.rules));
    if (request_.format == Format::json && answer.verdict == Verdict::several)
        more = R"(,"unique":false)";
    write(record, number, "solved", &answer.grid, more);
}

void Answers::add(const Record& record, std::size_t number, const Total& count) {
    if (count.solutions == 0 && add_clash(record, number)) return;
    tally_.add(count);
    if (count.outcome == Outcome::stopped) notes_.push_back({Note::Kind::stopped, record.line});
    if (request_.format == Format::json)
        text_ += concat(R"({"puzzle":)", number, ',', count_members(count), "}\n");
    else
        write(record, number, count_text(count), nullptr);
}

void Answers::add_invalid(const Record& record, std::size_t number, const std::string& cause) {
    tally_.add(Exit::bad_input);
    notes_.push_back({Note::Kind::invalid, record.line, cause});
    write(record, number, "invalid", nullptr, R"(,"error":)" + json_string(cause));
}

void Answers::add_listed(const Record& record, std::size_t number, const Grid& solution) {
    write(record, number, "solved", &solution);
}

void Answers::end_list(const Record& record, std::size_t number, const Total& total) {
    tally_.add(total);
    if (total.solutions == 0 || total.outcome == Outcome::stopped)
        add_unsolved(record, number, total.outcome == Outcome::stopped);
}

void Answers::deliver(std::string_view file, SudokuRun& run) {
    print(text_);
    for (const Note& note : notes_) run.notes.add(file, note);
    tally_.solutions += std::exchange(solved_, 0);
    run.tally.add(tally_);
    run.sum += std::exchange(sum_, 0);
    text_.clear();
    notes_.clear();
    tally_ = {};
}

Format Answers::format_of(const Record& record) const {
    const bool one_line = request_.search.asked == Asked::count || request_.hint;
    return request_.format.value_or(one_line ? Format::line : record.format);
}

// Givens that clash leave no solution, so only puzzles without one need this look.
bool Answers::add_clash(const Record& record, std::size_t number) {
    const std::optional<std::string> clash = find_clash(record, request_.rules);
    if (clash) add_invalid(record, number, *clash);
    return clash.has_value();
}

void Answers::add_unsolved(const Record& record, std::size_t number, bool stopped) {
    if (!stopped && request_.judge != nullptr && !request_.judge->if_none.empty())
        return write(record, number, request_.judge->if_none, nullptr);
    if (add_clash(record, number)) return;
    tally_.add(stopped ? Exit::stopped : Exit::no_solution);
    notes_.push_back({stopped ? Note::Kind::stopped : Note::Kind::no_solution, record.line});
    write(record, number, stopped ? "stopped" : "no solution", nullptr);
}

void Answers::add_hint(const Record& record, std::size_t number, const sudoku::Answer& answer) {
    const std::string hint = hint_for(record, record.rules(request_.rules), answer);
    write(record, number, request_.format == Format::json ? "hinted" : hint, nullptr,
          R"(,"hint":)" + json_string(hint));
}

void Answers::write(const Record& record, std::size_t number, std::string_view status,
                    const Grid* solution, std::string_view more_json) {
    const Format format = format_of(record);
    if (format == Format::json) {
        text_ += concat(R"({"puzzle":)", number, R"(,"status":")", status, '"');
        if (solution != nullptr) {
            write_solution(text_ += R"(,"solution":")", *solution, record, request_.rules, format);
            text_ += '"';
        }
        text_ += concat(more_json, "}\n");
        return;
    }
    if (request_.judge != nullptr) text_ += judge_heading(*request_.judge, number);
    if (format == Format::csv) {
        if (record.error.empty()) write_grid(text_, record.grid, {format, record.symbols()});
        text_ += ',';
    }
    if (solution != nullptr)
        write_solution(text_, *solution, record, request_.rules, format);
    else
        text_ += status;
    text_ += '\n';
    if (request_.judge != nullptr)
        text_ += request_.judge->after;
    else if (is_block(format))
        text_ += '\n';
}

}  // namespace gavotte::cli
