#pragma once

#include "printable_problem.hpp"
#include "run.hpp"

namespace gavotte::cli {

/// Prints the answer about one problem piece by piece, with its notes, and keeps its tally.
class Reply {
public:
    /// The writer and the run must outlive it. Notes start with `name`.
    Reply(std::string name, ProblemWriter& writer, NoSolution if_none, const Run& run)
        : name_(std::move(name)), writer_(writer), if_none_(std::move(if_none)), run_(run) {}

    /// Says that the list goes on from a checkpoint, which had so many solutions, and may be
    /// continued again. So a stop adds no line to it.
    void resume_after(std::uint64_t solutions);
    void add(const Solution& solution, std::optional<BoundedCost> cost = {});
    /// The same for a solution that the writer has described already.
    void add_described(std::string_view description, std::optional<BoundedCost> cost);

    /// Ends a list of solutions, and says so if it is empty or was cut short.
    Tally end_list(Outcome outcome, std::uint64_t nodes);
    // These print a whole answer instead.
    Tally count(const Total& total);
    Tally ranking(const BoundedRanking& result);
    Tally estimate(const Estimate& estimate);
    Tally reason(const Problem& problem, const Diagnosis& diagnosis);

    /// Tells something on standard error, unless it is to be quiet.
    void note(std::string_view text) const;
    /// Tells "stopped", what follows that word, and the next thing to try.
    void note_stopped(std::string_view when) const;

private:
    void print_text();
    void note_none() const;

    std::string name_;
    ProblemWriter& writer_;
    NoSolution if_none_;
    const Run& run_;
    bool is_resumable_ = false;
    std::uint64_t added_ = 0;
    std::string description_, text_;  // kept for their memory
};

}  // namespace gavotte::cli
