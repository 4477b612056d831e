#include "search_options.hpp"

#include <support/concat.hpp>
#include <support/parallel.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <filesystem>
#include <random>

#include "combinations.hpp"

namespace gavotte::cli {
namespace {

constexpr unsigned most_threads = 1024;

/// The last is for Sudoku alone.
constexpr auto engines = std::to_array<Named<Engine>>({{"auto", Engine::automatic},
                                                       {"links", Engine::links},
                                                       {"cells", Engine::cells},
                                                       {"bits", Engine::bits},
                                                       {"sat", Engine::sat},
                                                       {"lanes", Engine::automatic}});

constexpr auto branch_rules = std::to_array<Named<Branch>>({{"fewest", Branch::fewest},
                                                            {"first", Branch::first},
                                                            {"sharp", Branch::sharp},
                                                            {"nonsharp", Branch::nonsharp}});

Shard read_shard(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const Shard shard{
        to_number<std::uint32_t>(text.substr(0, slash)).value_or(0),
        to_number<std::uint32_t>(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
    if (shard.number >= 1 && shard.number <= shard.count && shard.count <= most_shards)
        return shard;
    throw std::runtime_error(concat("--shard needs I/N with 1 <= I <= N <= ", most_shards,
                                    ", such as 3/64, not ", in_quotes(text)));
}

/// The file that an option writes, which must not be one that the run reads or writes otherwise.
std::optional<std::string> output_path(const Arguments& arguments, std::string_view flag) {
    std::optional<std::string> path = arguments.text(flag);
    if (!path) return path;
    if (path->empty() || path->starts_with('-'))
        throw std::runtime_error(concat("--", flag, " needs the name of a file to write"));
    std::vector<std::string> others = arguments.files();
    for (const std::string_view other : {"board", "pieces", "regions", "trace", "html"})
        if (other != flag && arguments.has(other)) others.push_back(*arguments.text(other));
    for (const std::string& other : others)
        if (std::error_code ignored;
            other == *path ||
            std::filesystem::equivalent(other == "-" ? "/dev/stdin" : other, *path, ignored))
            if (!std::filesystem::is_character_file(*path, ignored))
                throw std::runtime_error(concat("--", flag, " would overwrite ", *path,
                                                ", which this run also uses; name another file"));
    return path;
}

}  // namespace

std::uint64_t SearchOptions::seed() const {
    if (given_seed) return *given_seed;
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

std::vector<Flag> with_search_flags(std::initializer_list<Flag> own) {
    std::vector<Flag> flags{
        {"all", "", "print every solution"},
        {"count", "", "print the number of solutions"},
        {"limit", "N", "stop after N solutions; alone, it implies --all"},
        {"any", "", "print any one solution, as fast as possible", rare},
        {"time-limit", "SECONDS", "stop the whole run after this long"},
        {"threads", "N", "default: one for each core", rare},
        {"engine", "NAME", "auto, links, cells, bits or sat", rare},
        {"branch", "RULE", "the item to branch on: fewest, first, sharp or nonsharp", rare},
        {"emit-dlx", "", "print the exact-cover problem instead of solving it", rare},
        {"explain", "", "tell the search in words", rare},
        {"html", "FILE", "write a page that shows the search, step by step", rare},
        {"trace", "FILE", "write the search's events as JSON lines", rare},
        {"estimate", "", "predict the nodes, solutions and time of a count", rare},
        {"memo", "", "count by remembering subproblems", rare},
        {"memory", "MIB", "the most that --memo and --sample use; default: 1024", rare},
        {"sample", "N", "print N solutions, drawn uniformly", rare},
        {"seed", "N", "for --estimate and --sample; default: random", rare},
        {"checkpoint", "FILE", "save progress there, and go on from it if it exists", rare},
        {"checkpoint-every", "SECONDS", "default: 30", rare},
        {"shard", "I/N", "do part I of N, and print a result for gavotte merge", rare},
        {"stats", "", "end with a line of JSON on standard error", rare},
        {"quiet", "", "leave out notes and progress, but not errors", rare},
    };
    flags.insert(flags.end(), own);
    return flags;
}

SearchOptions read_search_options(const Arguments& arguments, bool has_lanes) {
    check_combination(arguments);
    SearchOptions options;
    options.limit = arguments.number("limit", 1);
    if (arguments.has("all") || options.limit) options.asked = Asked::all;
    if (arguments.has("count")) options.asked = Asked::count;
    if (arguments.has("cheapest")) options.asked = Asked::cheapest;
    if (arguments.has("emit-dlx")) options.asked = Asked::emit_dlx;
    if (arguments.has("estimate")) options.asked = Asked::estimate;
    if (arguments.has("sample")) options.asked = Asked::sample;
    const auto offered = std::span(engines).first(engines.size() - (has_lanes ? 0 : 1));
    if (const auto* engine = arguments.choice("engine", offered)) options.engine = *engine;
    options.branch = arguments.value("branch", branch_rules, Branch::fewest);
    if (const auto seconds = arguments.seconds("time-limit")) options.time_limit.emplace(*seconds);
    options.threads = thread_count(arguments.number("threads", 1, most_threads).value_or(0));
    for (const std::string_view flag : {"emit-dlx", "explain", "trace", "html", "compare",
                                        "estimate", "checkpoint", "shard", "memo", "sample"})
        if (arguments.has(flag)) options.takes_one_problem = flag;
    options.given_seed = arguments.number("seed", 0);
    options.has_threads = arguments.has("threads");
    options.checkpoint_file = output_path(arguments, "checkpoint");
    options.checkpoint_every =
        std::chrono::duration<double>(arguments.seconds("checkpoint-every").value_or(30));
    if (const auto shard = arguments.text("shard")) options.shard = read_shard(*shard);
    if (options.shard && options.asked == Asked::all)
        throw std::runtime_error(
            "--shard and --limit do not combine without --count or --cheapest: a shard cannot "
            "list");
    options.memo = arguments.has("memo");
    options.memory_mib = arguments.number("memory", 1, 1 << 24).value_or(MemoSettings().memory_mib);
    options.samples = arguments.number("sample", 1).value_or(0);
    options.explain = arguments.has("explain");
    options.trace_file = output_path(arguments, "trace");
    options.page_file = output_path(arguments, "html");
    if (options.is_watched()) {
        options.engine = {"links", Engine::links};
        options.threads = 1;
    }
    options.any = arguments.has("any");
    options.stats = arguments.has("stats");
    options.quiet = arguments.has("quiet");
    return options;
}

}  // namespace gavotte::cli
