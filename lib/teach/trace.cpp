#include <support/concat.hpp>
#include <support/escape.hpp>
#include <teach/trace.hpp>

namespace gavotte::teach {

std::string trace_heading(const Problem& problem) {
    const auto item = [&](std::uint32_t index) {
        const auto [least, most] = problem.multiplicity({index});
        return concat(R"({"name":)", json_string(problem.name({index})), R"(,"primary":)",
                      problem.is_primary({index}) ? "true" : "false", R"(,"least":)", least,
                      R"(,"most":)", most, '}');
    };
    const auto option = [&](std::uint32_t index) {
        const std::vector<Entry> entries = problem.entries({index});
        return json_array(entries.size(), [&](std::size_t i) {
            const std::string& colour = entries[i].colour;
            return concat(R"({"item":)", entries[i].item.index,
                          colour.empty() ? "" : R"(,"colour":)" + json_string(colour), '}');
        });
    };
    return concat(R"({"format":"gavotte-trace","version":1,"items":)",
                  json_array(problem.item_count(), item), R"(,"options":)",
                  json_array(problem.option_count(), option), "}\n");
}

std::string trace_line(const Event& event) {
    std::string line =
        concat(R"({"event":")", event_names[static_cast<std::size_t>(event.kind)], '"');
    if (event.item) line += concat(R"(,"item":)", event.item->index);
    if (event.option) line += concat(R"(,"option":)", event.option->index);
    if (event.item && event.kind < Event::Kind::cover) line += concat(R"(,"live":)", event.live);
    if (event.branch != 0) line += concat(R"(,"branch":)", event.branch);
    if (event.branches != 0) line += concat(R"(,"branches":)", event.branches);
    return line + "}\n";
}

std::string trace_ending(bool stopped) {
    return concat(R"({"event":"end","stopped":)", stopped ? "true" : "false", "}\n");
}

}  // namespace gavotte::teach
