#include "run.hpp"

#include <gavotte/simd.hpp>
#include <support/concat.hpp>

#include "output.hpp"
#include "signals.hpp"

namespace gavotte::cli {

void Tally::add(const Tally& other) {
    add(other.exit);
    solutions += other.solutions;
    nodes += other.nodes;
}

void Tally::add(const Total& total) {
    if (total.outcome == Outcome::stopped) add(Exit::stopped);
    solutions += total.solutions;
    nodes += total.nodes;
}

Run::Run(const SearchOptions& options, const std::optional<Crew>& crew)
    : options_(options),
      stopper_(stop_on_signal(), options.time_limit),
      crew_(crew.value_or(Crew())) {
    // Under MPI, each core has a process of its own.
    if (crew && !options.has_threads) options_.threads = 1;
}

Settings Run::settings() const {
    return {.engine = options_.engine.value,
            .branch = options_.branch,
            .limit = options_.limit,
            .threads = options_.threads,
            .time_limit = stopper_.time_left(),
            .stop = stopper_.token(),
            .any = options_.any,
            .checkpoint = {options_.checkpoint_file.value_or(""), options_.checkpoint_every,
                           flush_output},
            .crew = crew_};
}

Exit Run::finish(const Tally& tally, std::string_view engine) const {
    flush_output();
    const Stopper::Seconds seconds = Stopper::Clock::now() - start_;
    if (options_.stats)
        tell(concat(R"({"engine":")", engine.empty() ? options_.engine.name : engine,
                    R"(","simd":")", instruction_set(), R"(","threads":)",
                    options_.threads + crew_.size, R"(,"solutions":)", tally.solutions.to_string(),
                    R"(,"nodes":)", tally.nodes, R"(,"seconds":)", std::to_string(seconds.count()),
                    '}'));
    return tally.exit;
}

std::string count_text(const Total& total) {
    return (total.complete ? "" : "at least ") + total.solutions.to_string();
}

std::string count_members(const Total& total) {
    return concat(R"("status":")", total.outcome == Outcome::stopped ? "stopped" : "counted",
                  R"(","count":)", total.solutions.to_string(), R"(,"complete":)",
                  total.complete ? "true" : "false");
}

}  // namespace gavotte::cli
