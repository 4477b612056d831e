// Orders and news as text, for workers in other processes.
#include <support/concat.hpp>

#include "journal.hpp"
#include "worker.hpp"

namespace gavotte {
namespace detail {
namespace {

constexpr int version = 1;

class RemoteWorker : public Worker {
public:
    RemoteWorker(const Problem& problem, const Settings& settings, Goal goal, unsigned helper)
        : problem_(problem), settings_(settings), goal_(goal), helper_(helper) {}

    News work(const Order& order, const std::atomic<bool>& /*hurry*/) override {
        const std::string reply = settings_.crew.call(helper_, request_for(order));
        FormReader form(reply, "gavotte-news", version, concat("helper ", helper_), "reply");
        if (const std::string error = form.text("error"); !error.empty())
            throw std::runtime_error(concat("helper ", helper_, ": ", error));
        News news;
        news.progress.nodes = form.number("nodes");
        news.progress.solutions = form.number("solutions");
        news.is_done = form.number("done") != 0;
        news.found = form.solutions("found", problem_.option_count());
        news.shed = read_branches(form, problem_.option_count());
        if (settings_.filter) std::erase_if(news.found, std::not_fn(std::cref(settings_.filter)));
        if (goal_ == Goal::count) news.progress.solutions += std::exchange(news.found, {}).size();
        return news;
    }

private:
    std::string request_for(const Order& order) {
        FormWriter form("gavotte-order", version);
        form.number("new", is_briefed_ ? 0 : 1);
        if (!std::exchange(is_briefed_, true)) {
            write_problem(form, problem_, settings_);
            form.number("engine", static_cast<int>(settings_.engine));
            // A filter cannot travel, so the solutions must come to it.
            form.number("goal", static_cast<int>(
                                    goal_ == Goal::count && settings_.filter ? Goal::list : goal_));
        }
        write_branches(form,
                       order.start ? std::span(&*order.start, 1) : std::span<const Branches>());
        form.number("ceiling", order.ceiling);
        form.number("slice", order.slice.count());
        form.number("sheds", order.sheds ? 1 : 0);
        form.number("halts", order.halts ? 1 : 0);
        return form.sealed();
    }

    const Problem& problem_;
    const Settings& settings_;
    Goal goal_;
    unsigned helper_;
    bool is_briefed_ = false;
};

}  // namespace

std::unique_ptr<Worker> remote_worker(const Problem& problem, const Settings& settings, Goal goal,
                                      unsigned helper) {
    return std::make_unique<RemoteWorker>(problem, settings, goal, helper);
}

}  // namespace detail

using namespace detail;

struct Helper::State {
    News serve(std::string_view request) {
        FormReader form(request, "gavotte-order", version, "the leader", "request");
        if (form.number("new") != 0) {
            worker.reset();
            problem = read_problem(form, settings);
            settings.engine = static_cast<gavotte::Engine>(
                form.number("engine", static_cast<int>(gavotte::Engine::bits)));
            worker = local_worker(
                Matrix::of(problem), settings,
                static_cast<Goal>(form.number("goal", static_cast<int>(Goal::cheapest))));
        }
        if (!worker) form.fail("comes before the problem");
        Order order;
        for (Branches& start : read_branches(form, problem.option_count()))
            order.start = std::move(start);
        order.ceiling = form.wide_number("ceiling");
        order.slice = std::chrono::microseconds(form.number("slice", 60'000'000));
        order.sheds = form.number("sheds") != 0;
        order.halts = form.number("halts") != 0;
        return worker->work(order, false);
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
    FormWriter form("gavotte-news", version);
    try {
        const News news = state_->serve(request);
        form.text("error", "");
        form.number("nodes", news.progress.nodes);
        form.number("solutions", news.progress.solutions);
        form.number("done", news.is_done ? 1 : 0);
        form.solutions("found", news.found);
        write_branches(form, news.shed);
    } catch (const std::exception& error) {
        form.text("error", error.what());
    }
    return form.sealed();
}

}  // namespace gavotte
