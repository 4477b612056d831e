#include "sat.hpp"

#include "formula.hpp"
#include "model/usage.hpp"

// Only the options that the assumptions leave open get clauses. A small problem is not worth a
// look.
gavotte::detail::Effort gavotte::detail::sat_start_up_effort(const Matrix& matrix,
                                                             const Subproblem& assumptions) {
    constexpr Effort fixed = 300, small = 10'000, per_counter_variable = 2;
    if (!matrix.has_multiplicities && (matrix.entries.size() < small || assumptions.taken.empty()))
        return fixed + matrix.entries.size();
    const Assumed assumed(matrix, assumptions);
    std::vector<Uses> sizes(matrix.item_count());
    for (Index option = 0; option < matrix.option_count(); ++option)
        if (assumed.usage.admits(option))
            for (const Matrix::Entry entry : matrix.row(option)) ++sizes[entry.item];
    Effort effort = fixed + matrix.entries.size() / 50;
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const Matrix::Column& column = matrix.items[item];
        const Uses height = Formula::counter_height(sizes[item], column.least, column.most);
        effort += sizes[item] * (1 + per_counter_variable * height);
    }
    return effort;
}

#ifdef GAVOTTE_HAS_CADICAL
#include <cadical.hpp>

#include <cmath>

namespace gavotte::detail {
namespace {

class SatMethod : public Method, CaDiCaL::Terminator, CaDiCaL::Learner {
public:
    SatMethod(const Matrix& matrix, const Settings& settings, const Stopper& stopper)
        : filter_(settings.filter), stopper_(stopper) {
        solver_.set("quiet", 1);
        // Otherwise version 3 adds variables of its own, and aborts at one that was not declared.
        // Versions that lack the option ignore it.
        solver_.set("factor", 0);
        solver_.connect_terminator(this);
        solver_.connect_learner(this);
        formula_.emplace(matrix, settings.assumptions, [this](int literal) { add(literal); });
    }

    void take_turn(Effort budget, TurnResult& turn) override {
        constexpr int satisfiable = 10, unsatisfiable = 20;
        constexpr Effort most_conflicts = 1'000'000;
        if (is_abandoned_) return;
        // Both are fitted to measurements, and are usually right within a factor of two.
        const Effort per_call = 1 + added_ / 100;
        const Effort per_conflict = 1 + static_cast<Effort>(std::sqrt(added_) / 4);
        const Effort conflicts =
            std::min(std::max(budget, 4 * per_call) / per_conflict + 1, most_conflicts);
        conflicts_ = 0;
        if (budget != no_budget) solver_.limit("conflicts", static_cast<int>(conflicts));
        const int status = solver_.solve();
        turn.effort = per_call + conflicts_ * per_conflict;
        turn.is_last = status == unsatisfiable;
        if (status != satisfiable) return;
        Solution solution =
            formula_->solution([this](int variable) { return solver_.val(variable) > 0; });
        exclude(solution);
        if (!filter_ || filter_(solution)) turn.solutions.push_back(std::move(solution));
    }

    void exclude(const Solution& solution) override { formula_->exclude(solution); }

private:
    bool terminate() override { return stopper_.requested(); }
    bool learning(int /*size*/) override {
        ++conflicts_;
        return false;
    }
    void learn(int /*literal*/) override {}

    /// A big formula takes seconds to load, so a stop is noticed here too.
    void add(int literal) {
        if (++added_ % 65536 == 0 && stopper_.requested()) is_abandoned_ = true;
        if (!is_abandoned_) solver_.add(literal);
    }

    std::function<bool(const Solution&)> filter_;
    const Stopper& stopper_;
    CaDiCaL::Solver solver_;
    std::optional<Formula> formula_;
    std::size_t added_ = 0;
    std::uint64_t conflicts_ = 0;
    bool is_abandoned_ = false;  // the solver lacks some clauses, and must not be asked
};

}  // namespace

std::unique_ptr<Method> make_sat_method(const Matrix& matrix, const Settings& settings,
                                        const Stopper& stopper) {
    return std::make_unique<SatMethod>(matrix, settings, stopper);
}

}  // namespace gavotte::detail
#else
std::unique_ptr<gavotte::detail::Method> gavotte::detail::make_sat_method(
    const Matrix& /*matrix*/, const Settings& /*settings*/, const Stopper& /*stopper*/) {
    return nullptr;
}
#endif
