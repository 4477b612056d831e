#include "ask.hpp"

#include <gavotte/dlx.hpp>
#include <support/concat.hpp>

#include <sstream>

#include "audience.hpp"
#include "forecast.hpp"
#include "reply.hpp"
#include "search_bar.hpp"
#include "shard_label.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

/// One method for each thing that can be asked.
class Inquiry {
public:
    Inquiry(const Subject& subject, const Run& run)
        : settings(run.settings()),
          subject_(subject),
          problem_(subject.problem),
          options_(run.options()),
          reply_(subject, options_.quiet) {
        settings.filter = subject.filter;
    }

    Tally answer() {
        if (options_.asked == Asked::emit_dlx) return emit();
        if (options_.asked == Asked::estimate) return forecast();
        if (options_.asked == Asked::sample) return sample();
        if (options_.memo) return count_by_memo();
        if (!options_.quiet && !options_.explain)
            add_progress_bar(settings, problem_, options_.shard.value_or(Shard()).count);
        if (options_.shard) return shard();
        if (options_.asked == Asked::count) return reply_.end(count(problem_, settings));
        if (options_.asked == Asked::cheapest) return ranking();
        return options_.asked == Asked::all ? all() : first();
    }

    Settings settings;

private:
    Tally first() {
        const Result result = solve(problem_, settings);
        if (result.solution) reply_.add(*result.solution);
        return reply_.end(!result.complete, result.nodes);
    }

    Tally all() {
        const std::jthread flusher = keep_flushing();
        Search search = solutions(problem_, settings);
        reply_.resume_after(search.found());
        for (const Solution& solution : search) reply_.add(solution);
        // A list that will be resumed must not have a word in the middle.
        if (options_.checkpoint_file) reply_.keep_list_clean();
        return reply_.end(search.outcome() == Outcome::stopped, search.nodes());
    }

    Tally ranking() {
        const Ranking ranking = cheapest(problem_, settings);
        for (const auto& [solution, cost] : ranking.solutions) reply_.add(solution, cost);
        return reply_.end(!ranking.complete, ranking.nodes);
    }

    Tally shard() {
        const auto describe = [&](const Solution& solution) {
            std::string text;
            subject_.write(text, solution);
            return text;
        };
        const Question question = options_.asked == Asked::count      ? Question::count
                                  : options_.asked == Asked::cheapest ? Question::cheapest
                                                                      : Question::first;
        const auto [record, total] = search_shard(
            problem_, settings, {question, *options_.shard, describe, label_of(subject_)});
        print(record);
        if (total.outcome == Outcome::stopped)
            tell(subject_.name + ": stopped, so this shard's result is unfinished");
        Tally tally;
        tally.add(total);
        return tally;
    }

    Tally forecast() {
        const Estimate guess = estimate(problem_, settings, options_.seed());
        if (!guess.complete) return reply_.end(true, 0);
        print(subject_.shape == Shape::json ? forecast_json(guess) : forecast_text(guess));
        return {};
    }

    Tally count_by_memo() {
        Total total = memo("--memo").count();
        if (options_.limit && total.solutions >= *options_.limit)
            total = {*options_.limit, false, Outcome::limit_reached, total.nodes};
        return reply_.end(total);
    }

    Tally sample() {
        const std::jthread flusher = keep_flushing();
        Memo counts = memo("--sample");
        const Total total = counts.count();
        if (!total.complete || total.solutions == 0)
            return reply_.end(!total.complete, total.nodes);
        for (std::uint64_t left = options_.samples; left > 0; --left) {
            const std::optional<Solution> solution = counts.sample();
            if (!solution) return reply_.end(true, total.nodes);
            reply_.add(*solution);
        }
        return reply_.end(false, total.nodes);
    }

    Tally emit() const {
        refuse_filter("--emit-dlx");
        std::ostringstream text;
        write_dlx(text, problem_);
        print(text.view());
        return {};
    }

    Memo memo(std::string_view option) const {
        refuse_filter(option);
        return Memo(problem_, {.memory_mib = options_.memory_mib,
                               .seed = options_.seed(),
                               .time_limit = settings.time_limit,
                               .stop = settings.stop});
    }

    /// For options that see only the problem.
    void refuse_filter(std::string_view option) const {
        if (subject_.filter)
            throw std::runtime_error(concat(
                option,
                " and --distinct do not combine here: restricting one piece does not remove "
                "every symmetric solution of this puzzle, so the rest must be filtered out as "
                "they are found"));
    }

    const Subject& subject_;
    const Problem& problem_;
    const SearchOptions& options_;
    Reply reply_;
};

}  // namespace

Tally ask(const Subject& subject, const Run& run) {
    Inquiry inquiry(subject, run);
    if (!run.options().is_watched()) return inquiry.answer();

    Audience audience(subject, run.options());
    inquiry.settings.assumptions.taken = subject.givens;
    inquiry.settings.observer = [&](const Event& event) { audience.observe(event); };
    Tally tally = inquiry.answer();
    audience.finish(tally.exit == Exit::stopped);
    return tally;
}

}  // namespace gavotte::cli
