#include <support/json_writer.hpp>
#include <teach/trace.hpp>

namespace gavotte::teach {
namespace {

std::string line_of(const auto& write_members) {
    std::string line;
    write_json_line(line, write_members);
    return line;
}

void write_item(JsonWriter& json, const Problem& problem, Item item) {
    json.object([&] {
        json.member("name", problem.name(item));
        json.member("primary", problem.is_primary(item));
        json.member("least", problem.multiplicity(item).least);
        json.member("most", problem.multiplicity(item).most);
    });
}

void write_entry(JsonWriter& json, const Entry& entry) {
    json.object([&] {
        json.member("item", entry.item.index);
        if (!entry.colour.empty()) json.member("colour", entry.colour);
    });
}

}  // namespace

std::string trace_heading(const Problem& problem) {
    return line_of([&](JsonWriter& json) {
        json.member("format", "gavotte-trace");
        json.member("version", 1);
        json.key("items").array(problem.items(),
                                [&](Item item) { write_item(json, problem, item); });
        json.key("options").array(problem.options(), [&](Option option) {
            json.array(problem.entries(option),
                       [&](const Entry& entry) { write_entry(json, entry); });
        });
    });
}

std::string trace_line(const Event& event) {
    return line_of([&](JsonWriter& json) {
        json.member("event", event_names[static_cast<std::size_t>(event.kind)]);
        if (event.item) json.member("item", event.item->index);
        if (event.option) json.member("option", event.option->index);
        if (event.item && event.kind < Event::Kind::cover) json.member("live", event.live);
        if (event.branch != 0) json.member("branch", event.branch);
        if (event.branches != 0) json.member("branches", event.branches);
    });
}

std::string trace_ending(bool stopped) {
    return line_of([&](JsonWriter& json) {
        json.member("event", "end");
        json.member("stopped", stopped);
    });
}

bool starts_trace(std::string_view text) {
    return text.starts_with(R"({"format":"gavotte-trace")");
}

}  // namespace gavotte::teach
