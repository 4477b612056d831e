#include "ask.hpp"

#include <gavotte/dlx.hpp>
#include <support/concat.hpp>

#include <sstream>

#include "audience.hpp"
#include "reply.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

Tally first(const Problem& problem, const Settings& settings, Reply& reply) {
    const Result result = solve(problem, settings);
    if (result.solution) reply.add(*result.solution);
    return reply.end(!result.complete, result.nodes);
}

Tally all(const Problem& problem, const Settings& settings, Reply& reply) {
    const std::jthread flusher = keep_flushing();
    Search search = solutions(problem, settings);
    for (const Solution& solution : search) reply.add(solution);
    return reply.end(search.outcome() == Outcome::stopped, search.nodes());
}

Tally ranking(const Problem& problem, const Settings& settings, Reply& reply) {
    const Ranking ranking = cheapest(problem, settings);
    for (const auto& [solution, cost] : ranking.solutions) reply.add(solution, cost);
    return reply.end(!ranking.complete, ranking.nodes);
}

/// For options that see only the problem.
void refuse_filter(const Subject& subject, std::string_view option) {
    if (subject.filter)
        throw std::runtime_error(
            concat(option,
                   " and --distinct do not combine here: restricting one piece does not remove "
                   "every symmetric solution of this puzzle, so the rest must be filtered out as "
                   "they are found"));
}

Tally emit(const Subject& subject) {
    refuse_filter(subject, "--emit-dlx");
    std::ostringstream text;
    write_dlx(text, subject.problem);
    print(text.view());
    return {};
}

Tally answer(const Subject& subject, const Settings& settings, const Run& run) {
    const Problem& problem = subject.problem;
    Reply reply(subject, run.options().quiet);
    switch (run.options().question) {
        case Question::one: return first(problem, settings, reply);
        case Question::all: return all(problem, settings, reply);
        case Question::count: return reply.end(count(problem, settings));
        case Question::cheapest: return ranking(problem, settings, reply);
        case Question::emit_dlx: return emit(subject);
    }
    return {};
}

}  // namespace

Tally ask(const Subject& subject, const Run& run) {
    Settings settings = run.settings();
    settings.filter = subject.filter;
    if (!run.options().is_watched()) return answer(subject, settings, run);

    Audience audience(subject, run.options());
    settings.assumptions.taken = subject.givens;
    settings.observer = [&](const Event& event) { audience.observe(event); };
    Tally tally = answer(subject, settings, run);
    audience.finish(tally.exit == Exit::stopped);
    return tally;
}

}  // namespace gavotte::cli
