#pragma once

#include "shell/run.hpp"
#include "subject.hpp"

namespace gavotte::cli {

/// Prints the answer about a subject piece by piece, and keeps its tally.
class Reply {
public:
    Reply(const Subject& subject, bool quiet) : subject_(subject), quiet_(quiet) {}

    void add(const Solution& solution, std::optional<Cost> cost = {});
    /// A list goes on from a checkpoint that had so many solutions.
    void resume_after(std::uint64_t solutions);
    void keep_list_clean() { prints_stop_ = false; }
    /// Ends a list of solutions, and says so if it is empty or was cut short.
    Tally end(bool stopped, std::uint64_t nodes);
    /// Prints a count instead.
    Tally end(const Total& total);

private:
    bool is_json() const { return subject_.shape == Shape::json; }
    void print_status(std::string_view status) const;
    void note_none() const;
    void note(std::string_view text) const;

    const Subject& subject_;
    bool quiet_, prints_stop_ = true;
    std::uint64_t added_ = 0;
    std::string text_;
};

}  // namespace gavotte::cli
