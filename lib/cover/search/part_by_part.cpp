// The tree of the whole problem mixes the parts' choices, but keeps the order of each part's own.
// So a solution gets no worse, in cost or in order, if one of its parts is swapped for a better.
// The best few of the whole are therefore made of the best few of each part.
#include "part_by_part.hpp"

#include <deque>
#include <list>
#include <numeric>

#include "model/extractor.hpp"
#include "model/selection.hpp"

namespace gavotte::detail {
namespace {

/// The options that are in both, by their places in `among`. Both are in rising order.
std::vector<Option> places_of(const std::vector<Option>& options, std::span<const Index> among) {
    std::vector<Option> places;
    for (Index place = 0; place < among.size(); ++place)
        if (std::ranges::binary_search(options, Option{among[place]})) places.push_back({place});
    return places;
}

class PartByPart : public CostSearch {
public:
    PartByPart(const Problem& problem, const Settings& settings, const Stopper& stopper,
               std::vector<Selection> selections)
        : matrix_(Matrix::of(problem)),
          settings_(settings),
          stopper_(stopper),
          extractor_(matrix_) {
        std::ranges::sort(taken_);
        for (Selection& selection : selections) {
            Part& part = parts_.emplace_back(Part{std::move(selection)});
            open_.push_front(&part);
        }
        if (settings.start_solution) list_.add(*settings.start_solution);
    }

    void take_turn() override {
        if (!open_.empty()) return work_on(*open_.front());
        if (!bases_.empty()) return add_runners_up(parts_[merged_ - 1]);
        // Parts that the tree comes to last tend to give the earliest ties, which shut out the
        // rest.
        if (merged_ == 0) {
            std::ranges::stable_sort(parts_, std::greater(),
                                     [](const Part& part) { return part.selection.items[0]; });
            add_best_of_each();
        }
        if (has_useful_runner_up(parts_[merged_++])) bases_ = list_.solutions();
        std::ranges::reverse(bases_);
    }

    bool is_done() const override {
        return (merged_ == parts_.size() && bases_.empty()) || has_none();
    }

    const Shortlist& list() override {
        if (!open_.empty()) add_best_of_each();
        return list_;
    }

    WideCost lower_bound() const override {
        return has_none() ? list_.cost_limit() : std::min(lower_bound_, list_.cost_limit());
    }
    std::uint64_t nodes() const override { return nodes_; }
    std::string_view method() const override { return method_; }

private:
    /// A part while it is being searched.
    struct Work {
        Work(const Problem& part, Settings its_settings, const Stopper& stopper)
            : problem(part),
              settings(std::move(its_settings)),
              minimiser(problem, settings, stopper) {}

        Problem problem;
        Settings settings;
        Minimiser minimiser;
    };

    struct Part {
        Selection selection;
        std::unique_ptr<Work> work{};
        /// The cheapest so far, as options of the whole.
        std::vector<Solution> solutions{};
        WideCost lower_bound = 0;
        Effort end_of_spell = 2000;
    };

    bool has_none() const { return is_impossible_ || lower_bound_ >= list_.cost_limit(); }

    std::unique_ptr<Work> start(const Selection& selection) {
        Settings settings{.branch = settings_.branch,
                          .assumptions = {.taken = places_of(taken_, selection.options)},
                          .limit = settings_.limit,
                          .threads = settings_.threads,
                          .any = settings_.any,
                          .crew = settings_.crew,
                          .memory_mib = settings_.memory_mib};
        if (settings_.start_solution)
            settings.start_solution = {
                places_of(settings_.start_solution->options, selection.options)};
        return std::make_unique<Work>(extractor_.extract(selection.items, selection.options),
                                      std::move(settings), stopper_);
    }

