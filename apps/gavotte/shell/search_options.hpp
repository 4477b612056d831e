// The options that every searching command has.
#pragma once

#include <gavotte/long_search.hpp>

#include "arguments.hpp"

namespace gavotte::cli {

enum class Asked { one, all, count, cheapest, emit_dlx, estimate, sample };

struct SearchOptions {
    Asked asked = Asked::one;
    Named<Engine> engine{"auto", Engine::automatic};
    Branch branch = Branch::fewest;
    std::optional<std::uint64_t> limit;
    std::optional<std::chrono::duration<double>> time_limit;
    unsigned threads = 1;
    bool has_threads = false;  // as an option
    bool any = false;
    bool stats = false;
    bool quiet = false;
    /// The name of an option that is given, if it cannot take a batch of puzzles.
    std::string_view takes_one_problem;
    std::optional<std::uint64_t> given_seed;

    std::optional<std::string> checkpoint_file;
    std::chrono::duration<double> checkpoint_every{};
    std::optional<Shard> shard;
    bool memo = false;
    std::size_t memory_mib = 0;
    std::uint64_t samples = 0;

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
