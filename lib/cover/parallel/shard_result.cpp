// The record of a shard's result, and the merging of such records.
#include "shard_result.hpp"

#include <support/concat.hpp>

#include <map>

#include "checkpoint/record.hpp"

namespace gavotte {

using namespace detail;

constexpr RecordKind shard_record{"gavotte-shard", 1, "shard result"};

std::string detail::write_shard_summary(const ShardSummary& summary) {
    RecordWriter record(shard_record);
    record.number("search", summary.search);
    record.number("shard", summary.shard.number);
    record.number("shards", summary.shard.count);
    record.text("question", name_of(goal_of(summary.question)));
    record.number("finished", summary.is_finished ? 1 : 0);
    record.number("solutions", summary.solutions);
    record.number("nodes", summary.nodes);
    record.number("limit", summary.limit);
    record.text("label", summary.label);
    record.number("found", summary.found.size());
    for (const ShardSummary::Found& each : summary.found) {
        record.options("solution", each.solution.options);
        record.number("cost", each.cost);
        record.numbers("route", each.route);
        record.text("description", each.description);
    }
    return record.finish();
}

namespace {

Question read_question(RecordReader& record) {
    const std::string name = record.text("question");
    for (const Question question : {Question::first, Question::count, Question::cheapest})
        if (name == name_of(goal_of(question))) return question;
    record.fail("is damaged");
}

ShardSummary read_summary(RecordReader& record) {
    ShardSummary summary;
    summary.search = record.number("search");
    summary.shard.number = record.number("shard", most_shards);
    summary.shard.count = record.number("shards", most_shards);
    summary.question = read_question(record);
    if (summary.shard.number < 1 || summary.shard.number > summary.shard.count)
        record.fail("is damaged");
    summary.is_finished = record.number("finished", 1) == 1;
    summary.solutions = record.number("solutions");
    summary.nodes = record.number("nodes");
    summary.limit = record.number("limit");
    summary.label = record.text("label");
    for (std::uint64_t left = record.number("found"); left > 0; --left) {
        ShardSummary::Found& each = summary.found.emplace_back();
        each.solution = {record.options("solution", none)};
        each.cost = static_cast<Cost>(record.number("cost", std::numeric_limits<Cost>::max()));
        each.route = record.numbers("route", none);
        each.description = record.text("description");
    }
    return summary;
}

/// The summaries in the order given, after checking that they make one whole search.
std::vector<ShardSummary> complete_set(std::span<const ShardRecord> texts) {
    if (texts.empty()) throw StoredDataError("there is no shard result");
    std::vector<ShardSummary> summaries;
    std::map<std::uint32_t, std::string_view> sources;
    for (const auto& [source, text] : texts) {
        RecordReader record(shard_record, text, source);
        const ShardSummary& summary = summaries.emplace_back(read_summary(record));
        const std::string shard = concat(summary.shard.number, '/', summary.shard.count);
        if (summary.search != summaries[0].search ||
            summary.shard.count != summaries[0].shard.count)
            record.fail(concat(shard,
                               " is of another problem, question, assumption, cost to beat, "
                               "format, branching rule or number of shards than ",
                               texts[0].source));
        if (!summary.is_finished) record.fail(shard + " is unfinished; run that shard again");
        if (const auto [earlier, is_new] = sources.emplace(summary.shard.number, source); !is_new)
            record.fail(concat(shard, " repeats ", earlier->second));
    }

    constexpr std::size_t most_named = 20;
    const std::uint32_t count = summaries[0].shard.count;
    std::vector<std::string> missing;
    for (std::uint32_t number = 1; number <= count && missing.size() < most_named; ++number)
        if (!sources.contains(number)) missing.push_back(concat(number, '/', count));
    if (count - summaries.size() > most_named)
        missing.push_back(concat(count - summaries.size() - most_named, " more"));
    if (!missing.empty())
        throw StoredDataError(concat("missing: ", missing.size() > 1 ? "shards " : "shard ",
                                     listed(missing, " and ")));
    return summaries;
}

}  // namespace

Merged merge(std::span<const ShardRecord> texts) {
    const std::vector<ShardSummary> summaries = complete_set(texts);
    Merged merged{summaries[0].question,
                  summaries[0].label,
                  {.complete = true, .outcome = Outcome::exhausted}};
    std::vector<ShardSummary::Found> found;
    for (const ShardSummary& summary : summaries) {
        merged.total.solutions += summary.solutions;
        merged.total.nodes += summary.nodes;
        found.insert(found.end(), summary.found.begin(), summary.found.end());
    }
    const std::uint64_t limit = summaries[0].limit;
    if (limit != ShardSummary::no_limit && merged.total.solutions >= limit)
        merged.total = {limit, false, Outcome::limit_reached, merged.total.nodes};
    std::ranges::sort(
        found, {}, [](const ShardSummary::Found& each) { return std::tie(each.cost, each.route); });
    found.resize(std::min<std::uint64_t>(found.size(), limit));
    if (merged.question != Question::count)
        merged.total = {found.size(), true, Outcome::exhausted, merged.total.nodes};
    merged.found.assign(found.begin(), found.end());
    return merged;
}

}  // namespace gavotte
