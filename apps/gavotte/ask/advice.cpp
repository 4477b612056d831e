#include "advice.hpp"

#include <support/concat.hpp>

#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

std::string_view advice_for_solutions(const Run& run, bool is_first) {
    const SearchOptions& options = run.options();
    if (options.watching) return "a search is far quicker if it is not watched; try --any alone";
    if (options.any && options.has_portfolio()) return "try another --seed, or allow more time";
    if (options.any) return "without --engine and --method, other methods get a turn";
    if (options.mode == Mode::list) return "allow more time, or try --count or --any --limit N";
    return is_first && run.has_spare_solution() ? "there is a solution, and --any gives it"
                                                : "try --any, which is often far faster";
}

std::string_view advice_for(const Run& run, bool is_first) {
    const SearchOptions& options = run.options();
    if (!options.checkpoint.path.empty()) return "run the same command again to go on";
    if (options.shard) return "add --checkpoint FILE, so that another run can go on with it";
    switch (options.mode) {
        case Mode::first:
        case Mode::list: return advice_for_solutions(run, is_first);
        case Mode::count:
            if (!options.has_portfolio())
                return "without --engine and --method, other methods get a turn";
            if (options.reduce) return "allow more time, or more --memory";
            return "try more --memory, or --estimate for the time that the tree needs; "
                   "--checkpoint FILE keeps its work";
        case Mode::count_by_memo: return "try more --memory, or --count alone";
        case Mode::sample: return "try more --memory, or --any --seed N, which is not uniform";
        case Mode::cheapest: return "allow more time; --start goes on from a solution";
        case Mode::possible: return "--any --take N asks about one option";
        case Mode::why:
            return options.any ? "allow more time with --time-limit"
                               : "add --any if there may be a solution, or allow more time";
        default: return "allow more time with --time-limit";
    }
}

}  // namespace

std::string advice_after_stop(const Run& run, bool is_first) {
    return concat("; ", advice_for(run, is_first));
}

OnProgress with_advice_of_any(OnProgress others, const Run& run, const std::string& name) {
    const SearchOptions& options = run.options();
    const bool wants_solutions =
        options.mode == Mode::first || options.mode == Mode::list || options.mode == Mode::why;
    if (!wants_solutions || options.any || options.quiet || !options.has_portfolio()) return others;
    const auto due = Stopper::Clock::now() + std::chrono::seconds(2);
    return [others = std::move(others), &run, name, due,
            is_told = false](const Total& so_far) mutable {
        if (others) others(so_far);
        if (is_told || so_far.solutions > 0 || Stopper::Clock::now() < due ||
            !run.has_spare_solution())
            return;
        is_told = true;
        tell(name + ": there is a solution, and --any gives it; without it, the search goes on");
    };
}

void advise_of_any(sudoku::Settings& settings, const Run& run, const std::string& name) {
    settings.on_method = [&run](const MethodReport& report) { run.note(report); };
    settings.on_progress = with_advice_of_any(settings.on_progress, run, name);
}

}  // namespace gavotte::cli
