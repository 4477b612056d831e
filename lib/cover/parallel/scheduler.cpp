#include "scheduler.hpp"

#include <support/parallel.hpp>

namespace gavotte::detail {

using namespace std::chrono_literals;

constexpr auto local_slice = 4ms;

Scheduler::Scheduler(const Problem& problem, const Settings& settings, Goal goal,
                     std::vector<Subtrees> subtrees, std::unique_ptr<Walk> walk, Cutoff cutoff)
    : problem_(problem),
      settings_(settings),
      goal_(goal),
      local_workers_(thread_count(settings.threads)),
      is_any_order_(goal == Goal::cheapest || (settings.any && settings.checkpoint.path.empty())),
      cutoff_(std::move(cutoff)) {
    const Lock lock(mutex_);
    std::optional<TaskList::iterator> task;
    if (walk) task = tasks_.emplace(tasks_.end());
    busy_workers_ = tasks_.size();
    for (Subtrees& waiting : subtrees) tasks_.push_back({std::move(waiting)});
    // The other workers start only when there is work for them.
    threads_.emplace_back(&Scheduler::worker_loop, this,
                          make_local_worker(Matrix::of(problem), settings, goal, std::move(walk)),
                          local_slice, task);
}

Scheduler::~Scheduler() {
    {
        const Lock lock(mutex_);
        is_interrupted_ = is_closing_ = true;
    }
    wake_workers_.notify_all();
}

// ---- The driver's side

void Scheduler::take_turn(Effort budget, TurnResult& turn) {
    Lock lock(mutex_);
    if (std::exchange(is_driver_busy_, budget == 0) && budget > 0) wake_workers_.notify_all();
    if (budget > 0) wake_driver_.wait_for(lock, 10ms, [this] { return error_ || has_news(); });
    turn.progress = take_progress();
    turn.effort = std::exchange(effort_, 0);
    turn.is_last = tasks_.empty();
    const auto task = next_with_solutions();
    if (task == tasks_.end()) return;

    turn.solutions.swap(task->solutions);
    task->weight = 0;
    if (task->is_done) tasks_.erase(task);
    wake_workers_.notify_all();
}

Scheduler::TaskList::iterator Scheduler::next_with_solutions() {
    const auto has_solutions = [](const Task& task) { return !task.solutions.empty(); };
    if (is_any_order_) return std::ranges::find_if(tasks_, has_solutions);
    return !tasks_.empty() && has_solutions(tasks_.front()) ? tasks_.begin() : tasks_.end();
}

void Scheduler::set_cutoff(const Cutoff& cutoff) {
    const Lock lock(mutex_);
    cutoff_ = cutoff;
}

std::vector<Subtrees> Scheduler::remaining(Progress& progress) {
    Lock lock(mutex_);
    is_interrupted_ = is_saving_ = true;
    wake_workers_.notify_all();
    wake_driver_.wait(lock, [this] { return error_ || busy_workers_ == 0; });
    progress += take_progress();
    std::vector<Subtrees> remaining;
    for (const Task& task : tasks_) {
        for (const Solution& solution : task.solutions)
            remaining.push_back(Subtrees::only(Matrix::of(problem_), solution));
        if (!task.waiting.options.empty()) remaining.push_back(task.waiting);
    }
    is_interrupted_ = is_saving_ = false;
    wake_workers_.notify_all();
    return remaining;
}

Progress Scheduler::take_progress() {
    if (error_) std::rethrow_exception(error_);
    return std::exchange(progress_, {});
}

// ---- The workers' side

void Scheduler::spawn_workers() {
    if (is_closing_ || std::exchange(has_spawned_, true)) return;
    while (threads_.size() < local_workers_)
        threads_.emplace_back(&Scheduler::worker_loop, this,
                              make_local_worker(Matrix::of(problem_), settings_, goal_),
                              local_slice, std::nullopt);
    if (settings_.crew.size == 0) return;
    // The more remote workers there are, the less often each reports, so that messages stay few.
    const std::chrono::microseconds remote_slice = 20ms + settings_.crew.size * 200us;
    for (std::unique_ptr<Worker>& proxy : make_proxy_workers(problem_, settings_, goal_))
        threads_.emplace_back(&Scheduler::worker_loop, this, std::move(proxy), remote_slice,
                              std::nullopt);
}

// A count or a search for the cheapest needs no order. So its workers keep their big subtrees until
// others are about to run out, which saves starting on many small ones.
bool Scheduler::wants_more_tasks() const {
    constexpr std::size_t plenty = 1000;  // since each task of a deep tree holds a long path
    if (local_workers_ + settings_.crew.size == 1) return false;
    const bool needs_order = goal_ != Goal::count && goal_ != Goal::cheapest;
    return tasks_.size() < (needs_order ? plenty + 32 * threads_.size() : 2 * threads_.size());
}

void Scheduler::worker_loop(std::unique_ptr<Worker> worker, std::chrono::microseconds slice,
                            std::optional<TaskList::iterator> task) {
    using enum WorkRequest::Share;
    try {
        Lock lock(mutex_);
        while (!is_closing_) {
            WorkRequest request{.slice = slice};
            if (!task) task = wait_for_task(lock, request);
            if (!task) return;
            lend_core(lock, *task);
            request.cutoff = cutoff_;
            request.share = is_saving_ ? everything : wants_more_tasks() ? old_branches : nothing;
            lock.unlock();
            WorkReport report = worker->work(request, is_interrupted_);
            lock.lock();
            const bool is_done = report.is_done;
            file_report(lock, *task, std::move(report));
            if (is_done) task.reset();
        }
    } catch (...) {
        const Lock lock(mutex_);
        error_ = std::current_exception();
        wake_driver_.notify_one();
    }
}

// Takes the earliest waiting subtree, and puts it in the request. Gives nothing when it is closing.
std::optional<Scheduler::TaskList::iterator> Scheduler::wait_for_task(Lock& lock,
                                                                      WorkRequest& request) {
    const auto is_waiting = [](const Task& task) { return !task.waiting.options.empty(); };
    TaskList::iterator next;
    wake_workers_.wait(lock, [&] {
        next = is_saving_ ? tasks_.end() : std::ranges::find_if(tasks_, is_waiting);
        return is_closing_ || next != tasks_.end();
    });
    if (is_closing_) return std::nullopt;
    ++busy_workers_;
    request.start = {
        next->waiting.node, {next->waiting.options.back()}, std::move(next->waiting.route)};
    next->waiting.options.pop_back();
    if (std::next(next) != tasks_.end()) spawn_workers();
    return is_waiting(*next) ? tasks_.emplace(next) : next;
}

void Scheduler::file_report(Lock& lock, TaskList::iterator task, WorkReport report) {
    progress_ += report.progress;
    effort_ += report.effort;
    for (Subtrees& waiting : report.given_away)
        tasks_.insert(std::next(task), {std::move(waiting)});
    if (!report.given_away.empty()) {
        spawn_workers();
        wake_workers_.notify_all();
    }

    if (!report.solutions.empty())
        wake_workers_.wait(lock, [&] { return is_interrupted_ || !is_too_far_ahead(task); });
    for (Solution& solution : report.solutions)
        task->weight += weight_of(task->solutions.emplace_back(std::move(solution)));
    task->is_done = report.is_done;
    busy_workers_ -= report.is_done ? 1 : 0;
    if (task->is_done && task->solutions.empty()) tasks_.erase(task);
    if (has_news() || is_saving_) wake_driver_.notify_one();
    if (is_lending_) wake_workers_.notify_all();
}

// While the driver runs other methods, one worker waits, so that no more threads run than were
// asked for. That is never the worker at the front.
void Scheduler::lend_core(Lock& lock, TaskList::iterator task) {
    const auto may_wait = [&] {
        return is_driver_busy_ && !is_interrupted_ && task != tasks_.begin();
    };
    if (is_lending_ || busy_workers_ < local_workers_ || !may_wait()) return;
    is_lending_ = true;
    wake_workers_.wait(lock, [&] { return !may_wait(); });
    is_lending_ = false;
}

// So that a caller who reads slowly does not make solutions pile up in memory.
bool Scheduler::is_too_far_ahead(TaskList::iterator task) const {
    constexpr std::size_t most_weight = std::size_t{1} << 20;
    std::size_t weight = task->weight;
    for (auto earlier = tasks_.begin(); earlier != task; ++earlier) weight += earlier->weight;
    return weight > most_weight;
}

}  // namespace gavotte::detail
