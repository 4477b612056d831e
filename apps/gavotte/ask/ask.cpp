#include "ask.hpp"

#include <cover/option_text.hpp>
#include <cover/shard_advice.hpp>
#include <gavotte/dlx.hpp>
#include <gavotte/reduce.hpp>

#include <sstream>

#include "gap.hpp"
#include "reply.hpp"
#include "search_bar.hpp"
#include "shard_label.hpp"
#include "shell/output.hpp"
#include "shell/resume.hpp"
#include "shell/system.hpp"
#include "tracers.hpp"

namespace gavotte::cli {
namespace {

/// What is searched for a problem that is known to have no solution, so that every mode answers as
/// usual. Stored checkpoints and shards are tied to it, so it must never change.
Problem problem_with_no_solution() {
    Problem problem;
    problem.add_item("all");
    return problem;
}

/// Has a function for each mode, which calls the library and hands the result to a reply.
class Asker {
public:
    Asker(const PrintableProblem& printable, const Run& run, Settings settings)
        : printable_(printable),
          problem_(printable.problem ? *printable.problem : problem_with_no_solution()),
          run_(run),
          options_(run.options()),
          settings_(std::move(settings)),
          reply_(printable.name, printable.writer, printable.if_none, run) {
        settings_.filter = printable.filter;
        if (!printable.problem) settings_.assumptions = {};
        check_ids(Flag::take, settings_.assumptions.taken);
        check_ids(Flag::ban, settings_.assumptions.banned);
        if (settings_.start_solution) check_ids(Flag::start, settings_.start_solution->options);
        if (options_.reduce) reduce();
    }

    Tally answer() {
        switch (options_.mode) {
            case Mode::first: return options_.shard ? shard(Question::first) : first();
            case Mode::count: return options_.shard ? shard(Question::count) : count();
            case Mode::cheapest: return options_.shard ? shard(Question::cheapest) : cheapest();
            case Mode::list: return list();
            case Mode::count_by_memo: return count_by_memo();
            case Mode::sample: return sample();
            case Mode::estimate:
                return reply_.estimate(estimate(problem_, settings_, options_.seed()));
            case Mode::emit_dlx: return emit_dlx();
            case Mode::possible: return possible();
            case Mode::why: return printable_.problem ? why() : first();
            case Mode::tool:
            case Mode::hint:
            case Mode::check:
            case Mode::compare: break;
        }
        throw std::logic_error("this mode is not a question about an exact-cover problem");
    }

private:
    void check_ids(Flag flag, std::span<const Option> options) const {
        for (const Option option : options)
            if (option.index >= problem_.option_count())
                refuse_usage(spelled(flag), " names option ", option.index + 1,
                             ", but the problem has ", counted(problem_.option_count(), "option"));
    }

    void reduce() {
        problem_ = reduction_.emplace(gavotte::reduce(problem_, settings_)).problem;
        settings_.assumptions = {};
        settings_.time_limit = run_.stopper().time_left();
        if (settings_.filter)
            settings_.filter = [this](const Solution& solution) {
                return printable_.filter(reduction_->restore(solution));
            };
    }

    void add(const Solution& solution) {
        reduction_ ? reply_.add(reduction_->restore(solution)) : reply_.add(solution);
    }

    Tally first() {
        const Result result = solve(problem_, with_progress_bar());
        if (result.solution) add(*result.solution);
        return reply_.end_list(result.outcome(), result.nodes);
    }

    Tally list() {
        const std::jthread flusher = keep_flushing();
        if (!options_.checkpoint.path.empty()) tie_output_to_checkpoint();
        Search search = solutions(problem_, with_progress_bar());
        if (!options_.checkpoint.path.empty()) reply_.resume_after(search.found());
        for (const Solution& solution : search) add(solution);
        return reply_.end_list(search.outcome(), search.nodes());
    }

    void tie_output_to_checkpoint() {
        const std::optional<std::string>& file = options_.output;
        const std::string_view format = printable_.writer.stored_name();
        if (file)
            settings_.checkpoint.bookmark = [&file, format] { return bookmark_of(*file, format); };
        settings_.checkpoint.on_resume = [&, format](std::string_view bookmark) {
            append_to_output();
            if (file && !bookmark.empty())
                return_to_bookmark(*file, format, bookmark);
            else
                end_cut_solution(file.value_or(os::path_of(os::standard_output)),
                                 printable_.writer.solution_end());
        };
        if (run_.is_under_mpi() && !file)
            reply_.note(
                "warning: mpirun hides failed writes to standard output, so a resumed list "
                "could lack solutions; use --output FILE");
    }

    Tally count() { return reply_.count(gavotte::count(problem_, with_progress_bar())); }

    Tally cheapest() { return reply_.ranking(cheapest_with_bound(problem_, with_progress_bar())); }

    Tally shard(Question question) {
        const auto describe = [&](const Solution& solution) {
            std::string text;
            printable_.writer.describe(text, solution);
            return text;
        };
        if (const std::string why = why_too_many_shards(problem_, settings_, options_.shard->count);
            !why.empty())
            reply_.note("warning: " + why);
        const ShardLabel label{std::string(printable_.writer.stored_name()), printable_.if_none};
        const auto [record, total] = search_shard(
            problem_, with_progress_bar(), {question, *options_.shard, describe, label.text()});
        print(record);
        if (total.outcome == Outcome::stopped)
            tell(printable_.name + ": stopped, so this shard's result is unfinished" +
                 advice_after_stop(run_));
        Tally tally;
        tally.add(total);
        return tally;
    }

