#include "combinations.hpp"

#include <support/concat.hpp>
#include <support/text.hpp>

#include <array>
#include <stdexcept>

namespace gavotte::cli {
namespace {

using Words = std::vector<std::string_view>;

/// Some options, and those that they do not combine with. "name=value" stands for just that value.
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
    {"explain trace html",
     "any cheapest emit-dlx hint check smallest compare judge to=csv engine=lanes engine=cells "
     "engine=bits engine=sat"},
    {"explain", "to=json to=svg"},
    {"compare", "all count limit any emit-dlx hint check smallest judge to engine branch"},
    {"checkpoint shard estimate",
     "memo sample any emit-dlx explain trace html compare hint check smallest to=csv to=svg "
     "engine=lanes engine=sat"},
    {"shard", "all"},
    {"estimate", "checkpoint shard limit cheapest judge"},
    {"memo sample",
     "all any cheapest emit-dlx explain trace html compare hint check smallest judge to=csv branch "
     "engine=links engine=cells engine=bits engine=sat engine=lanes"},
    {"sample", "count limit"},
    {"branch", "engine=lanes engine=sat"},
    {"count", "to=grid to=spaced to=pretty to=leetcode to=svg"},
});

/// An option, and those of which it needs one.
constexpr auto needs = std::to_array<Named<std::string_view>>({
    {"checkpoint-every", "checkpoint"},
    {"memo", "count sample"},
    {"memory", "memo sample"},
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
    for (const auto& [options, others] : conflicts)
        for (const std::string_view option : words_of(options))
            for (const std::string_view other :
                 is_given(arguments, option) ? words_of(others) : Words())
                if (is_given(arguments, other))
                    throw std::runtime_error(concat(spelled(option), " and ", spelled(other),
                                                    " do not combine; drop one"));
}

void check_needs(const Arguments& arguments) {
    for (const auto& [option, others] : needs) {
        std::vector<std::string> names;
        for (const std::string_view other : words_of(others)) names.push_back(spelled(other));
        if (arguments.has(option) && std::ranges::none_of(words_of(others), [&](auto other) {
                return arguments.has(other);
            }))
            throw std::runtime_error(concat(spelled(option), " needs ", listed(names, " or ")));
    }
}

}  // namespace

void check_combination(const Arguments& arguments) {
    check_conflicts(arguments);
    check_needs(arguments);
}

}  // namespace gavotte::cli
