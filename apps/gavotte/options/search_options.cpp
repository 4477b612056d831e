#include "search_options.hpp"

#include <support/concat.hpp>
#include <support/paths.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <filesystem>
#include <random>

#include "combinations.hpp"
#include "shell/exit.hpp"
#include "shell/system.hpp"

namespace gavotte::cli {
namespace {

constexpr unsigned most_threads = 1024;

constexpr auto branch_rules = std::to_array<Named<Branch>>({{"fewest", Branch::fewest},
                                                            {"first", Branch::first},
                                                            {"sharp", Branch::sharp},
                                                            {"nonsharp", Branch::nonsharp}});

constexpr auto method_choices = std::to_array<Named<MethodChoice>>(
    {{"auto", MethodChoice::automatic}, {"tree", MethodChoice::tree}});

std::vector<Option> read_options(const Arguments& arguments, Flag flag) {
    const std::string text = arguments.text(flag).value_or("");
    std::vector<Option> options;
    for (const std::string_view word : split_at(text, ", \t\r\n")) {
        const std::uint32_t id = to_number<std::uint32_t>(word).value_or(0);
        if (id == 0)
            refuse_usage(spelled(flag), " needs option numbers from 1, such as 1,4,5, not ",
                         in_quotes(word));
        options.push_back({id - 1});
    }
    return options;
}

Shard read_shard(std::string_view text) {
    const std::size_t slash = std::min(text.find('/'), text.size());
    const Shard shard{
        to_number<std::uint32_t>(text.substr(0, slash)).value_or(0),
        to_number<std::uint32_t>(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
    if (shard.number >= 1 && shard.number <= shard.count && shard.count <= most_shards)
        return shard;
    refuse_usage("--shard needs I/N with 1 <= I <= N <= ", most_shards, ", such as 3/64, not ",
                 in_quotes(text));
}

/// Whether both paths lead to one file, which need not exist yet.
bool is_same_file(const std::string& one, const std::string& other) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const auto full = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(to_path(path), ignored), ignored);
    };
    return fs::equivalent(to_path(one), to_path(other), ignored) ||
           (full(one) == full(other) && !ignored);
}

/// The file that an option writes, which must not be one that the run reads or writes otherwise.
std::optional<std::string> output_path(const Arguments& arguments, Flag flag) {
    using enum Flag;
    std::optional<std::string> path = arguments.text(flag);
    if (!path) return path;
    if (path->empty() || path->starts_with('-'))
        refuse_usage(spelled(flag), " needs the name of a file to write");
    if (std::error_code ignored; std::filesystem::is_character_file(to_path(*path), ignored))
        return path;
    std::vector<std::string> others = arguments.files();
    for (const Flag other : {board, pieces, start, regions, check, checkpoint, trace, html, output})
        if (other != flag && arguments.has(other)) others.push_back(*arguments.text(other));
    const std::string piece_files = arguments.text(pieces).value_or("");
    for (const std::string_view file : split_at(piece_files, ",")) others.emplace_back(file);
    for (const std::string& other : others)
        if (is_same_file(other == "-" ? os::path_of(os::standard_input) : other, *path))
            refuse_usage(spelled(flag), " would overwrite ", *path,
                         ", which this run also uses; name another file");
    return path;
}

/// Where several of these flags combine, the earliest decides.
Mode mode_of(const Arguments& arguments) {
    constexpr auto modes = std::to_array<std::pair<Flag, Mode>>({
        {Flag::sample, Mode::sample},
        {Flag::estimate, Mode::estimate},
        {Flag::memo, Mode::count_by_memo},
        {Flag::emit_dlx, Mode::emit_dlx},
        {Flag::possible, Mode::possible},
        {Flag::why, Mode::why},
        {Flag::hint, Mode::hint},
        {Flag::check, Mode::check},
        {Flag::compare, Mode::compare},
        {Flag::cheapest, Mode::cheapest},
        {Flag::count, Mode::count},
        {Flag::all, Mode::list},
        {Flag::limit, Mode::list},
    });
    for (const auto& [flag, mode] : modes)
        if (arguments.has(flag)) return mode;
    return Mode::first;
}

}  // namespace

Engine SearchOptions::library_engine() const {
    switch (engine) {
        case EngineChoice::links: return Engine::links;
        case EngineChoice::cells: return Engine::cells;
        case EngineChoice::bits: return Engine::bits;
        case EngineChoice::sat: return Engine::sat;
        default: return Engine::automatic;
    }
}

bool SearchOptions::has_portfolio() const {
    return method == MethodChoice::automatic && library_engine() == Engine::automatic && !shard &&
           checkpoint.path.empty();
}

std::uint64_t SearchOptions::seed() const {
    if (given_seed) return *given_seed;
    std::random_device device;
    return std::uint64_t{device()} << 32 | device();
}

