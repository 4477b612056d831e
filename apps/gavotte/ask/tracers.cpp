#include "tracers.hpp"

#include <support/concat.hpp>
#include <support/paths.hpp>
#include <support/text.hpp>
#include <teach/page.hpp>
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

std::string for_shell(std::string_view word) {
    const auto is_plain = [](char mark) {
        return is_alphanumeric(mark) ||
               std::string_view("+,-./:=_").find(mark) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return std::string(word);
    std::string quoted = "'";
    for (const char mark : word) quoted += mark == '\'' ? R"('\'')" : std::string(1, mark);
    return quoted + '\'';
}

/// The command as one line. A page gets passed on, so it tells only the names of files.
std::string without_folders(std::span<const std::string> command) {
    std::string line;
    for (std::string word : command) {
        std::error_code ignored;
        if (const auto path = to_path(word); std::filesystem::exists(path.parent_path(), ignored))
            word = path_text(path.filename());
        line += concat(line.empty() ? "" : " ", for_shell(word));
    }
    return line;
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
        recording_.emplace(problem, lesson_);
        page_file_.emplace(*watching.page_file);
    }
    if (watching.trace_file)
        trace_file_.emplace(*watching.trace_file).write(teach::trace_heading(problem));
}

void Tracers::observe(const Event& event) {
    constexpr std::size_t deepest_indent = 20;
    if (trace_file_) trace_file_->write(teach::trace_line(event));
    if (recording_) recording_->add(event);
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
    if (!recording_) return;
    const auto limit = options_.mode == Mode::first ? 1 : options_.limit;
    const Outcome outcome = stopped                            ? Outcome::stopped
                            : recording_->solutions() == limit ? Outcome::limit_reached
                                                               : Outcome::exhausted;
    page_file_->write(
        teach::page_of(recording_->json(outcome), without_folders(options_.watching.command)));
    page_file_->close();
    if (options_.quiet || !(recording_->is_cut() || recording_->has_omissions())) return;
    tell(concat(
        *options_.watching.page_file, ": the search is long, so the page ",
        recording_->is_cut() ? "ends at an early solution" : "leaves out some guesses that fail"));
}

}  // namespace gavotte::cli
