#include "search_options.hpp"

#include <support/concat.hpp>
#include <support/parallel.hpp>
#include <support/text.hpp>

namespace gavotte::cli {
namespace {

constexpr unsigned most_threads = 1024;

/// An option, and those it does not combine with. "name=value" stands for just that value.
constexpr std::array<Named<std::string_view>, 5> conflicts{{
    {"all", "count engine=lanes"},
    {"any", "all count limit"},
    {"emit-dlx", "all count limit any to judge"},
    {"judge", "all count limit to"},
    {"count", "to=grid to=spaced to=pretty to=leetcode"},
}};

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

std::vector<Flag> with_search_flags(std::initializer_list<Flag> own) {
    std::vector<Flag> flags{
        {"all", "", "print every solution"},
        {"count", "", "print the number of solutions"},
        {"limit", "N", "stop after N solutions; alone, it implies --all"},
        {"any", "", "print any one solution, as fast as possible"},
        {"time-limit", "SECONDS", "stop the whole run after this long"},
        {"threads", "N", "default: one for each core"},
        {"emit-dlx", "", "print the exact-cover problem instead of solving it"},
        {"stats", "", "end with a line of JSON on standard error"},
        {"quiet", "", "leave out notes and progress, but not errors"},
    };
    flags.insert(flags.end(), own);
    return flags;
}

SearchOptions read_search_options(const Arguments& arguments) {
    check_conflicts(arguments);
    SearchOptions options;
    options.limit = arguments.number("limit", 1);
    if (arguments.has("all") || options.limit) options.question = Question::all;
    if (arguments.has("count")) options.question = Question::count;
    if (const auto seconds = arguments.seconds("time-limit")) options.time_limit.emplace(*seconds);
    options.threads = thread_count(arguments.number("threads", 1, most_threads).value_or(0));
    options.any = arguments.has("any");
    options.emit_dlx = arguments.has("emit-dlx");
    options.stats = arguments.has("stats");
    options.quiet = arguments.has("quiet");
    return options;
}

}  // namespace gavotte::cli
