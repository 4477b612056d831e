#include <support/concat.hpp>

#include <map>

#include "questions.hpp"
#include "split.hpp"

namespace gavotte {
namespace {

using namespace detail;

constexpr std::string_view kind = "gavotte-shard", noun = "shard result";
constexpr int version = 1;
constexpr std::array<std::string_view, 3> question_names{"first", "count", "cheapest"};
constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

struct Finding : Merged::Found {
    std::vector<Index> route{};
};

struct Record {
    std::uint64_t search = 0;
    Shard shard{};
    Question question{};
    bool is_finished = false;
    std::uint64_t limit = no_limit, solutions = 0, nodes = 0;
    std::string label{};
    std::vector<Finding> found{};
};

std::string text_of(const Record& record) {
    FormWriter form(kind, version);
    form.number("search", record.search);
    form.number("shard", record.shard.number);
    form.number("shards", record.shard.count);
    form.text("question", question_names[static_cast<std::size_t>(record.question)]);
    form.number("finished", record.is_finished ? 1 : 0);
    form.number("solutions", record.solutions);
    form.number("nodes", record.nodes);
    form.number("limit", record.limit);
    form.text("label", record.label);
    form.number("found", record.found.size());
    for (const Finding& finding : record.found) {
        form.options("solution", finding.solution.options);
        form.number("cost", finding.cost);
        form.numbers("route", finding.route);
        form.text("description", finding.description);
    }
    return form.sealed();
}

Record read_record(FormReader& form) {
    Record record;
    record.search = form.number("search");
    record.shard.number = form.number("shard", most_shards);
    record.shard.count = form.number("shards", most_shards);
    const auto* const question = std::ranges::find(question_names, form.text("question"));
    if (question == question_names.end() || record.shard.number < 1 ||
        record.shard.number > record.shard.count)
        form.fail("is damaged");
    record.question = static_cast<Question>(question - question_names.begin());
    record.is_finished = form.number("finished", 1) == 1;
    record.solutions = form.number("solutions");
    record.nodes = form.number("nodes");
    record.limit = form.number("limit");
    record.label = form.text("label");
    for (std::uint64_t left = form.number("found"); left > 0; --left) {
        Finding& finding = record.found.emplace_back();
        finding.solution = {form.options("solution", none)};
        finding.cost = static_cast<Cost>(form.number("cost", std::numeric_limits<Cost>::max()));
        finding.route = form.numbers("route", none);
        finding.description = form.text("description");
    }
    return record;
}

/// The records in order of their shards, once it is clear that they make one whole search.
std::vector<Record> complete_set(std::span<const ShardRecord> texts) {
    if (texts.empty()) throw StoredDataError("there is no shard result");
    std::vector<Record> records;
    std::map<std::uint32_t, std::string_view> sources;
    for (const auto& [source, text] : texts) {
        FormReader form(text, kind, version, source, noun);
        const Record& record = records.emplace_back(read_record(form));
        const std::string shard = concat(record.shard.number, '/', record.shard.count);
        if (record.search != records[0].search || record.shard.count != records[0].shard.count)
            form.fail(concat(shard,
                             " is of another problem, question, format, branching rule or number "
                             "of shards than ",
                             texts[0].source));
        if (!record.is_finished) form.fail(shard + " is unfinished; run that shard again");
        if (const auto [earlier, is_new] = sources.emplace(record.shard.number, source); !is_new)
            form.fail(concat(shard, " repeats ", earlier->second));
    }

    constexpr std::size_t most_named = 20;
    const std::uint32_t count = records[0].shard.count;
    std::vector<std::string> missing;
    for (std::uint32_t number = 1; number <= count && missing.size() < most_named; ++number)
        if (!sources.contains(number)) missing.push_back(concat(number, '/', count));
    if (count - records.size() > most_named)
        missing.push_back(concat(count - records.size() - most_named, " more"));
    if (!missing.empty())
        throw StoredDataError(concat("missing: ", missing.size() > 1 ? "shards " : "shard ",
                                     listed(missing, " and ")));
    return records;
}

}  // namespace

ShardResult search_shard(const Problem& problem, const Settings& settings,
                         const ShardSettings& part) {
    const auto [number, count] = part.shard;
    if (number < 1 || number > count || count > most_shards)
        throw std::invalid_argument(concat("there is no shard ", number, " of ", count));
    const std::string_view question = question_names[static_cast<std::size_t>(part.question)];
    Record record{fingerprint(problem, settings, concat(question, ' ', part.label)), part.shard,
                  part.question};
    record.label = part.label;

    Total total;
    Ranking ranking;
    if (part.question == Question::count) {
        total = count_in(problem, settings, part.shard);
        record.limit = settings.limit.value_or(no_limit);
    } else {
        if (part.question == Question::cheapest) {
            ranking = cheapest_in(problem, settings, part.shard);
        } else {
            const Result result = first_in(problem, settings, part.shard);
            ranking = {{}, result.complete, result.nodes};
            if (result.solution) ranking.solutions.push_back({*result.solution});
        }
        total = {ranking.solutions.size(), ranking.complete,
                 ranking.complete ? Outcome::exhausted : Outcome::stopped, ranking.nodes};
        record.limit = part.question == Question::cheapest ? settings.limit.value_or(1) : 1;
    }
    record.is_finished = total.outcome != Outcome::stopped;
    record.solutions = *total.solutions.to_uint64();
    record.nodes = total.nodes;
    for (const auto& [solution, cost] : ranking.solutions)
        record.found.push_back({{solution, cost, part.describe ? part.describe(solution) : ""},
                                route_to(Matrix::of(problem), settings, solution)});
    return {text_of(record), total};
}

Merged merge(std::span<const ShardRecord> texts) {
    const std::vector<Record> records = complete_set(texts);
    Merged merged{
        records[0].question, records[0].label, {.complete = true, .outcome = Outcome::exhausted}};
    std::vector<Finding> found;
    for (const Record& record : records) {
        merged.total.solutions += record.solutions;
        merged.total.nodes += record.nodes;
        found.insert(found.end(), record.found.begin(), record.found.end());
    }
    const std::uint64_t limit = records[0].limit;
    if (limit != no_limit && merged.total.solutions >= limit)
        merged.total = {limit, false, Outcome::limit_reached, merged.total.nodes};
    std::ranges::sort(found, {},
                      [](const Finding& finding) { return std::tie(finding.cost, finding.route); });
    found.resize(std::min<std::uint64_t>(found.size(), limit));
    if (merged.question != Question::count)
        merged.total = {found.size(), true, Outcome::exhausted, merged.total.nodes};
    merged.found.assign(found.begin(), found.end());
    return merged;
}

}  // namespace gavotte
