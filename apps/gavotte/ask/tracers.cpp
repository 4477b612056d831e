#include "tracers.hpp"

#include <support/concat.hpp>
#include <support/paths.hpp>
#include <teach/trace.hpp>

#include <filesystem>

#include "shell/output.hpp"

namespace gavotte::cli {

namespace {

/// Somebody who forgets the name, as in `--html a.txt b.txt`, must not lose a puzzle. So a file is
/// replaced only if it is empty, or has the usual ending or contents of its kind.
void check_replaceable(const std::optional<std::string>& path, std::string_view kind,
                       std::string_view ending, bool (*is_of_kind)(std::string_view start)) {
    std::error_code ignored;
    if (!path || path->ends_with(ending) ||
        !std::filesystem::is_regular_file(to_path(*path), ignored) ||
        std::filesystem::is_empty(to_path(*path), ignored))
        return;
    std::string start(1000, '\0');
    std::ifstream(to_path(*path), std::ios::binary).read(start.data(), std::ssize(start));
    if (!is_of_kind(start))
        refuse<Failure>(*path, ": this file is not a ", kind,
                        ", so it is not replaced; name another, such as search", ending);
}

}  // namespace

Tracers::Tracers(const PrintableProblem& printable, const SearchOptions& options)
    : options_(options),
      lesson_(printable.lesson ? printable.lesson()
                               : teach::Lesson{path_text(to_path(printable.name).filename())}) {
    const Problem& problem = printable.problem.value();
    const Watching& watching = options.watching;
    check_replaceable(watching.page_file, "page", ".html", teach::starts_page);
    check_replaceable(watching.trace_file, "trace", ".jsonl", teach::starts_trace);
    if (watching.explain) narrator_.emplace(problem, lesson_.wording);
    if (watching.explain && !lesson_.remark.empty()) print(lesson_.remark + '\n');
    if (watching.page_file) {
        page_.emplace(problem, lesson_);
        page_file_.emplace(*watching.page_file);
    }
    if (watching.trace_file)
        trace_file_.emplace(*watching.trace_file).write(teach::trace_heading(problem));
}

void Tracers::observe(const Event& event) {
    constexpr std::size_t deepest_indent = 20;
    if (trace_file_) trace_file_->write(teach::trace_line(event));
    if (page_) page_->add(event);
    if (const std::string sentence = narrator_ ? narrator_->sentence(event) : ""; !sentence.empty())
        print(concat(std::string(2 * std::min(narrator_->depth(), deepest_indent), ' '), sentence,
                     '\n'));
}

void Tracers::finish(bool stopped) {
    if (narrator_) print(concat(stopped ? "so far: " : "in all: ", narrator_->totals(), '\n'));
    if (trace_file_) {
        trace_file_->write(teach::trace_ending(stopped));
        trace_file_->close();
    }
    if (!page_) return;
    page_file_->write(page_->html(stopped));
    page_file_->close();
    if (page_->is_cut() && !options_.quiet)
        tell(concat(*options_.watching.page_file,
                    ": the search is long, so the page shows only its first ", page_->events(),
                    " events"));
}

}  // namespace gavotte::cli
