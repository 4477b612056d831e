#include "gap.hpp"

#include <support/concat.hpp>
#include <support/numbers.hpp>

#include "shell/output.hpp"
#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

/// As a fraction of the best cost.
double gap_of(const CostBounds& bounds) {
    if (!bounds.best) return 1;
    const Cost gap = *bounds.best - bounds.lower_bound;
    return gap == 0 ? 0 : static_cast<double>(gap) / static_cast<double>(*bounds.best);
}

class GapBar {
public:
    GapBar() = default;
    GapBar(const GapBar&) = delete;
    GapBar& operator=(const GapBar&) = delete;
    ~GapBar() { show_status(""); }

    void update(const CostBounds& bounds) const {
        if (Clock::now() >= start_ + std::chrono::seconds(1))
            show_status(concat(bar_text(1 - gap_of(bounds)), ' ', bounds_text(bounds)));
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace

std::string bounds_text(const CostBounds& bounds) {
    if (!bounds.best) return concat("none found yet, lower bound ", bounds.lower_bound);
    return concat("cost ", *bounds.best, ", lower bound ", bounds.lower_bound, ", gap ",
                  with_digits(100 * gap_of(bounds), 3), '%');
}

std::function<void(const CostBounds&)> bar_for_gap() {
    if (!can_show_status()) return {};
    return [bar = std::make_shared<GapBar>()](const CostBounds& bounds) { bar->update(bounds); };
}

}  // namespace gavotte::cli
