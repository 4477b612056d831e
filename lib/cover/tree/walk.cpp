#include "walk.hpp"

#include "make_engine.hpp"

namespace gavotte::detail {

// ---- The loop

Walk::Halt Walk::run() {
    while (steps_++ < next_pause_)
        if (const std::optional<Halt> halt = step()) return *halt;
    next_pause_ = steps_ + steps_between_pauses_;
    return Halt::pause;
}

// Visits one node.
[[gnu::always_inline]] inline std::optional<Walk::Halt> Walk::step() {
    if (sweeper_ && sweeper_->next_solution()) return reach_solution();
    if (!advance()) return Halt::end;
    const Choice choice = path_.choose();
    solutions_met_ += choice.solved() ? 1 : 0;
    if (choice.solved()) return reach_solution();
    if (choice.dead_end()) return std::nullopt;
    if (choice.forced() || !settle()) path_.open(choice, steps_);
    return std::nullopt;
}

// Moves to the next node: the next branch of the deepest level that has one left.
bool Walk::advance() {
    if (std::exchange(is_at_new_node_, false)) return true;
    for (; !path_.levels().empty(); close()) {
        const Path::Level& level = path_.levels().back();
        if (level.has_begun()) path_.leave_branch();
        if (!level.has_untried()) continue;
        path_.enter_next_branch();
        if (!level.is_forced) count_node();
        return true;
    }
    return false;
}

// Halts, unless the solution is rejected or only counted.
std::optional<Walk::Halt> Walk::reach_solution() {
    const bool is_wanted = !filter_ || filter_(solution());
    path_.reporter()(is_wanted ? Event::Kind::solution : Event::Kind::filtered);
    if (!is_wanted) return std::nullopt;
    if (!only_counts_) return Halt::solution;
    ++progress_.solutions;
    return std::nullopt;
}

// ---- Settling a subtree without walking it

bool Walk::settle() {
    return (plane_sweeper_ && sweep_in_planes()) || (sweeper_ && sweep_in_bits());
}

bool Walk::sweep_in_planes() {
    const std::optional<PlaneSweep::Result> sweep = plane_sweeper_->sweep(path_);
    if (!sweep) {
        plane_sweeper_->begin_subtree(path_.guesses(), work());
        return false;
    }
    steps_ += sweep->steps;
    swept_steps_ += sweep->steps;
    solutions_met_ += sweep->solutions;
    progress_ += {sweep->nodes, sweep->solutions};
    return true;
}

bool Walk::sweep_in_bits() {
    if (!sweeper_->sweep(path_)) return false;
    const Sweep& sweep = sweeper_->last_sweep();
    steps_ += sweep.steps;
    swept_steps_ += sweep.steps;
    solutions_met_ += sweep.solutions;
    progress_ += {sweep.nodes, sweep.listing ? 0 : sweep.solutions};
    if (plane_sweeper_) plane_sweeper_->end_subtree(path_.guesses(), work());
    return true;
}

void Walk::close() {
    const Path::Level& level = path_.levels().back();
    if (sweeper_ && level.is_whole && !level.is_forced) {
        sweeper_->note_subtree(path_.guesses(), steps_ - level.opened_at);
        if (plane_sweeper_) plane_sweeper_->end_subtree(path_.guesses(), work());
    }
    path_.close();
}

// ---- Starting and ending

Walk::Walk(const Matrix& matrix, const Settings& settings, Goal goal)
    : only_counts_(goal == Goal::count),
      filter_(settings.filter),
      path_(matrix, settings),
      is_at_new_node_(path_.is_possible()),
      // One step can touch every entry of the matrix, so a big problem pauses more often.
      steps_between_pauses_(
          std::clamp<std::size_t>((1 << 22) / (matrix.entries.size() + 1), 4, 256)),
      step_cycles_(engine_in_use(settings) == Engine::links ? 3000 : 150) {
    const Engine engine = engine_in_use(settings);
    if (engine == Engine::automatic || engine == Engine::bits)
        sweeper_.emplace(matrix, ItemRanker(matrix, settings.branch), !only_counts_ || filter_);
    if (sweeper_ && engine == Engine::automatic && PlaneSweeper::suits(matrix, settings.branch))
        plane_sweeper_.emplace(matrix, !only_counts_ || filter_);
}

Walk::Halt Walk::finish_move() {
    while (is_at_new_node_ || (sweeper_ && sweeper_->has_solutions()) ||
           (!path_.levels().empty() && !path_.levels().back().has_begun())) {
        ++steps_;
        if (const std::optional<Halt> halt = step()) return *halt;
    }
    return Halt::pause;
}

// The route may come from a file. Where it leaves the tree, the walk goes on from what it has
// reached.
void Walk::start_after(std::span<const Index> route) {
    while (!route.empty()) {
        const Choice choice = path_.choose();
        if (choice.solved() || choice.dead_end()) return;
        path_.open(choice, steps_);
        if (!choice.forced()) {
            const std::span<const Index> branches = path_.untried(path_.levels().back());
            const auto branch = std::ranges::find(branches, route.front());
            if (branch == branches.end()) return;
            for (auto skipped = branch - branches.begin(); skipped > 0; --skipped)
                path_.skip_next_branch();
            route = route.subspan(1);
        }
        path_.enter_next_branch();
    }
}

void Walk::abandon() {
    while (sweeper_ && sweeper_->next_solution()) continue;
    while (!path_.levels().empty()) path_.retreat();
    is_at_new_node_ = false;
}

// ---- Results

Solution Walk::solution() const {
    Solution solution{path_.taken()};
    if (sweeper_) sweeper_->append_solution(solution.options);
    std::ranges::sort(solution.options);
    return solution;
}

Effort Walk::effort() const { return static_cast<Effort>(cycles() / cycles_per_effort); }

PlaneSweeper::Work Walk::work() const {
    return {static_cast<double>(taken_nodes_ + progress_.nodes),
            static_cast<double>(solutions_met_), cycles()};
}

double Walk::cycles() const {
    return static_cast<double>((steps_ - swept_steps_) * step_cycles_ + path_.engine().cycles()) +
           (sweeper_ ? sweeper_->cycles() : 0) + (plane_sweeper_ ? plane_sweeper_->cycles() : 0);
}

}  // namespace gavotte::detail
