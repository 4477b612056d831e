// Both ends of the link to a worker in another process: the scheduler's proxy for it, and the
// public RemoteWorker that serves the proxy's requests. They exchange records.
#include <gavotte/long_search.hpp>
#include <support/concat.hpp>

#include "checkpoint/problem_record.hpp"
#include "worker.hpp"

namespace gavotte {
namespace detail {
namespace {

constexpr RecordKind request_record{"gavotte-request", 1, "request"},
    reply_record{"gavotte-reply", 1, "reply"};

template <class Enum>
Enum read_enum(RecordReader& record, std::string_view name, Enum last) {
    return static_cast<Enum>(record.number(name, static_cast<int>(last)));
}

class ProxyWorker : public Worker {
public:
    ProxyWorker(const Problem& problem, const Settings& settings, Goal goal, unsigned number)
        : problem_(problem), settings_(settings), goal_(goal), number_(number) {}

    WorkReport work(const WorkRequest& request,
                    const std::atomic<bool>& /*is_interrupted*/) override {
        WorkReport report = read_reply(settings_.crew.call(number_, write_request(request)));
        if (settings_.filter)
            std::erase_if(report.solutions, std::not_fn(std::cref(settings_.filter)));
        if (goal_ == Goal::count)
            report.progress.solutions += std::exchange(report.solutions, {}).size();
        return report;
    }

private:
    std::string write_request(const WorkRequest& request) {
        RecordWriter record(request_record);
        record.number("new", has_sent_problem_ ? 0 : 1);
        if (!std::exchange(has_sent_problem_, true)) {
            write_problem(record, problem_, settings_);
            record.number("engine", static_cast<int>(settings_.engine));
            // A filter cannot be sent, so the solutions must come here to be filtered and counted.
            const Goal goal = goal_ == Goal::count && settings_.filter ? Goal::all : goal_;
            record.number("goal", static_cast<int>(goal));
        }
        record.subtrees(request.start ? std::span(&*request.start, 1)
                                      : std::span<const Subtrees>());
        record.number("upper_bound", request.upper_bound);
        record.number("slice", request.slice.count());
        record.number("share", static_cast<int>(request.share));
        return record.finish();
    }

    WorkReport read_reply(std::string_view reply) const {
        RecordReader record(reply_record, reply, concat("helper ", number_));
        if (const std::string error = record.text("error"); !error.empty())
            throw std::runtime_error(concat("helper ", number_, ": ", error));
        WorkReport report;
        report.progress.nodes = record.number("nodes");
        report.progress.solutions = record.number("solutions");
        report.is_done = record.number("done") != 0;
        report.solutions = record.solutions("found", problem_.option_count());
        report.given_away = record.subtrees(problem_.option_count());
        return report;
    }

    const Problem& problem_;
    const Settings& settings_;
    Goal goal_;
    unsigned number_;
    bool has_sent_problem_ = false;
};

}  // namespace

std::unique_ptr<Worker> make_proxy_worker(const Problem& problem, const Settings& settings,
                                          Goal goal, unsigned number) {
    return std::make_unique<ProxyWorker>(problem, settings, goal, number);
}

}  // namespace detail

using namespace detail;

struct Helper::State {
    WorkReport serve(std::string_view text) {
        RecordReader record(request_record, text, "the leader");
        if (record.number("new") != 0) {
            worker.reset();
            problem = read_problem(record, settings);
            settings.engine = read_enum(record, "engine", Engine::bits);
            worker = make_local_worker(Matrix::of(problem), settings,
                                       read_enum(record, "goal", Goal::cheapest));
        }
        if (!worker) record.fail("comes before the problem");
        WorkRequest request;
        for (Subtrees& start : record.subtrees(problem.option_count()))
            request.start = std::move(start);
        request.upper_bound = record.wide_number("upper_bound");
        request.slice = std::chrono::microseconds(record.number("slice", 60'000'000));
        request.share = read_enum(record, "share", WorkRequest::Share::everything);
        return worker->work(request, false);
    }

    Problem problem;
    Settings settings;
    std::unique_ptr<Worker> worker;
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
