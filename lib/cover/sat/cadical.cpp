#include "sat.hpp"

#ifdef GAVOTTE_HAS_CADICAL
#include <cadical.hpp>

#include "formula.hpp"

namespace gavotte::detail {
namespace {

class Cadical : public Sat, CaDiCaL::Terminator {
public:
    Cadical(const Matrix& matrix, const Subproblem& assumptions, const Stopper& stopper)
        : stopper_(stopper) {
        solver_.set("quiet", 1);
        solver_.connect_terminator(this);
        formula_.emplace(matrix, assumptions, [this](int literal) { add(literal); });
    }

    Finding next(std::optional<int> conflicts) override {
        constexpr int satisfiable = 10, unsatisfiable = 20;
        if (is_abandoned_) return {};
        if (conflicts) solver_.limit("conflicts", *conflicts);
        const int status = solver_.solve();
        if (status != satisfiable) return {.is_exhausted = status == unsatisfiable};
        return {formula_->solution([this](int variable) { return solver_.val(variable) > 0; })};
    }

    void exclude(const Solution& solution) override { formula_->exclude(solution); }

private:
    bool terminate() override { return stopper_.requested(); }

    /// A big formula takes seconds to load, so a stop is noticed here too.
    void add(int literal) {
        if (++added_ % 65536 == 0 && stopper_.requested()) is_abandoned_ = true;
        if (!is_abandoned_) solver_.add(literal);
    }

    const Stopper& stopper_;
    CaDiCaL::Solver solver_;
    std::optional<Formula> formula_;
    std::size_t added_ = 0;
    bool is_abandoned_ = false;
};

}  // namespace

std::unique_ptr<Sat> make_sat(const Matrix& matrix, const Subproblem& assumptions,
                              const Stopper& stopper) {
    return std::make_unique<Cadical>(matrix, assumptions, stopper);
}

}  // namespace gavotte::detail
#else
std::unique_ptr<gavotte::detail::Sat> gavotte::detail::make_sat(const Matrix& /*matrix*/,
                                                                const Subproblem& /*assumptions*/,
                                                                const Stopper& /*stopper*/) {
    return nullptr;
}
#endif