    // Each part in turn has a run of turns, its *spell*. Those start short, so that a stopped
    // search has done some of every part.
    void work_on(Part& part) {
        if (!part.work) part.work = start(part.selection);
        Minimiser& minimiser = part.work->minimiser;
        const std::uint64_t nodes = minimiser.nodes();
        minimiser.take_turn();
        const bool is_spell_over = minimiser.is_done() || minimiser.effort() >= part.end_of_spell;
        if (is_spell_over && open_.size() > 1) minimiser.rest();
        nodes_ += minimiser.nodes() - nodes;
        is_impossible_ = minimiser.lower_bound() == unbounded;
        if (is_impossible_ || minimiser.is_done()) method_ = minimiser.method();
        if (is_impossible_) return;
        lower_bound_ += minimiser.lower_bound() - part.lower_bound;
        part.lower_bound = minimiser.lower_bound();
        if (!is_spell_over) return;

        collect_solutions(part);
        part.end_of_spell += std::min<Effort>(part.end_of_spell, 500'000);
        open_.pop_front();
        minimiser.is_done() ? part.work.reset() : open_.push_back(&part);
    }

    static void collect_solutions(Part& part) {
        part.solutions = part.work->minimiser.list().solutions();
        for (Solution& solution : part.solutions)
            for (Option& option : solution.options) option = {part.selection.options[option.index]};
    }

    void add_best_of_each() {
        if (!open_.empty() && open_.front()->work) collect_solutions(*open_.front());
        Solution whole;
        for (const Part& part : parts_) {
            if (part.solutions.empty()) return;
            whole.options.insert(whole.options.end(), part.solutions[0].begin(),
                                 part.solutions[0].end());
        }
        std::ranges::sort(whole.options);
        list_.add(std::move(whole));
    }

    bool has_useful_runner_up(const Part& part) const {
        if (part.solutions.size() == 1) return false;
        const WideCost extra =
            matrix_.cost_of(part.solutions[1].options) - matrix_.cost_of(part.solutions[0].options);
        return lower_bound_ + extra < list_.cost_limit();
    }

    // Tries the part's other solutions in the next base, until one loses.
    void add_runners_up(const Part& part) {
        std::vector<Option> rest = std::move(bases_.back().options);
        bases_.pop_back();
        std::erase_if(rest, [&](Option option) {
            return std::ranges::binary_search(part.selection.options, option.index);
        });
        for (const Solution& other : std::span(part.solutions).subspan(1)) {
            Solution whole;
            std::ranges::merge(rest, other, std::back_inserter(whole.options));
            if (!list_.admits(whole)) break;
            list_.add(std::move(whole));
        }
    }

    const Matrix& matrix_;
    const Settings& settings_;
    const Stopper& stopper_;
    Extractor extractor_;
    std::vector<Option> taken_ = settings_.assumptions.taken;
    Shortlist list_{matrix_, settings_};

    std::deque<Part> parts_;
    std::list<Part*> open_;   // the one whose spell it is comes first
    std::size_t merged_ = 0;  // of the parts, once none is open
    /// The list from before the last of those was merged, as far as it is still to be tried.
    std::vector<Solution> bases_;
    WideCost lower_bound_ = 0;
    bool is_impossible_ = false;
    std::uint64_t nodes_ = 0;
    std::string_view method_ = "bounds";
};

}  // namespace

std::unique_ptr<CostSearch> search_part_by_part(const Problem& problem, const Settings& settings,
                                                const Stopper& stopper) {
    const Matrix& matrix = Matrix::of(problem);
    const Assumed assumed(matrix, settings.assumptions);
    if (!assumed.is_possible) return nullptr;
    Selection whole{std::vector<Index>(matrix.item_count()), {}};
    std::iota(whole.items.begin(), whole.items.end(), 0);
    for (Index option = 0; option < matrix.option_count(); ++option)
        if (assumed.takes(option) || assumed.leaves_open(option)) whole.options.push_back(option);

    std::vector<Selection> parts = parts_of(matrix, whole);
    std::erase_if(parts, [&](const Selection& part) {
        return part.options.empty() && matrix.items[part.items[0]].least == 0;
    });
    if (parts.size() < 2) return nullptr;
    return std::make_unique<PartByPart>(problem, settings, stopper, std::move(parts));
}

}  // namespace gavotte::detail
