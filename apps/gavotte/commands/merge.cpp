#include <support/concat.hpp>
#include <support/text.hpp>

#include "ask/reply.hpp"
#include "ask/shard_label.hpp"
#include "commands.hpp"
#include "shell/input.hpp"

namespace gavotte::cli {
namespace {

constexpr std::size_t longest_result = std::size_t{64} << 20;

Syntax merge_syntax() {
    return {
        "gavotte merge [RESULT...]\n"
        "Checks the results of --shard, and prints what the whole search would have.\n"
        "A file may hold several results.",
        {output_flag,
         {Flag::stats, "", "end with a line of JSON on standard error"},
         {Flag::quiet, "", "leave out notes, but not errors"}},
        "  gavotte solve --count --shard 1/2 problem.dlx > 1.result\n"
        "  gavotte solve --count --shard 2/2 problem.dlx > 2.result\n"
        "  gavotte merge *.result\n"};
}

void read_results(const std::string& path, const Stopper& stopper,
                  std::vector<ShardRecord>& records) {
    const std::size_t before = records.size();
    read_lines(path, stopper, longest_result, [&](Lines& lines) {
        for (; const std::optional<Line> line = lines.peek(); lines.skip()) {
            if (trim(line->text).empty()) continue;
            if (!trim(line->text).starts_with("gavotte-shard "))
                throw InputError(line->number, "this is not a shard result");
            if (records.size() > most_shards)
                throw InputError(line->number, concat("there are over ", most_shards, " results"));
            records.push_back(
                {concat(input_name(path), ':', line->number), std::string(line->text)});
        }
    });
    if (records.size() == before)
        throw Failure(input_name(path) +
                      ": there is no result here; its shard may not have finished");
}

}  // namespace

Exit merge_command(const Invocation& invocation) {
    const Arguments arguments(merge_syntax(), invocation.words);
    const Run run(read_search_options(arguments));
    std::vector<ShardRecord> records;
    for (const std::string& path : arguments.files()) read_results(path, run.stopper(), records);
    const Merged merged = merge(records);

    const ShardLabel label = ShardLabel::read(merged.label);
    const std::unique_ptr<ProblemWriter> writer = make_writer_named(label.format);
    Reply reply("gavotte", *writer, label.if_none, run);
    if (merged.question == Question::count) return run.finish(reply.count(merged.total));
    const bool has_costs = merged.question == Question::cheapest;
    for (const Merged::Found& found : merged.found)
        reply.add_described(found.description,
                            has_costs ? std::optional(BoundedCost{found.cost, merged.found[0].cost})
                                      : std::nullopt);
    return run.finish(reply.end_list(merged.total.outcome, merged.total.nodes));
}

}  // namespace gavotte::cli
