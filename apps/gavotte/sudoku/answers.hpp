#pragma once

#include "notes.hpp"
#include "request.hpp"
#include "shell/progress.hpp"
#include "shell/run.hpp"

namespace gavotte::cli {

/// What the parts of one `gavotte sudoku` run share.
struct SudokuRun {
    const SudokuRequest& request;
    const Run& whole;
    Notes notes;
    Tally tally{};
    std::size_t puzzles_read = 0;
    std::uint64_t sum = 0;  // for a judge that wants one
};

/// The answers to some puzzles: their text, their notes and their tally. Puzzles are numbered from
/// 1 through the whole run.
class Answers {
public:
    explicit Answers(const SudokuRequest& request)
        : request_(request),
          is_plain_(request.format.value_or(sudoku::Format::line) == sudoku::Format::line &&
                    !request.hint && request.judge == nullptr) {}

    /// What goes above all the answers.
    static std::string_view heading(const SudokuRequest& request);

    void add(const sudoku::Record& record, std::size_t number, const sudoku::Answer& answer);
    void add(const sudoku::Record& record, std::size_t number, const Total& count);
    void add_invalid(const sudoku::Record& record, std::size_t number, const std::string& cause);

    /// One of a puzzle's solutions, and then the end of their list.
    void add_listed(const sudoku::Record& record, std::size_t number, const sudoku::Grid& solution);
    void end_list(const sudoku::Record& record, std::size_t number, const Total& total);

    /// Prints and forgets what has been added.
    void deliver(std::string_view file, SudokuRun& run);

    void reserve(std::size_t puzzles) { text_.reserve(puzzles * 82); }

private:
    sudoku::Format format_of(const sudoku::Record& record) const;
    bool add_clash(const sudoku::Record& record, std::size_t number);
    void add_unsolved(const sudoku::Record& record, std::size_t number, bool stopped);
    void add_hint(const sudoku::Record& record, std::size_t number, const sudoku::Answer& answer);

    /// Writes one answer: a grid, or else the status in its place.
    void write(const sudoku::Record& record, std::size_t number, std::string_view status,
               const sudoku::Grid* solution, std::string_view more_json = "");

    const SudokuRequest& request_;
    bool is_plain_;
    std::string text_;
    std::vector<Note> notes_;
    Tally tally_;
    std::uint64_t solved_ = 0, sum_ = 0;  // not yet in the run's
};

/// Appends a solution of the record, without the end of its last line.
void write_solution(std::string& out, const sudoku::Grid& solution, const sudoku::Record& record,
                    const sudoku::Rules& given_rules, sudoku::Format format);

/// Describes two givens that clash, in the record's own symbols.
std::optional<std::string> find_clash(const sudoku::Record& record,
                                      const sudoku::Rules& given_rules);

}  // namespace gavotte::cli
