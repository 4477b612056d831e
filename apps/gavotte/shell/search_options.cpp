#include "search_options.hpp"

#include <support/concat.hpp>
#include <support/parallel.hpp>
#include <support/text.hpp>

#include <random>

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

/// An option, and those it does not combine with. "name=value" stands for just that value.
constexpr auto conflicts = std::to_array<Named<std::string_view>>({
    {"all", "count engine=lanes"},
    {"any", "all count limit"},
    {"emit-dlx", "all count limit any cheapest to judge"},
    {"cheapest", "all count any engine=sat"},
    {"judge", "all count limit cheapest to from=dlx hint variant box regions symbols"},
    {"hint",
     "all count limit any emit-dlx check smallest to=grid to=spaced to=pretty to=leetcode to=csv"},
    {"check",
     "all count limit any emit-dlx to=line to=grid to=spaced to=pretty to=leetcode to=csv"},
    {"smallest", "all count limit any emit-dlx"},
    {"regions", "box"},
    {"branch", "engine=lanes engine=sat"},
    {"count", "to=grid to=spaced to=pretty to=leetcode to=svg"},
});

bool is_given(const Arguments& arguments, std::string_view option) {
    const std::size_t equals = option.find('=');
    if (equals == std::string_view::npos) return arguments.has(option);
    return arguments.text(option.substr(0, equals)) == option.substr(equals + 1);
}

std::string spelled(std::string_view option) {
    std::string text = concat("--", option);
    std::ranges::replace(text, '=', ' ');
    return text;
}

void check_conflicts(const Arguments& arguments) {
    for (const auto& [option, others] : conflicts) {
        if (!is_given(arguments, option)) continue;
        for (const std::string_view other : words_of(others))
            if (is_given(arguments, other))
                throw std::runtime_error(
                    concat(spelled(option), " and ", spelled(other), " do not combine; drop one"));
    }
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
        {"stats", "", "end with a line of JSON on standard error", rare},
        {"quiet", "", "leave out notes and progress, but not errors", rare},
    };
    flags.insert(flags.end(), own);
    return flags;
}

SearchOptions read_search_options(const Arguments& arguments, bool has_lanes) {
    check_conflicts(arguments);
    SearchOptions options;
    options.limit = arguments.number("limit", 1);
    if (arguments.has("all") || options.limit) options.question = Question::all;
    if (arguments.has("count")) options.question = Question::count;
    if (arguments.has("cheapest")) options.question = Question::cheapest;
    if (arguments.has("emit-dlx")) options.question = Question::emit_dlx;
    const auto offered = std::span(engines).first(engines.size() - (has_lanes ? 0 : 1));
    if (const auto* engine = arguments.choice("engine", offered)) options.engine = *engine;
    options.branch = arguments.value("branch", branch_rules, Branch::fewest);
    if (const auto seconds = arguments.seconds("time-limit")) options.time_limit.emplace(*seconds);
    options.threads = thread_count(arguments.number("threads", 1, most_threads).value_or(0));
    for (const std::string_view flag : {"emit-dlx"})
        if (arguments.has(flag)) options.takes_one_problem = flag;
    options.given_seed = arguments.number("seed", 0);
    options.any = arguments.has("any");
    options.stats = arguments.has("stats");
    options.quiet = arguments.has("quiet");
    return options;
}

}  // namespace gavotte::cli
