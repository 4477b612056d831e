#pragma once

#include <teach/recording.hpp>

#include "options/search_options.hpp"
#include "printable_problem.hpp"
#include "shell/output_file.hpp"

namespace gavotte::cli {

/// What shows a search to the user: --explain, --trace and --html.
class Tracers {
public:
    Tracers(const PrintableProblem& printable, const SearchOptions& options);

    const teach::Lesson& lesson() const { return lesson_; }
    void observe(const Event& event);
    /// After the answer has been printed.
    void finish(bool stopped);

private:
    const SearchOptions& options_;
    teach::Lesson lesson_;
    std::optional<Narrator> narrator_;
    std::optional<teach::Recording> recording_;
    std::optional<OutputFile> trace_file_, page_file_;
};

}  // namespace gavotte::cli
