#include "worker.hpp"

namespace gavotte::detail {
namespace {

class LocalWorker : public Worker {
public:
    LocalWorker(const Matrix& matrix, const Settings& settings, Goal goal,
                std::unique_ptr<Walk> walk)
        : matrix_(matrix), settings_(settings), goal_(goal), walk_(std::move(walk)) {}

    News work(const Order& order, const std::atomic<bool>& hurry) override {
        if (!walk_) walk_ = std::make_unique<Walk>(matrix_, settings_, goal_);
        walk_->lower_ceiling(order.ceiling);
        if (order.start) start(*order.start);
        if (order.halts) walk_->hurry();

        News news;
        for (std::size_t weight = 0;;) {
            const Walk::Halt halt = walk_->run();
            if (halt == Walk::Halt::solution) {
                weight += weight_of(news.found.emplace_back(walk_->solution()));
                continue;
            }
            news.is_done = halt == Walk::Halt::end || order.halts;
            if (order.halts) news.shed = walk_->abandon();
            if (news.is_done) break;
            // Where it takes long to reach a branch, only bigger ones are worth sharing.
            if (Clock::now() - last_shed_ >= order.slice + 16 * restart_time_) {
                if (order.sheds) news.shed = walk_->shed();
                last_shed_ = Clock::now();
                break;
            }
            // The cheapest so far cuts everybody's search, so it is not held back.
            if (hurry || weight >= (goal_ == Goal::cheapest ? 1 : most_weight)) break;
        }
        news.progress = walk_->collect();
        return news;
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t most_weight = 1 << 14;

    void start(const Branches& branch) {
        const Clock::time_point before = Clock::now();
        walk_->restart(branch.node, branch.options.at(0));
        last_shed_ = Clock::now();
        restart_time_ = last_shed_ - before;
    }

    const Matrix& matrix_;
    const Settings& settings_;
    Goal goal_;
    std::unique_ptr<Walk> walk_;
    Clock::time_point last_shed_ = Clock::now();
    Clock::duration restart_time_{};
};

}  // namespace

std::unique_ptr<Worker> local_worker(const Matrix& matrix, const Settings& settings, Goal goal,
                                     std::unique_ptr<Walk> walk) {
    return std::make_unique<LocalWorker>(matrix, settings, goal, std::move(walk));
}

}  // namespace gavotte::detail
