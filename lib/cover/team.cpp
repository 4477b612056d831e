#include "team.hpp"

#include <support/parallel.hpp>

#include "usage.hpp"

namespace gavotte::detail {

using namespace std::chrono_literals;

namespace {

constexpr auto local_slice = 4ms;

/// The weight of the solutions that may wait for the reader ahead of a worker's own.
constexpr std::size_t most_waiting = std::size_t{1} << 20;

}  // namespace

Team::Team(const Problem& problem, const Settings& settings, Goal goal, WideCost ceiling,
           std::vector<Branches> rest, std::unique_ptr<Walk> walk)
    : problem_(problem),
      settings_(settings),
      goal_(goal),
      locals_(thread_count(settings.threads)),
      ceiling_(ceiling) {
    const Lock lock(mutex_);
    std::optional<Place> task;
    if (walk) task = tasks_.emplace(tasks_.end());
    busy_ = tasks_.size();
    for (Branches& branches : rest) tasks_.push_back({std::move(branches)});
    threads_.emplace_back(&Team::employ, this,
                          local_worker(Matrix::of(problem), settings, goal, std::move(walk)),
                          local_slice, task);
}

Team::~Team() {
    {
        const Lock lock(mutex_);
        hurry_ = is_dismissed_ = true;
    }
    for_workers_.notify_all();
}

// ---- The reader's side

bool Team::poll(std::vector<Solution>& found, Progress& progress, WideCost ceiling) {
    Lock lock(mutex_);
    ceiling_ = ceiling;
    for_reader_.wait_for(
        lock, 10ms, [this] { return error_ || tasks_.empty() || !tasks_.front().found.empty(); });
    collect(progress);
    if (tasks_.empty()) return false;

    found.swap(tasks_.front().found);
    tasks_.front().weight = 0;
    if (tasks_.front().done) tasks_.pop_front();
    if (!found.empty()) for_workers_.notify_all();
    return true;
}

void Team::list_rest(std::vector<Branches>& rest, Progress& progress) {
    Lock lock(mutex_);
    hurry_ = is_halted_ = true;
    for_workers_.notify_all();
    for_reader_.wait(lock, [this] { return error_ || busy_ == 0; });
    collect(progress);
    for (const Task& task : tasks_) {
        for (const Solution& solution : task.found)
            rest.push_back(branch_to(Matrix::of(problem_), solution));
        if (!task.waiting.options.empty()) rest.push_back(task.waiting);
    }
    hurry_ = is_halted_ = false;
    for_workers_.notify_all();
}

void Team::collect(Progress& progress) {
    if (error_) std::rethrow_exception(error_);
    progress += std::exchange(progress_, {});
}

// ---- The workers' side

// A big crew reports less often, so that the messages in all stay few.
void Team::recruit() {
    while (threads_.size() < std::size_t{locals_} + settings_.crew.size && !is_dismissed_) {
        if (threads_.size() < locals_)
            threads_.emplace_back(&Team::employ, this,
                                  local_worker(Matrix::of(problem_), settings_, goal_), local_slice,
                                  std::nullopt);
        else
            threads_.emplace_back(
                &Team::employ, this,
                remote_worker(problem_, settings_, goal_, threads_.size() - locals_),
                20ms + settings_.crew.size * 200us, std::nullopt);
    }
}

void Team::employ(std::unique_ptr<Worker> worker, std::chrono::microseconds slice,
                  std::optional<Place> task) {
    try {
        Lock lock(mutex_);
        Order order{.slice = slice, .sheds = locals_ + settings_.crew.size > 1};
        while (!is_dismissed_ && (task || (task = claim(lock, order)))) {
            order.ceiling = ceiling_;
            order.halts = is_halted_;
            lock.unlock();
            News news = worker->work(order, hurry_);
            order.start.reset();
            lock.lock();
            const Place place = *task;
            if (news.is_done) task.reset();
            report(lock, place, std::move(news));
        }
    } catch (...) {
        const Lock lock(mutex_);
        error_ = std::current_exception();
        for_reader_.notify_one();
    }
}

std::optional<Team::Place> Team::claim(Lock& lock, Order& order) {
    const auto is_waiting = [](const Task& task) { return !task.waiting.options.empty(); };
    Place next;
    for_workers_.wait(lock, [&] {
        next = is_halted_ ? tasks_.end() : std::ranges::find_if(tasks_, is_waiting);
        return is_dismissed_ || next != tasks_.end();
    });
    if (is_dismissed_) return std::nullopt;
    ++busy_;
    order.start = {next->waiting.node, {next->waiting.options.back()}};
    next->waiting.options.pop_back();
    if (std::next(next) != tasks_.end()) recruit();
    return is_waiting(*next) ? tasks_.emplace(next) : next;
}

void Team::report(Lock& lock, Place task, News news) {
    progress_ += news.progress;
    for (Branches& branches : news.shed) tasks_.insert(std::next(task), {std::move(branches)});
    if (!news.shed.empty()) {
        recruit();
        for_workers_.notify_all();
    }

    if (!news.found.empty())
        for_workers_.wait(lock, [&] { return hurry_ || !is_too_far_ahead(task); });
    for (Solution& solution : news.found)
        task->weight += weight_of(task->found.emplace_back(std::move(solution)));
    task->done = news.is_done;
    busy_ -= news.is_done ? 1 : 0;
    if (task->done && task->found.empty()) tasks_.erase(task);
    if (tasks_.empty() || !tasks_.front().found.empty() || is_halted_) for_reader_.notify_one();
}

bool Team::is_too_far_ahead(Place task) const {
    std::size_t weight = task->weight;
    for (auto earlier = tasks_.begin(); earlier != task; ++earlier) weight += earlier->weight;
    return weight > most_waiting;
}

// With multiplicities, a solution may have room for more options.
Branches branch_to(const Matrix& matrix, const Solution& solution) {
    Subproblem node{solution.options};
    if (!matrix.has_multiplicities) return {node, {none}};
    const Assumed assumed(matrix, node);
    for (Index option = 0; option < matrix.option_count(); ++option)
        if (assumed.leaves_open(option)) node.banned.push_back({option});
    return {node, {none}};
}

}  // namespace gavotte::detail
