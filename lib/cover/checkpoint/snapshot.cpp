#include "snapshot.hpp"

#include <istream>

#include "record.hpp"

namespace gavotte::detail {

constexpr RecordKind checkpoint_record{"gavotte-checkpoint", 3, "checkpoint"};

namespace {

// Before version 3, cheapest() first took any solutions. Five passes followed, whose targets lay
// 1/256, 1/64, 1/16, 1/4 and all of the way from `least` to `enough`.
void read_old_passes(RecordReader& record, std::size_t options, Snapshot& snapshot) {
    constexpr std::array divisors{256, 64, 16, 4, 1};
    const std::uint64_t passes = record.number("passes", divisors.size());
    snapshot.frontier.progress.nodes += record.number("earlier_nodes");
    const WideCost least = record.wide_number("least"), enough = record.wide_number("enough");
    snapshot.pass =
        passes == 0
            ? Pass{0, unbounded}
            : Pass{least, least + std::max<WideCost>((enough - least) / divisors[passes - 1], 1)};
    std::ranges::move(record.solutions("best", options), std::back_inserter(snapshot.kept));
}

}  // namespace

// It writes the oldest version that will do, so that release 1.0 can go on from most files. Version
// 2 adds the bookmark and routes, and version 3 the pass.
std::string write_snapshot(const Snapshot& snapshot, std::uint64_t search) {
    const auto& [frontier, kept, pass, bookmark] = snapshot;
    const auto has_route = [](const Subtrees& subtrees) { return !subtrees.route.empty(); };
    RecordKind kind = checkpoint_record;
    if (!pass)
        kind.version =
            bookmark.empty() && std::ranges::none_of(frontier.remaining, has_route) ? 1 : 2;
    RecordWriter record(kind);
    record.number("search", search);
    record.number("solutions", frontier.progress.solutions);
    record.number("nodes", frontier.progress.nodes);
    record.solutions("kept", kept);
    if (pass) {
        record.number("floor", pass->floor);
        record.number("target", pass->target);
    } else {
        for (const char* unused : {"passes", "earlier_nodes", "least", "enough", "best"})
            record.number(unused, 0);
    }
    record.subtrees(frontier.remaining);
    if (kind.version >= 2) record.text("bookmark", bookmark);
    return record.finish();
}

Snapshot read_snapshot(std::string_view text, const std::string& source, const Problem& problem,
                       std::uint64_t search, std::uint64_t wanted) {
    const std::size_t options = problem.option_count();
    RecordReader record(checkpoint_record, text, source);
    if (record.number("search") != search)
        record.fail(
            "is of another problem, question, limit, assumption, cost to beat, branching rule or "
            "shard; name another file");
    Snapshot snapshot;
    auto& [frontier, kept, pass, bookmark] = snapshot;
    frontier.progress.solutions = record.number("solutions");
    frontier.progress.nodes = record.number("nodes");
    kept = record.solutions("kept", options);
    if (record.version() >= 3)
        pass = {record.wide_number("floor"), record.wide_number("target")};
    else
        read_old_passes(record, options, snapshot);
    frontier.remaining = record.subtrees(options);
    if (record.version() >= 2) bookmark = record.text("bookmark");
    // The old first pass dropped its frontier once it had enough solutions.
    if (record.version() < 3 && pass->target == unbounded && kept.size() >= wanted) pass = Pass();
    for (const Solution& solution : kept)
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
