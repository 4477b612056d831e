#include <gavotte/reduce.hpp>
#include <support/stopper.hpp>

#include "methods/reduce/reducer.hpp"
#include "model/extractor.hpp"

namespace gavotte {

using namespace detail;

Solution Reduction::restore(const Solution& solution) const {
    Solution restored;
    for (const Option option : solution) restored.options.push_back(originals.at(option.index));
    return restored;
}

Reduction reduce(const Problem& problem, const Settings& settings) {
    const Stopper stopper(settings.stop, settings.time_limit);
    Reducer reducer(Matrix::of(problem), settings.assumptions);
    Reduction reduction;
    while (!reduction.complete && !stopper.requested()) reduction.complete = !reducer.step();

    const std::optional<Selection> left = reducer.result();
    if (!left) {
        reduction.problem.add_item("impossible");
        return reduction;
    }
    reduction.problem =
        Extractor(Matrix::of(problem)).extract(left->items, left->options, left->required);
    for (const Index option : left->options) reduction.originals.push_back({option});
    // DLX text needs an item.
    if (reduction.problem.item_count() == 0) reduction.problem.add_item("nothing", {0, 1});
    return reduction;
}

}  // namespace gavotte
