#include <cover/guided_search.hpp>
#include <support/refuse.hpp>
#include <support/stopper.hpp>
#include <support/throttle.hpp>

#include "tree/path.hpp"

namespace gavotte {
namespace {

using namespace detail;

/// A walk with none of Walk's short cuts, so that every guess can be put to the guide.
class GuidedWalk {
public:
    GuidedWalk(const Problem& problem, const Settings& settings, const Guide& guide)
        : settings_(settings), guide_(guide), path_(Matrix::of(problem), settings) {}

    Outcome run() {
        const Stopper stopper(settings_.stop, settings_.time_limit);
        Throttle throttle;
        for (bool is_at_node = path_.is_possible(); is_at_node; is_at_node = advance()) {
            if (stopper.requested()) return Outcome::stopped;
            if (settings_.on_progress)
                throttle.run([this] {
                    settings_.on_progress({solutions_, false, Outcome::stopped, guesses_});
                });
            const Choice usual = path_.peek();
            if (usual.solved()) {
                if (report_solution() && ++solutions_ == settings_.limit)
                    return Outcome::limit_reached;
            } else if (usual.forced() || usual.dead_end()) {
                path_.choose();  // which tells the observer
                if (usual.forced()) path_.open(usual, /*step=*/0);
            } else if (!open_pick(usual)) {
                return Outcome::stopped;
            }
        }
        return Outcome::exhausted;
    }

private:
    bool report_solution() const {
        Solution solution{path_.taken()};
        std::ranges::sort(solution.options);
        const bool is_wanted = !settings_.filter || settings_.filter(solution);
        path_.reporter()(is_wanted ? Event::Kind::solution : Event::Kind::filtered);
        return is_wanted;
    }

    bool open_pick(Choice usual) {
        const std::optional<Pick> pick =
            guide_(guesses_, {Item{usual.item}, Option{path_.engine().lowest(usual)}});
        if (!pick) return false;
        // The check is slow, and the usual pick needs none.
        if (pick->item.index != usual.item || pick->option.index != path_.engine().lowest(usual))
            check(pick->item.index, pick->option.index);
        path_.open_with(pick->item.index, pick->option.index);
        return true;
    }

    void check(Index item, Index option) const {
        const Matrix& matrix = path_.matrix();
        std::vector<Index> live;
        path_.engine().list_all(live);
        if (!std::ranges::binary_search(live, option) ||
            std::ranges::count(matrix.row(option), item, &Matrix::Entry::item) == 0 ||
            !matrix.items[item].primary)
            refuse("guess ", guesses_ + 1, " is not one that can be made at that point");
    }

    bool advance() {
        for (; !path_.levels().empty(); path_.close()) {
            const Path::Level& level = path_.levels().back();
            if (level.has_begun()) path_.leave_branch();
            if (!level.has_untried()) continue;
            path_.enter_next_branch();
            guesses_ += level.is_forced ? 0 : 1;
            return true;
        }
        return false;
    }

    const Settings& settings_;
    const Guide& guide_;
    Path path_;
    std::uint64_t guesses_ = 0, solutions_ = 0;
};

}  // namespace

Outcome guided_search(const Problem& problem, const Settings& settings, const Guide& guide) {
    return GuidedWalk(problem, settings, guide).run();
}

}  // namespace gavotte
