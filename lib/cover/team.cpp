#include "team.hpp"

namespace gavotte::detail {

using namespace std::chrono_literals;

namespace {

constexpr auto least_slice = 4ms;

/// The options, in all solutions, that may wait for the reader ahead of a thread's own.
constexpr std::size_t most_waiting = std::size_t{1} << 20;

}  // namespace

Team::Team(std::unique_ptr<Walk> walk, const Matrix& matrix, const Settings& settings, Goal goal,
           WideCost ceiling)
    : matrix_(matrix), settings_(settings), goal_(goal), ceiling_(ceiling) {
    const Lock lock(mutex_);
    threads_.emplace_back(&Team::work, this, std::move(walk), tasks_.begin());
}

Team::~Team() {
    {
        const Lock lock(mutex_);
        dismissed_ = true;
    }
    for_workers_.notify_all();
}

bool Team::poll(std::vector<Solution>& found, Progress& progress, WideCost ceiling) {
    Lock lock(mutex_);
    ceiling_ = ceiling;
    const auto has_news = [this] {
        return error_ || tasks_.empty() || !tasks_.front().found.empty();
    };
    for_reader_.wait_for(lock, 10ms, has_news);
    if (error_) std::rethrow_exception(error_);
    progress.nodes += std::exchange(progress_.nodes, 0);
    progress.solutions += std::exchange(progress_.solutions, 0);
    if (tasks_.empty()) return false;

    found.swap(tasks_.front().found);
    tasks_.front().weight = 0;
    if (tasks_.front().done) tasks_.pop_front();
    if (!found.empty()) for_workers_.notify_all();
    return true;
}

void Team::work(std::unique_ptr<Walk> walk, std::optional<Place> task) {
    try {
        if (task) run(*walk, *task, least_slice);
        Subproblem node;
        Index option = none;
        WideCost ceiling = no_ceiling;
        while ((task = claim(node, option, ceiling))) {
            if (!walk) walk = std::make_unique<Walk>(matrix_, settings_, goal_);
            const Clock::time_point start = Clock::now();
            walk->lower_ceiling(ceiling);
            walk->restart(node, option);
            // Where it takes long to reach a branch, only bigger ones are worth sharing.
            run(*walk, *task, least_slice + 16 * (Clock::now() - start));
        }
    } catch (...) {
        const Lock lock(mutex_);
        error_ = std::current_exception();
        for_reader_.notify_one();
    }
}

std::optional<Team::Place> Team::claim(Subproblem& node, Index& option, WideCost& ceiling) {
    const auto is_waiting = [](const Task& task) { return !task.waiting.options.empty(); };
    Lock lock(mutex_);
    Place next;
    for_workers_.wait(lock, [&] {
        next = std::ranges::find_if(tasks_, is_waiting);
        return dismissed_ || next != tasks_.end();
    });
    if (dismissed_) return std::nullopt;
    ceiling = ceiling_;
    node = next->waiting.node;
    option = next->waiting.options.back();
    next->waiting.options.pop_back();
    return is_waiting(*next) ? tasks_.emplace(next) : next;
}

void Team::run(Walk& walk, Place task, Clock::duration slice) {
    Task news;
    for (Clock::time_point next_shed = Clock::now() + slice; !news.done && !dismissed_;) {
        const Walk::Halt halt = walk.run();
        if (halt == Walk::Halt::solution) {
            news.weight += news.found.emplace_back(walk.solution()).options.size() + 8;
            continue;
        }
        news.done = halt == Walk::Halt::end;
        const bool due = !news.done && Clock::now() >= next_shed;
        // The cheapest so far cuts everybody's search, so it is not held back.
        const bool urgent = goal_ == Goal::cheapest || news.weight >= most_waiting / 64;
        if (!due && !urgent && !news.done) continue;
        report(walk, task, news, due ? walk.shed() : std::vector<Branches>());
        if (due) next_shed = Clock::now() + slice;
    }
}

void Team::report(Walk& walk, Place task, Task& news, std::vector<Branches> shed) {
    Lock lock(mutex_);
    const Progress progress = walk.collect();
    progress_.nodes += progress.nodes;
    progress_.solutions += progress.solutions;
    walk.lower_ceiling(ceiling_);

    for (Branches& branches : shed) tasks_.insert(std::next(task), {std::move(branches)});
    if (!shed.empty()) {
        while (threads_.size() < settings_.threads && !dismissed_)
            threads_.emplace_back(&Team::work, this, nullptr, std::nullopt);
        for_workers_.notify_all();
    }

    if (!news.found.empty())
        for_workers_.wait(lock, [&] { return dismissed_ || !is_too_far_ahead(task); });
    std::ranges::move(news.found, std::back_inserter(task->found));
    news.found.clear();
    task->weight += std::exchange(news.weight, 0);
    task->done = news.done;
    if (task->done && task->found.empty()) tasks_.erase(task);
    if (tasks_.empty() || !tasks_.front().found.empty()) for_reader_.notify_one();
}

bool Team::is_too_far_ahead(Place task) const {
    std::size_t weight = task->weight;
    for (auto earlier = tasks_.begin(); earlier != task; ++earlier) weight += earlier->weight;
    return weight > most_waiting;
}

}  // namespace gavotte::detail
