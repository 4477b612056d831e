#include "answers.hpp"

#include <support/concat.hpp>

#include <utility>

#include "shell/output.hpp"

namespace gavotte::cli {

using sudoku::Format;
using sudoku::Grid;
using sudoku::Record;
using sudoku::Verdict;

std::string_view Answers::heading(const SudokuRequest& request) {
    if (request.format != Format::csv) return "";
    return request.search.question == Question::count ? "puzzle,count\n" : "puzzle,solution\n";
}

void Answers::add(const Record& record, std::size_t number, const sudoku::Answer& answer) {
    tally_.nodes += answer.nodes;
    if (!answer.solved()) return add_unsolved(record, number, answer.verdict == Verdict::stopped);
    ++solved_;
    if (answer.verdict == Verdict::several) notes_.push_back({Note::Kind::not_unique, record.line});
    std::string_view uniqueness;
    if (answer.verdict == Verdict::unique) uniqueness = R"(,"unique":true)";
    if (answer.verdict == Verdict::several) uniqueness = R"(,"unique":false)";
    write(record, number, "solved", &answer.grid, uniqueness);
}

void Answers::add(const Record& record, std::size_t number, const Total& count) {
    if (count.solutions == 0 && add_clash(record, number)) return;
    tally_.add(count);
    const bool stopped = count.outcome == Outcome::stopped;
    if (stopped) notes_.push_back({Note::Kind::stopped, record.line});
    if (request_.format != Format::json) return write(record, number, count_text(count), nullptr);
    write(record, number, stopped ? "stopped" : "counted", nullptr,
          concat(R"(,"count":)", count.solutions.to_string(), R"(,"complete":)",
                 count.complete ? "true" : "false"));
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

void Answers::deliver(std::string_view file, Notes& notes, Tally& tally) {
    print(text_);
    for (const Note& note : notes_) notes.add(file, note);
    tally_.solutions += std::exchange(solved_, 0);
    tally.add(tally_);
    text_.clear();
    notes_.clear();
    tally_ = {};
}

Format Answers::format_of(const Record& record) const {
    const bool counting = request_.search.question == Question::count;
    return request_.format.value_or(counting ? Format::line : record.format);
}

// Givens that clash leave no solution, so only puzzles without one need this look.
bool Answers::add_clash(const Record& record, std::size_t number) {
    const std::optional<std::string> clash = sudoku::find_clash(record.grid);
    if (clash) add_invalid(record, number, *clash);
    return clash.has_value();
}

void Answers::add_unsolved(const Record& record, std::size_t number, bool stopped) {
    if (add_clash(record, number)) return;
    tally_.add(stopped ? Exit::stopped : Exit::no_solution);
    notes_.push_back({stopped ? Note::Kind::stopped : Note::Kind::no_solution, record.line});
    write(record, number, stopped ? "stopped" : "no solution", nullptr);
}

void Answers::write(const Record& record, std::size_t number, std::string_view status,
                    const Grid* solution, std::string_view more_json) {
    const Format format = format_of(record);
    if (format == Format::json) {
        text_ += concat(R"({"puzzle":)", number, R"(,"status":")", status, '"');
        if (solution != nullptr) text_ += concat(R"(,"solution":")", solution->to_string(), '"');
        text_ += concat(more_json, "}\n");
        return;
    }
    if (format == Format::csv) {
        if (record.error.empty()) write_grid(text_, record.grid, format);
        text_ += ',';
    }
    if (solution != nullptr)
        write_grid(text_, *solution, format);
    else
        text_ += status;
    text_ += '\n';
    if (is_block(format)) text_ += '\n';
}

}  // namespace gavotte::cli
