#pragma once

#include <teach/lessons.hpp>

#include "formats/problem_writer.hpp"

namespace gavotte::cli {

/// How a command says that there is no solution. Each way but the last has a note on standard
/// error, and exit status 1.
struct NoSolution {
    enum class Way {
        note,
        note_for_count_too,  ///< a count of 0 also gets the note, though it is an answer
        note_and_status,     ///< "no solution" also stands in place of the answer
        judge_words,         ///< only the judge's words, which count as an answer
    };

    Way way = Way::note;
    /// What the note adds, if the command can tell why.
    std::function<std::string()> why = [] { return std::string(); };
    std::string judge_words{};
    /// For a second note, since the cause may be a file that was not understood as it was meant.
    /// Shards do not store it.
    std::string what_was_read{};
};

/// One exact-cover problem, with the means to print its answers in a command's own terms.
struct PrintableProblem {
    /// What messages call it.
    std::string name;
    /// Nothing, if the command knows with no search that there is no solution.
    std::optional<Problem> problem;
    std::function<bool(const Solution&)> filter{};

    ProblemWriter& writer;
    NoSolution if_none{};
    /// For those who watch the search.
    std::function<teach::Lesson()> lesson{};
    /// For --possible. Without one, options are written as --emit-dlx writes them.
    ProblemWriter* option_writer = nullptr;
};

}  // namespace gavotte::cli
