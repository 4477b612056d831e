// The names on the command line: every option of every command, and the values that rules refer to.
#pragma once

#include <gavotte/search.hpp>

#include <algorithm>
#include <array>

namespace gavotte::cli {

template <class Value>
struct Named {
    std::string_view name;
    Value value;
};

/// The first name that a table has for a value.
template <class Table, class Value>
constexpr std::string_view name_in(const Table& table, Value value) {
    return std::ranges::find(table, value, &Named<Value>::value)->name;
}

// clang-format off
enum class Flag {
    all, allow_gaps, any, ban, below, board, box, branch, candidates, canonical, cheapest, check,
    checkpoint, checkpoint_every, compare, count, difficulty, distinct, each, emit_dlx, engine,
    estimate, explain, from, givens, hint, hole, html, judge, lattice, limit, memo, memory, method,
    minimise, no_flip, number, output, pieces, possible, quiet, rate, rating, reduce, regions,
    repair, sample, seed, shard, smallest, start, stats, steps, symbols, symmetry, take, threads,
    time_limit, to, trace, unsolved, variant, why,
};

/// Without the dashes.
inline constexpr auto flag_names = [] {
    using enum Flag;
    return std::to_array<Named<Flag>>({
        {"all", all}, {"allow-gaps", allow_gaps}, {"any", any}, {"ban", ban}, {"below", below},
        {"board", board}, {"box", box}, {"branch", branch}, {"candidates", candidates},
        {"canonical", canonical}, {"cheapest", cheapest}, {"check", check},
        {"checkpoint", checkpoint}, {"checkpoint-every", checkpoint_every}, {"compare", compare},
        {"count", count}, {"difficulty", difficulty}, {"distinct", distinct}, {"each", each},
        {"emit-dlx", emit_dlx}, {"engine", engine}, {"estimate", estimate}, {"explain", explain},
        {"from", from}, {"givens", givens}, {"hint", hint}, {"hole", hole}, {"html", html},
        {"judge", judge}, {"grid", lattice}, {"limit", limit}, {"memo", memo}, {"memory", memory},
        {"method", method}, {"minimise", minimise}, {"no-flip", no_flip}, {"number", number},
        {"output", output}, {"pieces", pieces}, {"possible", possible}, {"quiet", quiet},
        {"rate", rate}, {"rating", rating}, {"reduce", reduce}, {"regions", regions},
        {"repair", repair}, {"sample", sample}, {"seed", seed}, {"shard", shard},
        {"smallest", smallest}, {"start", start}, {"stats", stats}, {"steps", steps},
        {"symbols", symbols}, {"symmetry", symmetry}, {"take", take}, {"threads", threads},
        {"time-limit", time_limit}, {"to", to}, {"trace", trace}, {"unsolved", unsolved},
        {"variant", variant}, {"why", why}});
}();
// clang-format on
static_assert(flag_names.size() == static_cast<std::size_t>(Flag::why) + 1);

/// "--time-limit"
inline std::string spelled(Flag flag) { return "--" + std::string(name_in(flag_names, flag)); }

/// The values of --engine. `lanes` is for Sudoku alone, and insists on what `auto` would pick
/// there.
enum class EngineChoice { automatic, links, cells, bits, sat, lanes };

inline constexpr auto engine_names = std::to_array<Named<EngineChoice>>({
    {"auto", EngineChoice::automatic},
    {"links", EngineChoice::links},
    {"cells", EngineChoice::cells},
    {"bits", EngineChoice::bits},
    {"sat", EngineChoice::sat},
    {"lanes", EngineChoice::lanes},
});

/// The values of --to. Each command offers some of them.
enum class OutputFormat {
    text,
    ids,
    line,
    grid,
    spaced,
    pretty,
    leetcode,
    csv,
    json,
    svg,
    booklet
};

inline constexpr auto format_names = std::to_array<Named<OutputFormat>>({
    {"text", OutputFormat::text},
    {"ids", OutputFormat::ids},
    {"line", OutputFormat::line},
    {"grid", OutputFormat::grid},
    {"spaced", OutputFormat::spaced},
    {"pretty", OutputFormat::pretty},
    {"leetcode", OutputFormat::leetcode},
    {"csv", OutputFormat::csv},
    {"json", OutputFormat::json},
    {"svg", OutputFormat::svg},
    {"html", OutputFormat::booklet},
});

}  // namespace gavotte::cli
