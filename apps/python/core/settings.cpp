#include "settings.hpp"

#include <teach/page.hpp>
#include <teach/recording.hpp>

#include "interruption.hpp"

namespace gavotte::python {

Settings settings_for(const FilteredProblem& problem, const Keywords& keywords,
                      std::stop_token stop) {
    Settings settings{.stop = std::move(stop), .filter = problem.filter};
    keywords.read("engine", settings.engine);
    keywords.read("branch", settings.branch);
    keywords.read("method", settings.method);
    keywords.read("limit", settings.limit);
    keywords.read("threads", settings.threads);
    keywords.read("time_limit", settings.time_limit);
    keywords.read("any", settings.any);
    keywords.read("seed", settings.seed);
    keywords.read("memory_mib", settings.memory_mib);
    std::vector<std::uint32_t> taken, banned;
    keywords.read("take", taken);
    keywords.read("ban", banned);
    settings.assumptions = {to_options(taken), to_options(banned)};
    std::optional<std::vector<std::uint32_t>> start;
    keywords.read("start", start);
    if (start) settings.start_solution = {to_options(*start)};
    keywords.read("below", settings.cost_below);

    if (const nb::handle accepts = keywords.find("filter"))
        settings.filter = [accepts, own = problem.filter](const Solution& solution) {
            if (own && !own(solution)) return false;
            const WithGil gil;
            return nb::cast<bool>(call_back(accepts, nb::make_tuple(to_list(solution.options))));
        };
    if (const nb::handle tell = keywords.find("on_progress"))
        settings.on_progress = [tell](const Total& so_far) {
            const WithGil gil;
            call_back(tell, nb::make_tuple(to_int(so_far.solutions), so_far.nodes));
        };
    if (const nb::handle tell = keywords.find("on_bounds"))
        settings.on_bounds = [tell](const CostBounds& bounds) {
            const WithGil gil;
            call_back(tell, nb::make_tuple(bounds.lower_bound, bounds.best));
        };
    return settings;
}

nb::str page_for(const FilteredProblem& problem, const teach::Lesson& lesson,
                 const Keywords& keywords) {
    Interruption interruption;
    const Settings settings = settings_for(problem, keywords, interruption.token());
    const std::string recording =
        interruption.run([&] { return record_search(problem.problem, lesson, settings); });
    return to_str(teach::page_of(recording, "lesson() in Python"));
}

}  // namespace gavotte::python
