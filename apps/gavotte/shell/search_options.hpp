// The options that every searching command has.
#pragma once

#include <gavotte/search.hpp>

#include "arguments.hpp"

namespace gavotte::cli {

enum class Question { one, all, count, cheapest, emit_dlx };

struct SearchOptions {
    Question question = Question::one;
    Named<Engine> engine{"auto", Engine::automatic};
    Branch branch = Branch::fewest;
    std::optional<std::uint64_t> limit;
    std::optional<std::chrono::duration<double>> time_limit;
    unsigned threads = 1;
    bool any = false;
    bool stats = false;
    bool quiet = false;
    /// The name of an option that is given, if it cannot take a batch of puzzles.
    std::string_view takes_one_problem;
    std::optional<std::uint64_t> given_seed;

    bool explain = false;
    std::optional<std::string> trace_file, page_file;
    bool is_watched() const { return explain || trace_file || page_file; }

    /// The given one, or else a random one.
    std::uint64_t seed() const;
};

/// The common flags, followed by a command's own.
std::vector<Flag> with_search_flags(std::initializer_list<Flag> own);

/// Throws if two options that are given do not combine.
SearchOptions read_search_options(const Arguments& arguments, bool has_lanes = false);

}  // namespace gavotte::cli