std::vector<FlagUse> with_search_flags(std::initializer_list<FlagUse> own) {
    std::vector<FlagUse> flags{
        {Flag::all, "", "print every solution"},
        {Flag::count, "", "print the number of solutions"},
        {Flag::limit, "N", "stop after N solutions; alone, it implies --all"},
        {Flag::any, "", "take any solution, not the first: often far faster"},
        {Flag::time_limit, "SECONDS", "stop the whole run after this long"},
        {Flag::threads, "N", "default: one for each core that it may use", rare},
        {Flag::take, "IDS", "only solutions with these options, numbered from 1", rare, true},
        {Flag::ban, "IDS", "only solutions with none of these options", rare, true},
        {Flag::possible, "", "print the options that are in some solution", rare},
        {Flag::why, "", "if there is no solution, print the items that are to blame", rare},
        {Flag::reduce, "", "first drop needless options and items; see it with --emit-dlx", rare},
        {Flag::method, "NAME", "auto, or tree for the search tree alone", rare},
        {Flag::engine, "NAME", "auto, links, cells, bits or sat; for Sudoku, lanes too", rare},
        {Flag::branch, "RULE", "the item to branch on: fewest, first, sharp or nonsharp", rare},
        {Flag::emit_dlx, "", "print the exact-cover problem instead of solving it", rare},
        {Flag::explain, "", "tell the search in words", rare},
        {Flag::html, "FILE", "write a page that shows the search, step by step", rare},
        {Flag::trace, "FILE", "write the search's events as JSON lines", rare},
        {Flag::estimate, "", "predict the nodes, solutions and time of a count", rare},
        {Flag::memo, "", "count by remembering subproblems", rare},
        {Flag::memory, "MIB", "for remembering; default: 256, or 1024 with --memo or --sample",
         rare},
        {Flag::sample, "N", "print N solutions, drawn uniformly", rare},
        {Flag::seed, "N", "for --any, --estimate and --sample", rare},
        {Flag::checkpoint, "FILE", "save progress there, and go on from it if it exists", rare},
        {Flag::checkpoint_every, "SECONDS", "default: 30", rare},
        {Flag::shard, "I/N", "do part I of N, and print a result for gavotte merge", rare},
        output_flag,
        {Flag::stats, "", "end with a line of JSON on standard error", rare},
        {Flag::quiet, "", "leave out notes and progress, but not errors", rare},
    };
    flags.insert(flags.end(), own);
    return flags;
}

SearchOptions read_search_options(const Arguments& arguments, bool has_lanes) {
    using enum Flag;
    check_combination(arguments);
    SearchOptions options;
    options.mode = mode_of(arguments);
    options.limit = arguments.number(limit, 1);
    options.any = arguments.has(any);
    const auto engines = std::span(engine_names).first(engine_names.size() - (has_lanes ? 0 : 1));
    options.engine = arguments.choice(engine, engines).value_or(EngineChoice::automatic);
    options.method = arguments.choice(method, method_choices).value_or(MethodChoice::automatic);
    options.assumptions = {read_options(arguments, take), read_options(arguments, ban)};
    options.reduce = arguments.has(reduce);
    if (arguments.has(start) && arguments.has(cheapest))
        options.start = {read_options(arguments, start)};
    options.cost_below = arguments.number(below, 0, std::numeric_limits<Cost>::max());
    options.branch = arguments.choice(branch, branch_rules).value_or(Branch::fewest);
    options.time_limit = arguments.seconds(time_limit);
    options.threads = arguments.number(threads, 1, most_threads);
    options.given_seed = arguments.number(seed, 0);
    options.checkpoint.path = to_path(output_path(arguments, checkpoint).value_or(""));
    options.checkpoint.every = arguments.seconds(checkpoint_every).value_or(Checkpoint().every);
    if (const auto text = arguments.text(shard)) options.shard = read_shard(*text);
    if (options.shard && options.mode == Mode::list)
        refuse_usage(
            "--shard and --limit do not combine without --count or --cheapest: a shard cannot "
            "list");
    options.memory_mib = arguments.number(memory, 1, 1 << 24);
    options.samples = arguments.number(sample, 1).value_or(0);
    options.watching = {arguments.has(explain), output_path(arguments, trace),
                        output_path(arguments, html), arguments.command()};
    if (options.watching) {
        options.engine = EngineChoice::links;
        options.threads = 1;
    }
    options.output = output_path(arguments, output);
    options.stats = arguments.has(stats);
    options.quiet = arguments.has(quiet);
    for (const Flag flag : {take, ban, reduce, possible, why, emit_dlx, explain, trace, html,
                            compare, estimate, checkpoint, shard, memo, sample})
        if (arguments.has(flag)) options.needs_one_problem = flag;
    return options;
}

}  // namespace gavotte::cli