    Tally count_by_memo() {
        Total total = make_memo(Flag::memo).count();
        if (options_.limit && total.solutions >= *options_.limit)
            total = {*options_.limit, false, Outcome::limit_reached, total.nodes};
        return reply_.count(total);
    }

    Tally sample() {
        const std::jthread flusher = keep_flushing();
        Memo memo = make_memo(Flag::sample);
        const Total total = memo.count();
        if (!total.complete || total.solutions == 0)
            return reply_.end_list(total.outcome, total.nodes);
        for (std::uint64_t left = options_.samples; left > 0; --left) {
            const std::optional<Solution> solution = memo.sample();
            if (!solution) return reply_.end_list(Outcome::stopped, total.nodes);
            reply_.add(*solution);
        }
        return reply_.end_list(Outcome::limit_reached, total.nodes);
    }

    Tally emit_dlx() const {
        refuse_filter(Flag::emit_dlx);
        std::ostringstream text;
        write_dlx(text, problem_);
        if (reduction_) {
            text << "| In the original, these are the options";
            for (const Option option : reduction_->originals) text << ' ' << option.index + 1;
            text << '\n';
        }
        print(text.view());
        if (!reduction_ || reduction_->complete) return {};
        reply_.note_stopped("before the problem was fully reduced");
        return {Exit::stopped};
    }

    Tally possible() const {
        const Possibilities found = gavotte::possible(problem_, settings_);
        std::string line;
        const std::unique_ptr<ProblemWriter> plain = make_option_writer(
            printable_.writer.stored_name() == "json" ? OutputFormat::json : OutputFormat::text,
            [&](Option option) -> std::string_view {
                return line = option_text(problem_, option);
            });
        Reply reply(printable_.name, printable_.option_writer ? *printable_.option_writer : *plain,
                    printable_.if_none, run_);
        if (found.has_solution) reply.add({found.options});
        return reply.end_list(found.outcome(), found.nodes);
    }

    Tally why() {
        settings_.on_progress = with_advice_of_any({}, run_, printable_.name);
        const Diagnosis diagnosis = gavotte::why(problem_, settings_);
        if (diagnosis.reason) return reply_.reason(problem_, diagnosis);
        if (diagnosis.solution) reply_.add(*diagnosis.solution);
        return reply_.end_list(diagnosis.outcome(), diagnosis.nodes);
    }

    const Settings& with_progress_bar() {
        const bool has_bar = !options_.quiet && !options_.watching.explain;
        if (has_bar && options_.mode == Mode::cheapest)
            settings_.on_bounds = bar_for_gap();
        else if (has_bar)
            settings_.on_progress =
                bar_for_tree(problem_, settings_, options_.shard.value_or(Shard()).count);
        settings_.on_progress = with_advice_of_any(settings_.on_progress, run_, printable_.name);
        return settings_;
    }

    Memo make_memo(Flag flag) const {
        refuse_filter(flag);
        return Memo(problem_,
                    {.assumptions = settings_.assumptions,
                     .memory_mib = options_.memory_mib.value_or(MemoSettings().memory_mib),
                     .seed = options_.seed(),
                     .time_limit = settings_.time_limit,
                     .stop = settings_.stop});
    }

    /// For a flag whose work sees only the problem, and not the filter.
    void refuse_filter(Flag flag) const {
        if (settings_.filter)
            refuse_usage(
                spelled(flag),
                " and --distinct do not combine here: restricting one piece does not remove "
                "every symmetric solution of this puzzle, so the rest must be filtered out "
                "as they are found");
    }

    const PrintableProblem& printable_;
    Problem problem_;
    std::optional<Reduction> reduction_;  // that has given `problem_`
    const Run& run_;
    const SearchOptions& options_;
    Settings settings_;
    Reply reply_;
};

}  // namespace

Tally ask(const PrintableProblem& printable, const Run& run) {
    Settings settings = run.settings();
    if (!run.options().watching) return Asker(printable, run, std::move(settings)).answer();

    Tracers tracers(printable, run.options());
    settings.assumptions.taken = tracers.lesson().givens;
    settings.observer = [&](const Event& event) { tracers.observe(event); };
    Tally tally = Asker(printable, run, std::move(settings)).answer();
    tracers.finish(tally.exit == Exit::stopped);
    return tally;
}

Tally answer_stopped(std::string name, ProblemWriter& writer, const Run& run) {
    const SearchOptions& options = run.options();
    Reply reply(std::move(name), writer, {}, run);
    const bool is_resumable = options.mode == Mode::list && !options.checkpoint.path.empty();
    if (is_resumable) append_to_output();
    if (is_resumable || options.shard || options.mode == Mode::emit_dlx) {
        reply.note("stopped before the search began; allow more time with --time-limit");
        return {Exit::stopped};
    }
    if (options.mode == Mode::cheapest) return reply.ranking({});
    const bool counts = options.mode == Mode::count || options.mode == Mode::count_by_memo;
    return counts ? reply.count({}) : reply.end_list(Outcome::stopped, 0);
}

}  // namespace gavotte::cli
