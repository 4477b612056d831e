// The options that every searching command has.
#pragma once

#include <gavotte/long_search.hpp>

#include "arguments.hpp"

namespace gavotte::cli {

/// What a run is to do. The last four are for Sudoku alone.
enum class Mode {
    first,
    list,
    count,
    count_by_memo,
    cheapest,
    sample,
    estimate,
    emit_dlx,
    possible,
    why,
    hint,
    check,
    compare,
    tool,
};

/// The ways to watch a search.
struct Watching {
    bool explain = false;
    std::optional<std::string> trace_file, page_file;
    /// For the page, which says how it was made.
    std::vector<std::string> command;

    explicit operator bool() const { return explain || trace_file || page_file; }
};

/// The command line, once it has been parsed and checked.
struct SearchOptions {
    Mode mode = Mode::first;
    std::optional<std::uint64_t> limit;
    bool any = false;
    std::uint64_t samples = 0;
    std::optional<Shard> shard;
    Watching watching;
    /// They have not been checked against the problem.
    Subproblem assumptions;
    bool reduce = false;
    std::optional<Solution> start;
    std::optional<Cost> cost_below;

    EngineChoice engine = EngineChoice::automatic;
    MethodChoice method = MethodChoice::automatic;
    Branch branch = Branch::fewest;
    std::optional<unsigned> threads;
    std::optional<std::chrono::duration<double>> time_limit;
    std::optional<std::size_t> memory_mib;
    std::optional<std::uint64_t> given_seed;
    Checkpoint checkpoint;

    /// The file for the answers, in place of standard output.
    std::optional<std::string> output;
    bool stats = false, quiet = false;
    /// The given flag, if any, that works on only one puzzle.
    std::optional<Flag> needs_one_problem;

    Engine library_engine() const;
    /// Whether other methods may work beside the tree.
    bool has_portfolio() const;
    /// The given one, or else a random one.
    std::uint64_t seed() const;
};

inline constexpr FlagUse output_flag{Flag::output, "FILE", "write the answers there", rare};

/// The common flags, followed by a command's own.
std::vector<FlagUse> with_search_flags(std::initializer_list<FlagUse> own);

/// Throws if two options that are given do not combine.
SearchOptions read_search_options(const Arguments& arguments, bool has_lanes = false);

}  // namespace gavotte::cli
