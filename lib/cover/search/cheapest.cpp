// Branch and bound, in the passes that optimise/passes.hpp describes.
#include "driver.hpp"
#include "optimise/shortlist.hpp"
#include "questions.hpp"
#include "tree/path.hpp"

namespace gavotte {

using namespace detail;

namespace {

/// No solution costs less than this.
WideCost lower_bound_at_root(const Matrix& matrix, const Subproblem& assumptions) {
    Path path(matrix, {.assumptions = assumptions});
    if (!path.is_possible()) return 0;
    const Choice choice = path.assume_forced_moves();
    if (choice.solved() || choice.dead_end()) return 0;
    const double bound =
        LagrangianBound(matrix).lower_bound(path.engine(), path.needs(), path.cost());
    return static_cast<WideCost>(std::max(bound, 0.0));
}

class BranchAndBound {
public:
    BranchAndBound(const Problem& problem, const Settings& settings, std::optional<Shard> shard)
        : problem_(problem),
          settings_(settings),
          shard_(shard),
          wanted_(settings.limit.value_or(1)),
          stopper_(settings.stop, settings.time_limit),
          checkpoint_(problem, settings, Goal::cheapest, shard),
          saved_(checkpoint_.load()),
          earlier_(saved_ ? saved_->earlier_passes : EarlierPasses()) {
        if (!earlier_.has_next()) checkpoint_.refuse("is damaged at 'passes'");
    }

    Ranking run() {
        if (wanted_ == 0) return {.complete = true};
        if (earlier_.count == 0) {
            const Shortlist found = run_pass(unbounded, wanted_);
            if (!found.is_full()) return ranking_of(found);
            earlier_.upper_bound = found.highest_cost() + 1;
            earlier_.lower_bound =
                std::min(lower_bound_at_root(Matrix::of(problem_), settings_.assumptions),
                         found.highest_cost());
            end_pass(found);
        }
        for (WideCost target = 0; earlier_.has_next();) {
            // Where the bounds are close, a pass may have the same target as the one before.
            const WideCost last_target = std::exchange(target, earlier_.next_target());
            if (target == last_target) {
                ++earlier_.count;
                continue;
            }
            Shortlist found = run_pass(target, std::nullopt);
            if (!is_stopped_ && found.is_full()) return ranking_of(found);
            found.merge(earlier_.best);
            if (is_stopped_) return ranking_of(found);
            end_pass(found);
        }
        return ranking_of(Shortlist(problem_, wanted_, earlier_.best));
    }

private:
    /// Looks at up to `limit` solutions, each cheaper than the target and than a full shortlist.
    Shortlist run_pass(WideCost target, std::optional<std::uint64_t> limit) {
        Job job{problem_, settings_, Goal::cheapest, shard_, checkpoint_, limit, stopper_};
        Shortlist list(problem_, wanted_, saved_ ? saved_->kept : std::vector<Solution>());
        if (saved_) job.resume_from = std::move(saved_->frontier);
        saved_.reset();
        job.upper_bound = list.is_full() ? list.highest_cost() : target;
        job.snapshot_at = [&](Frontier frontier) {
            return Snapshot{std::move(frontier), list.solutions(), earlier_};
        };

        Driver driver(std::move(job));
        while (std::optional<Solution> solution = driver.next()) {
            list.add(std::move(*solution));
            if (list.is_full()) driver.set_upper_bound(list.highest_cost());
        }
        nodes_ = earlier_.nodes + driver.progress().nodes;
        is_stopped_ = driver.outcome() == Outcome::stopped;
        return list;
    }

    void end_pass(const Shortlist& best) {
        ++earlier_.count;
        earlier_.nodes = nodes_;
        earlier_.best = best.solutions();
    }

    Ranking ranking_of(const Shortlist& list) const { return list.ranking(!is_stopped_, nodes_); }

    const Problem& problem_;
    const Settings& settings_;
    std::optional<Shard> shard_;
    std::uint64_t wanted_;
    Stopper stopper_;
    CheckpointFile checkpoint_;
    std::optional<Snapshot> saved_;  // until its pass is resumed
    EarlierPasses earlier_;
    std::uint64_t nodes_ = 0;
    bool is_stopped_ = false;
};

}  // namespace

Ranking detail::cheapest_in(const Query& query) {
    return BranchAndBound(query.problem, query.settings, query.shard).run();
}

Ranking cheapest(const Problem& problem, const Settings& settings) {
    return cheapest_in({problem, settings});
}

}  // namespace gavotte
