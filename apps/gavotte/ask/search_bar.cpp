#include "search_bar.hpp"

#include <gavotte/long_search.hpp>

#include "shell/output.hpp"
#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

constexpr auto time_to_estimate = std::chrono::milliseconds(300);

class SearchBar {
public:
    enum class Unit { nodes, solutions };

    /// `estimate_whole` gives 0 if it cannot tell. It is called only once the search has lasted.
    SearchBar(Unit unit, std::function<double()> estimate_whole, std::optional<std::uint64_t> limit)
        : unit_(unit), estimate_whole_(std::move(estimate_whole)), limit_(limit) {}

    void update(const Total& so_far) {
        if (!whole_ && Clock::now() - start_ < std::chrono::milliseconds(500)) return;
        if (!whole_) whole_ = estimate_whole_();
        const double solutions = so_far.solutions.to_double();
        const double done = unit_ == Unit::nodes ? static_cast<double>(so_far.nodes) : solutions;
        // Well past the estimate, it is better to show no fraction at all.
        double fraction = done < 1.2 * *whole_ ? done / *whole_ : 0;
        if (limit_) fraction = std::max(fraction, solutions / static_cast<double>(*limit_));
        bar_.update(*so_far.solutions.to_uint64(), std::min(fraction, 0.99));
    }

    template <class... Parts>
    static OnProgress make(const Parts&... parts) {
        if (!can_show_status()) return {};
        return [bar = std::make_shared<SearchBar>(parts...)](const Total& so_far) {
            bar->update(so_far);
        };
    }

private:
    using Clock = std::chrono::steady_clock;

    Unit unit_;
    std::function<double()> estimate_whole_;
    std::optional<std::uint64_t> limit_;
    Clock::time_point start_ = Clock::now();
    std::optional<double> whole_;
    ProgressBar bar_{"solution", false};
};

}  // namespace

OnProgress bar_for_tree(const Problem& problem, const Settings& settings, std::uint32_t shards) {
    Settings brief = settings;
    brief.time_limit = time_to_estimate;
    const auto nodes = [problem, brief, shards] {
        return brief.engine == Engine::sat ? 0 : estimate(problem, brief).nodes.value / shards;
    };
    return SearchBar::make(SearchBar::Unit::nodes, nodes, settings.limit);
}

OnProgress bar_for_sudoku(const sudoku::Grid& puzzle, const sudoku::Settings& settings) {
    const auto solutions = [puzzle, settings] {
        const Settings brief{.time_limit = time_to_estimate, .stop = settings.stop};
        return estimate(encode(puzzle, settings.rules), brief).solutions.value;
    };
    return SearchBar::make(SearchBar::Unit::solutions, solutions, settings.limit);
}

}  // namespace gavotte::cli
