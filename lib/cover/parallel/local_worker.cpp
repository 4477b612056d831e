#include "tree/work_sharing.hpp"
#include "worker.hpp"

namespace gavotte::detail {
namespace {

class LocalWorker : public Worker {
public:
    LocalWorker(const Matrix& matrix, const Settings& settings, Goal goal,
                std::unique_ptr<Walk> walk)
        : matrix_(matrix), settings_(settings), goal_(goal), walk_(std::move(walk)) {}

    WorkReport work(const WorkRequest& request, const std::atomic<bool>& is_interrupted) override {
        // The engine is built here, so that each thread builds its own, side by side.
        if (!walk_) walk_ = std::make_unique<Walk>(matrix_, settings_, goal_);
        if (!sharing_) sharing_.emplace(*walk_, settings_);
        const Effort effort = walk_->effort();
        if (request.start) start_on(*request.start);
        WorkReport report = request.share == WorkRequest::Share::everything
                                ? give_up_subtree()
                                : walk_for_a_slice(request, is_interrupted);
        report.progress = walk_->take_progress();
        report.effort = walk_->effort() - effort;
        return report;
    }

private:
    using Clock = std::chrono::steady_clock;

    void start_on(const Subtrees& subtree) {
        const Clock::time_point before = Clock::now();
        sharing_->start_on(subtree.node, subtree.options.at(0), subtree.route);
        slice_start_ = Clock::now();
        start_up_time_ = slice_start_ - before;
    }

    WorkReport walk_for_a_slice(const WorkRequest& request,
                                const std::atomic<bool>& is_interrupted) {
        constexpr std::size_t most_weight = 1 << 14;
        WorkReport report;
        for (std::size_t weight = 0;;) {
            const Walk::Halt halt = walk_->run();
            if (halt == Walk::Halt::solution) {
                weight += weight_of(report.solutions.emplace_back(walk_->solution()));
                continue;
            }
            report.is_done = halt == Walk::Halt::end;
            if (report.is_done) return report;
            // Where it takes long to start on a subtree, only bigger ones are worth sharing.
            if (Clock::now() - slice_start_ >= request.slice + 16 * start_up_time_) break;
            if (is_interrupted || weight >= most_weight) return report;
        }
        if (request.share == WorkRequest::Share::old_branches)
            report.given_away = sharing_->give_away_old_branches();
        slice_start_ = Clock::now();
        return report;
    }

    WorkReport give_up_subtree() {
        WorkReport report{.is_done = true};
        while (walk_->finish_move() == Walk::Halt::solution)
            report.solutions.push_back(walk_->solution());
        report.given_away = sharing_->give_away_all();
        return report;
    }

    const Matrix& matrix_;
    const Settings& settings_;
    Goal goal_;
    std::unique_ptr<Walk> walk_;
    std::optional<WorkSharing> sharing_;
    Clock::time_point slice_start_ = Clock::now();
    Clock::duration start_up_time_{};
};

}  // namespace

std::unique_ptr<Worker> make_local_worker(const Matrix& matrix, const Settings& settings, Goal goal,
                                          std::unique_ptr<Walk> walk) {
    if (goal == Goal::cheapest) return make_bounding_worker(matrix, settings);
    return std::make_unique<LocalWorker>(matrix, settings, goal, std::move(walk));
}

}  // namespace gavotte::detail
