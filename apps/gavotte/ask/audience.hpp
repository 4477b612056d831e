#pragma once

#include "shell/output_file.hpp"
#include "shell/search_options.hpp"
#include "subject.hpp"

namespace gavotte::cli {

/// Those who watch a search: --explain, --trace and --html.
class Audience {
public:
    Audience(const Subject& subject, const SearchOptions& options);

    void observe(const Event& event);
    /// After the answer has been printed.
    void finish(bool stopped);

private:
    const SearchOptions& options_;
    teach::Lesson lesson_;
    std::optional<Narrator> narrator_;
    std::optional<teach::Page> page_;
    std::optional<OutputFile> trace_file_, page_file_;
};

}  // namespace gavotte::cli
