#include "tracers.hpp"

#include <support/concat.hpp>
#include <teach/trace.hpp>

#include <filesystem>
#include <iomanip>

#include "shell/output.hpp"

namespace gavotte::cli {

namespace {

/// The path, if a file there may be replaced. Somebody who forgets the name, as in
/// `--html a.txt b.txt`, must not lose a puzzle.
const std::string& if_expendable(const std::string& path) {
    std::error_code ignored;
    const std::string kind = std::filesystem::path(path).extension();
    if (!std::filesystem::is_regular_file(path, ignored) || kind.starts_with(".htm") ||
        kind.starts_with(".json"))
        return path;
    std::string start;
    if (!(std::ifstream(path) >> std::setw(20) >> start) || start == "<!DOCTYPE" ||
        start.starts_with(R"({"format":"gavotte)"))
        return path;
    throw Failure(path +
                  ": this file is not a page or a trace, so it is not replaced; name another");
}

}  // namespace

Tracers::Tracers(const PrintableProblem& printable, const SearchOptions& options)
    : options_(options),
      lesson_(printable.lesson ? printable.lesson()
                               : teach::Lesson{std::filesystem::path(printable.name).filename()}) {
    const Problem& problem = printable.problem.value();
    const Watching& watching = options.watching;
    if (watching.explain) narrator_.emplace(problem, lesson_.wording);
    if (watching.explain && !lesson_.remark.empty()) print(lesson_.remark + '\n');
    if (watching.page_file) {
        page_.emplace(problem, lesson_);
        page_file_.emplace(if_expendable(*watching.page_file));
    }
    if (watching.trace_file)
        trace_file_.emplace(if_expendable(*watching.trace_file))
            .write(teach::trace_heading(problem));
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
