// Both ends of the link to a worker in another process: the scheduler's proxy for it, and the
// public RemoteWorker that serves the proxy's requests. They exchange records.
#include <gavotte/long_search.hpp>
#include <support/concat.hpp>

#include <future>
#include <map>

#include "checkpoint/problem_record.hpp"
#include "worker.hpp"

namespace gavotte {
namespace detail {
namespace {

constexpr RecordKind request_record{"gavotte-request", 3, "request"},
    reply_record{"gavotte-reply", 2, "reply"};

template <class Enum>
Enum read_enum(RecordReader& record, std::string_view name, Enum last) {
    return static_cast<Enum>(record.number(name, static_cast<int>(last)));
}

/// The first request of a search. It is the same for every worker.
std::string write_introduction(const Problem& problem, const Settings& settings, Goal goal) {
    RecordWriter record(request_record);
    record.number("new", 1);
    write_problem(record, problem, settings);
    record.number("engine", static_cast<int>(settings.engine));
    // A filter cannot be sent, so the solutions must come here to be filtered and counted.
    record.number("goal",
                  static_cast<int>(goal == Goal::count && settings.filter ? Goal::all : goal));
    return record.finish();
}

/// A remote worker keeps a walk for each of its proxies.
std::string write_request(const WorkRequest& request, unsigned walk) {
    RecordWriter record(request_record);
    record.number("new", 0);
    record.number("walk", walk);
    record.subtrees(request.start ? std::span(&*request.start, 1) : std::span<const Subtrees>());
    const auto& [limit, incumbent, floor, wanted] = request.cutoff;
    record.number("limit", limit);
    record.solutions("incumbent",
                     incumbent ? std::span(&*incumbent, 1) : std::span<const Solution>());
    record.number("floor", floor);
    record.number("wanted", wanted);
    record.number("slice", request.slice.count());
    record.number("share", static_cast<int>(request.share));
    return record.finish();
}

/// The way to one remote worker.
struct RemoteLink {
    WorkReport call(const std::string& request) const {
        const std::string reply = settings.crew.call(number, request);
        RecordReader record(reply_record, reply, concat("helper ", number));
        if (const std::string error = record.text("error"); !error.empty())
            throw std::runtime_error(concat("helper ", number, ": ", error));
        WorkReport report;
        report.progress.nodes = record.number("nodes");
        report.progress.solutions = record.number("solutions");
        report.is_done = record.number("done") != 0;
        report.solutions = record.solutions("found", problem.option_count());
        report.given_away = record.subtrees(problem.option_count());
        return report;
    }

    const Problem& problem;
    const Settings& settings;
    unsigned number;
};

class ProxyWorker : public Worker {
public:
    ProxyWorker(RemoteLink link, unsigned walk, Goal goal, std::shared_future<void> introduced)
        : link_(link), walk_(walk), goal_(goal), introduced_(std::move(introduced)) {}

    WorkReport work(const WorkRequest& request,
                    const std::atomic<bool>& /*is_interrupted*/) override {
        introduced_.get();
        WorkReport report = link_.call(write_request(request, walk_));
        if (link_.settings.filter)
            std::erase_if(report.solutions, std::not_fn(std::cref(link_.settings.filter)));
        if (goal_ == Goal::count)
            report.progress.solutions += std::exchange(report.solutions, {}).size();
        return report;
    }

private:
    RemoteLink link_;
    unsigned walk_;
    Goal goal_;
    std::shared_future<void> introduced_;
};

}  // namespace

// A deferred future does its work once, on the first thread that needs it.
std::vector<std::unique_ptr<Worker>> make_proxy_workers(const Problem& problem,
                                                        const Settings& settings, Goal goal) {
    const std::shared_future<std::string> introduction = std::async(
        std::launch::deferred, write_introduction, std::cref(problem), std::cref(settings), goal);
    std::vector<std::unique_ptr<Worker>> proxies;
    for (unsigned number = 0; number < settings.crew.size; ++number) {
        const RemoteLink link{problem, settings, number};
        const std::shared_future<void> introduced =
            std::async(std::launch::deferred, [=] { link.call(introduction.get()); });
        for (unsigned walk = 0; walk < std::max(settings.crew.requests_in_flight, 1U); ++walk)
            proxies.push_back(std::make_unique<ProxyWorker>(link, walk, goal, introduced));
    }
    return proxies;
}

}  // namespace detail

using namespace detail;

struct Helper::State {
    WorkReport serve(std::string_view text) {
        RecordReader record(request_record, text, "the leader");
        if (record.number("new") != 0) {
            learn_problem(record);
            return {};
        }
        if (!goal) record.fail("comes before the problem");
        std::unique_ptr<Worker>& worker = workers[record.number("walk")];
        if (!worker) worker = make_local_worker(Matrix::of(problem), settings, *goal);
        WorkRequest request;
        for (Subtrees& start : record.subtrees(problem.option_count()))
            request.start = std::move(start);
        request.cutoff = read_cutoff(record);
        request.slice = std::chrono::microseconds(record.number("slice", 60'000'000));
        request.share = read_enum(record, "share", WorkRequest::Share::everything);
        return worker->work(request, false);
    }

    Cutoff read_cutoff(RecordReader& record) const {
        Cutoff cutoff{record.wide_number("limit")};
        for (Solution& incumbent : record.solutions("incumbent", problem.option_count())) {
            if (!verify(problem, incumbent)) record.fail("holds a wrong solution");
            cutoff.incumbent = std::move(incumbent);
        }
        cutoff.floor = record.wide_number("floor");
        cutoff.wanted = record.number("wanted");
        return cutoff;
    }

    void learn_problem(RecordReader& record) {
        goal.reset();
        workers.clear();
        problem = read_problem(record, settings);
        settings.engine = read_enum(record, "engine", Engine::bits);
        goal = read_enum(record, "goal", Goal::cheapest);
    }

    Problem problem;
    Settings settings;
    std::optional<Goal> goal;                                  // once it has the problem
    std::map<std::uint64_t, std::unique_ptr<Worker>> workers;  // by walk
};

Helper::Helper() : state_(std::make_unique<State>()) {}
Helper::Helper(Helper&&) noexcept = default;
Helper& Helper::operator=(Helper&&) noexcept = default;
Helper::~Helper() = default;

std::string Helper::serve(std::string_view request) {
    RecordWriter record(reply_record);
    try {
        const WorkReport report = state_->serve(request);
        record.text("error", "");
        record.number("nodes", report.progress.nodes);
        record.number("solutions", report.progress.solutions);
        record.number("done", report.is_done ? 1 : 0);
        record.solutions("found", report.solutions);
        record.subtrees(report.given_away);
    } catch (const std::exception& error) {
        record.text("error", error.what());
    }
    return record.finish();
}

}  // namespace gavotte
