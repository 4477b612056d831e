#include "reply.hpp"

#include <support/concat.hpp>

#include "advice.hpp"
#include "gap.hpp"
#include "shell/output.hpp"

namespace gavotte::cli {

void Reply::resume_after(std::uint64_t solutions) {
    is_resumable_ = true;
    added_ = solutions;
    if (solutions > 0)
        note(concat("the checkpoint says that the list has had ", counted(solutions, "solution"),
                    ", which are not printed again"));
}

void Reply::add(const Solution& solution, std::optional<BoundedCost> cost) {
    description_.clear();
    writer_.describe(description_, solution);
    add_described(description_, cost);
}

void Reply::add_described(std::string_view description, std::optional<BoundedCost> cost) {
    writer_.solution(text_, description, cost, added_++ == 0);
    print_text();
}

Tally Reply::end_list(Outcome outcome, std::uint64_t nodes) {
    Tally tally{Exit::answered, added_, nodes};
    if (outcome == Outcome::stopped) {
        set_exit_on_closed_pipe(Exit::stopped);
        if (!is_resumable_) writer_.status(text_, Status::stopped);
        print_text();
        const bool has_listed = added_ > 0 && run_.options().mode == Mode::list;
        note_stopped(has_listed
                         ? "after " + counted(added_, "solution") + ", so the list may lack some"
                         : "before the answer was known");
        tally.add(Exit::stopped);
    } else if (added_ == 0 && if_none_.way == NoSolution::Way::judge_words) {
        print(if_none_.judge_words + '\n');
    } else if (added_ == 0) {
        if (if_none_.way == NoSolution::Way::note_and_status)
            writer_.status(text_, Status::no_solution);
        print_text();
        note_none();
        tally.add(Exit::no_solution);
    }
    writer_.finish(text_);
    print_text();
    return tally;
}

Tally Reply::count(const Total& total) {
    if (total.outcome == Outcome::stopped) set_exit_on_closed_pipe(Exit::stopped);
    writer_.count(text_, total);
    print_text();
    if (total.outcome == Outcome::stopped) note_stopped("before the count was complete");
    if (total.complete && total.solutions == 0 &&
        if_none_.way == NoSolution::Way::note_for_count_too)
        note_none();
    Tally tally;
    tally.add(total);
    return tally;
}

Tally Reply::ranking(const BoundedRanking& result) {
    const auto& [ranking, lower_bound] = result;
    if (!ranking.complete) set_exit_on_closed_pipe(Exit::stopped);
    for (const auto& [solution, cost] : ranking.solutions) add(solution, {{cost, lower_bound}});
    if (ranking.complete) return end_list(ranking.outcome(), ranking.nodes);

    CostBounds bounds{lower_bound};
    if (!ranking.solutions.empty()) bounds.best = ranking.solutions[0].cost;
    writer_.stopped(text_, bounds);
    print_text();
    if (added_ > 0 && added_ == run_.options().limit.value_or(1) &&
        ranking.solutions.back().cost == lower_bound)
        note(
            "stopped while choosing among equal costs; nothing is cheaper, and --any takes any of "
            "them");
    else
        note_stopped(concat("before the answer was known (", bounds_text(bounds), ')'));
    return {Exit::stopped, added_, ranking.nodes};
}

Tally Reply::estimate(const Estimate& estimate) {
    if (!estimate.complete) return end_list(Outcome::stopped, 0);
    writer_.estimate(text_, estimate);
    print_text();
    return {};
}

Tally Reply::reason(const Problem& problem, const Diagnosis& diagnosis) {
    const Exit exit = diagnosis.complete ? Exit::no_solution : Exit::stopped;
    set_exit_on_closed_pipe(exit);
    writer_.reason(text_, problem, *diagnosis.reason, diagnosis.complete);
    print(std::exchange(text_, ""));
    note("no solution, even if the items that are not listed are left out");
    if (!diagnosis.complete) note("stopped, so some of these may be needless; allow more time");
    return {exit, 0, diagnosis.nodes};
}

void Reply::print_text() {
    writer_.is_drawing() ? print_drawing(text_) : print(text_);
    text_.clear();
}

void Reply::note_none() const {
    const std::string why = if_none_.why();
    note(concat("no solution", why.empty() ? "" : ": ", why));
    if (!if_none_.what_was_read.empty())
        note("the puzzle, as it was read, has " + if_none_.what_was_read);
}

void Reply::note(std::string_view text) const {
    if (!run_.options().quiet) tell(concat(name_, ": ", text));
}

void Reply::note_stopped(std::string_view when) const {
    note(concat("stopped ", when, advice_after_stop(run_)));
}

}  // namespace gavotte::cli
