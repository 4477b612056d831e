#include "optimise/branch_and_bound.hpp"
#include "worker.hpp"

namespace gavotte::detail {
namespace {

class BoundingWorker : public Worker {
public:
    BoundingWorker(const Matrix& matrix, const Settings& settings)
        : matrix_(matrix), settings_(settings) {}

    WorkReport work(const WorkRequest& request, const std::atomic<bool>& is_interrupted) override {
        // It is built here, so that each thread builds its own, side by side.
        if (!search_) search_.emplace(matrix_, settings_, BranchAndBound::Aim::proof);
        if (request.start) next_ = {*request.start};
        if (request.share == WorkRequest::Share::everything) return give_up_subtree();

        const Effort effort = search_->effort();
        const Clock::time_point end = Clock::now() + request.slice;
        TurnResult turn;
        // A cheaper solution cuts every worker's search, so it is reported at once.
        do take_turn(request.cutoff, turn);
        while (turn.solutions.empty() && !turn.is_last && !is_interrupted && Clock::now() < end);

        WorkReport report{turn.progress, std::move(turn.solutions), {}, turn.is_last};
        if (request.share == WorkRequest::Share::old_branches && !turn.is_last)
            if (std::optional<Subtrees> branch = search_->give_away())
                report.given_away.push_back(std::move(*branch));
        report.effort = search_->effort() - effort;
        return report;
    }

private:
    using Clock = std::chrono::steady_clock;

    void take_turn(const Cutoff& cutoff, TurnResult& turn) {
        constexpr Effort budget = 500;
        if (!search_->root().is_solved) return search_->work_on_root(budget);
        if (!next_.empty()) search_->search(std::exchange(next_, {}), search_->root().basis);
        search_->set_cutoff(cutoff);
        turn.effort = 0;
        search_->take_turn(budget, turn);
    }

    WorkReport give_up_subtree() {
        WorkReport report{.given_away = std::exchange(next_, {}), .is_done = true};
        if (!report.given_away.empty()) return report;
        report.given_away = search_->remaining(report.progress);
        std::ranges::reverse(report.given_away);
        return report;
    }

    const Matrix& matrix_;
    const Settings& settings_;
    std::optional<BranchAndBound> search_;
    std::vector<Subtrees> next_;  // the subtree that waits for the root to be solved
};

}  // namespace

std::unique_ptr<Worker> make_bounding_worker(const Matrix& matrix, const Settings& settings) {
    return std::make_unique<BoundingWorker>(matrix, settings);
}

}  // namespace gavotte::detail
