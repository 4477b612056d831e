#include "sat.hpp"

#ifdef GAVOTTE_HAS_CADICAL
#include <cadical.hpp>

#include "formula.hpp"

namespace gavotte::detail {
namespace {

class SatMethod : public Method, CaDiCaL::Terminator {
public:
    SatMethod(const Matrix& matrix, const Settings& settings, const Stopper& stopper)
        : filter_(settings.filter), stopper_(stopper) {
        solver_.set("quiet", 1);
        // Otherwise version 3 adds variables of its own, and aborts at one that was not declared.
        // Versions that lack the option ignore it.
        solver_.set("factor", 0);
        solver_.connect_terminator(this);
        formula_.emplace(matrix, settings.assumptions, [this](int literal) { add(literal); });
    }

    void take_turn(Effort budget, TurnResult& turn) override {
        constexpr int satisfiable = 10, unsatisfiable = 20;
        constexpr Effort effort_per_conflict = 8, most_conflicts = 1'000'000;
        if (is_abandoned_) return;
        // CaDiCaL does not tell how many conflicts it has met, so the whole allowance is charged.
        const Effort conflicts = std::min(budget / effort_per_conflict, most_conflicts);
        turn.effort = conflicts * effort_per_conflict;
        if (budget != no_budget) solver_.limit("conflicts", static_cast<int>(conflicts));
        const int status = solver_.solve();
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

    /// A big formula takes seconds to load, so a stop is noticed here too.
    void add(int literal) {
        if (++added_ % 65536 == 0 && stopper_.requested()) is_abandoned_ = true;
        if (!is_abandoned_) solver_.add(literal);
    }

    const std::function<bool(const Solution&)>& filter_;
    const Stopper& stopper_;
    CaDiCaL::Solver solver_;
    std::optional<Formula> formula_;
    std::size_t added_ = 0;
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
