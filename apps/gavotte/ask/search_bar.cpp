#include "search_bar.hpp"

#include <gavotte/long_search.hpp>

#include "shell/output.hpp"
#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// How far a search has come is its nodes over an estimate of them all, which is made only once the
/// search has lasted.
class SearchBar {
public:
    SearchBar(const Problem& problem, Settings settings, std::uint32_t shards)
        : problem_(problem), settings_(std::move(settings)), shards_(shards) {
        settings_.time_limit = 300ms;
    }

    void update(const Total& so_far) {
        if (!nodes_ && Clock::now() - start_ < 500ms) return;
        if (!nodes_)
            nodes_ = settings_.engine == Engine::sat
                         ? 0
                         : estimate(problem_, settings_).nodes.value / shards_;
        const std::uint64_t solutions = *so_far.solutions.to_uint64();
        double fraction = *nodes_ > 0 ? static_cast<double>(so_far.nodes) / *nodes_ : 0;
        if (settings_.limit)
            fraction = std::max(
                fraction, static_cast<double>(solutions) / static_cast<double>(*settings_.limit));
        bar_.update(solutions, fraction < 1.2 ? std::min(fraction, 0.99) : 0);
    }

private:
    Problem problem_;
    Settings settings_;
    double shards_;
    Clock::time_point start_ = Clock::now();
    std::optional<double> nodes_;
    ProgressBar bar_{"solution", false};
};

}  // namespace

void add_progress_bar(Settings& settings, const Problem& problem, std::uint32_t shards) {
    if (!can_show_status()) return;
    settings.on_progress = [bar = std::make_shared<SearchBar>(problem, settings, shards)](
                               const Total& so_far) { bar->update(so_far); };
}

}  // namespace gavotte::cli
