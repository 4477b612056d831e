#pragma once

#include <sudoku_text/reader.hpp>

#include "notes.hpp"
#include "request.hpp"
#include "shell/run.hpp"

namespace gavotte::cli {

/// The answers to some puzzles: their text, their notes and their tally. Puzzles are numbered from
/// 1 through the whole run.
class Answers {
public:
    explicit Answers(const SudokuRequest& request) : request_(request) {}

    /// What goes above all the answers.
    static std::string_view heading(const SudokuRequest& request);

    void add(const sudoku::Record& record, std::size_t number, const sudoku::Answer& answer);
    void add(const sudoku::Record& record, std::size_t number, const Total& count);
    void add_invalid(const sudoku::Record& record, std::size_t number, const std::string& cause);

    /// One of a puzzle's solutions, and then the end of their list.
    void add_listed(const sudoku::Record& record, std::size_t number, const sudoku::Grid& solution);
    void end_list(const sudoku::Record& record, std::size_t number, const Total& total);

    /// Prints and forgets what has been added.
    void deliver(std::string_view file, Notes& notes, Tally& tally);

    void reserve(std::size_t puzzles) { text_.reserve(puzzles * 82); }

private:
    sudoku::Format format_of(const sudoku::Record& record) const;
    bool add_clash(const sudoku::Record& record, std::size_t number);
    void add_unsolved(const sudoku::Record& record, std::size_t number, bool stopped);

    /// Writes one answer: a grid, or else the status in its place.
    void write(const sudoku::Record& record, std::size_t number, std::string_view status,
               const sudoku::Grid* solution, std::string_view more_json = "");

    const SudokuRequest& request_;
    std::string text_;
    std::vector<Note> notes_;
    Tally tally_;
    std::size_t solved_ = 0;  // not yet in the tally
};

}  // namespace gavotte::cli
