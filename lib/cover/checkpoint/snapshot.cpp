#include "snapshot.hpp"

#include <istream>

#include "record.hpp"

namespace gavotte::detail {

constexpr RecordKind checkpoint_record{"gavotte-checkpoint", 2, "checkpoint"};

std::string write_snapshot(const Snapshot& snapshot, std::uint64_t search) {
    const auto& [frontier, kept, passes, bookmark] = snapshot;
    // Version 2 adds the bookmark and routes. Without those, release 1.0 can go on from the file
    // too.
    const auto has_route = [](const Subtrees& subtrees) { return !subtrees.route.empty(); };
    RecordKind kind = checkpoint_record;
    if (bookmark.empty() && std::ranges::none_of(frontier.remaining, has_route)) kind.version = 1;
    RecordWriter record(kind);
    record.number("search", search);
    record.number("solutions", frontier.progress.solutions);
    record.number("nodes", frontier.progress.nodes);
    record.solutions("kept", kept);
    record.number("passes", passes.count);
    record.number("earlier_nodes", passes.nodes);
    record.number("least", passes.lower_bound);
    record.number("enough", passes.upper_bound);
    record.solutions("best", passes.best);
    record.subtrees(frontier.remaining);
    if (kind.version >= 2) record.text("bookmark", bookmark);
    return record.finish();
}

Snapshot read_snapshot(std::string_view text, const std::string& source, const Problem& problem,
                       std::uint64_t search) {
    const std::size_t options = problem.option_count();
    RecordReader record(checkpoint_record, text, source);
    if (record.number("search") != search)
        record.fail(
            "is of another problem, question, limit, assumption, branching rule or shard; name "
            "another file");
    Snapshot snapshot;
    auto& [frontier, kept, passes, bookmark] = snapshot;
    frontier.progress.solutions = record.number("solutions");
    frontier.progress.nodes = record.number("nodes");
    kept = record.solutions("kept", options);
    passes.count = record.number("passes");
    passes.nodes = record.number("earlier_nodes");
    passes.lower_bound = record.wide_number("least");
    passes.upper_bound = record.wide_number("enough");
    passes.best = record.solutions("best", options);
    frontier.remaining = record.subtrees(options);
    if (record.version() >= 2) bookmark = record.text("bookmark");
    for (const auto* list : {&kept, &passes.best})
        for (const Solution& solution : *list)
            if (!verify(problem, solution)) record.fail("is damaged: it holds a wrong solution");
    return snapshot;
}

std::string read_snapshot_text(std::istream& in, const std::string& source) {
    std::string text(checkpoint_record.tag.size() + 1, ' ');
    in.read(text.data(), std::ssize(text));
    checkpoint_record.check_start(text, source);
    return text.append(std::istreambuf_iterator<char>(in), {});
}

}  // namespace gavotte::detail
