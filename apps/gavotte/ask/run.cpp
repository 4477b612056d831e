#include "run.hpp"

#include <gavotte/simd.hpp>
#include <support/json_writer.hpp>
#include <support/parallel.hpp>

#include "shell/output.hpp"
#include "shell/signals.hpp"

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

// Under MPI each core has a process of its own, so by default each process has one thread.
Run::Run(SearchOptions options, const std::optional<RemoteWorkers>& remote_workers)
    : options_(std::move(options)),
      stopper_(watch_for_stop(options_.time_limit)),
      is_under_mpi_(remote_workers.has_value()),
      remote_workers_(remote_workers.value_or(RemoteWorkers())),
      threads_(thread_count(options_.threads.value_or(remote_workers ? 1 : 0))) {
    const bool remembers = options_.mode == Mode::count_by_memo || options_.mode == Mode::sample;
    last_method_ = remembers ? "memo" : "tree";
    if (options_.output) redirect_output(*options_.output);
}

Settings Run::settings() const {
    const auto warn = [](const std::system_error& error) {
        tell(concat("gavotte: warning: ", error.what(),
                    "; the last checkpoint stands until a later save works"));
    };
    return {.engine = options_.library_engine(),
            .branch = options_.branch,
            .assumptions = options_.assumptions,
            .limit = options_.limit,
            .threads = threads_,
            .time_limit = stopper_.time_left(),
            .stop = stopper_.token(),
            .any = options_.any,
            .checkpoint = {.path = options_.checkpoint.path,
                           .every = options_.checkpoint.every,
                           .before_saving = flush_output,
                           .on_failed_save = warn},
            .crew = remote_workers_,
            .method = options_.method,
            .seed = options_.given_seed,
            .memory_mib = options_.memory_mib.value_or(Settings().memory_mib),
            .on_method = [this](const MethodReport& report) { note(report); },
            .start_solution = options_.start,
            .cost_below = options_.cost_below};
}

void Run::note(const MethodReport& report) const {
    const std::lock_guard lock(mutex_);
    if (report.has_answered) last_method_ = report.method;
    has_spare_solution_ |= !report.has_answered;
}

bool Run::has_spare_solution() const {
    const std::lock_guard lock(mutex_);
    return has_spare_solution_;
}

Exit Run::finish(const Tally& tally, std::optional<EngineChoice> engine) const {
    set_exit_on_closed_pipe(tally.exit);
    // After bad input, the file of an earlier run is better than an empty one.
    if (tally.exit != Exit::bad_input) commit_output();
    flush_output();
    if (!options_.stats) return tally.exit;
    const Stopper::Seconds seconds = Stopper::Clock::now() - start_;
    std::string line;
    JsonWriter json(line);
    json.object([&] {
        json.member("engine", name_in(engine_names, engine.value_or(options_.engine)));
        json.member("method", options_.engine == EngineChoice::sat ? "sat" : last_method_);
        json.member("simd", instruction_set());
        json.member("threads", threads_ + remote_workers_.size);
        json.key("solutions").raw(tally.solutions.to_string());
        json.member("nodes", tally.nodes);
        json.key("seconds").raw(std::to_string(seconds.count()));
    });
    tell(line);
    return tally.exit;
}

}  // namespace gavotte::cli
