#include "reply.hpp"

#include <support/concat.hpp>

#include "shell/output.hpp"

namespace gavotte::cli {

void Reply::add(const Solution& solution, std::optional<Cost> cost) {
    text_.clear();
    if (is_json()) text_ += R"({"status":"solved",)";
    // An empty line keeps a cost with its own block.
    if (cost && added_ > 0 && subject_.shape == Shape::block) text_ += '\n';
    subject_.write(text_, solution);
    if (cost) text_ += is_json() ? concat(R"(,"cost":)", *cost) : concat("cost ", *cost, '\n');
    if (is_json()) text_ += "}\n";
    print(text_);
    ++added_;
}

void Reply::resume_after(std::uint64_t solutions) {
    added_ = solutions;
    if (solutions > 0)
        note(concat("the checkpoint says that ", "the list has had ",
                    counted(solutions, "solution"), ", which are not printed again"));
}

Tally Reply::end(bool stopped, std::uint64_t nodes) {
    Tally tally{Exit::answered, added_, nodes};
    if (stopped) {
        if (prints_stop_) print_status("stopped");
        note("stopped before the answer was known");
        tally.add(Exit::stopped);
    } else if (added_ == 0 && !subject_.verdict_if_none.empty()) {
        print(concat(subject_.verdict_if_none, '\n'));
    } else if (added_ == 0) {
        if (subject_.prints_none) print_status("no solution");
        note_none();
        tally.add(Exit::no_solution);
    }
    return tally;
}

Tally Reply::end(const Total& total) {
    print(is_json() ? concat('{', count_members(total), "}\n") : count_text(total) + '\n');
    if (total.outcome == Outcome::stopped) note("stopped before the count was complete");
    if (total.complete && total.solutions == 0 && subject_.explains_zero) note_none();
    Tally tally;
    tally.add(total);
    return tally;
}

void Reply::print_status(std::string_view status) const {
    if (subject_.shape == Shape::document) return;
    print(is_json() ? concat(R"({"status":")", status, "\"}\n") : concat(status, '\n'));
}

void Reply::note_none() const {
    const std::string why = subject_.why_none ? subject_.why_none() : "";
    note(concat("no solution", why.empty() ? "" : ": ", why));
}

void Reply::note(std::string_view text) const {
    if (!quiet_) tell(concat(subject_.name, ": ", text));
}

}  // namespace gavotte::cli
