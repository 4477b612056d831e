#include "combinations.hpp"

#include <support/concat.hpp>

#include "shell/exit.hpp"

namespace gavotte::cli {
namespace {

/// A flag, or a flag with one particular value.
struct Given {
    constexpr Given(Flag its_flag, std::string_view its_value = {})
        : flag(its_flag), value(its_value) {}
    constexpr Given(EngineChoice engine) : Given(Flag::engine, name_in(engine_names, engine)) {}
    constexpr Given(OutputFormat format) : Given(Flag::to, name_in(format_names, format)) {}

    bool is_in(const Arguments& arguments) const {
        return value.empty() ? arguments.has(flag) : arguments.text(flag) == value;
    }
    std::string text() const { return concat(spelled(flag), value.empty() ? "" : " ", value); }

    Flag flag;
    std::string_view value;
};

/// None of `these` combines with any of `those`.
struct Conflict {
    std::initializer_list<Given> these, those;
};

void check_conflicts(const Arguments& arguments) {
    using enum Flag;
    using enum EngineChoice;
    using enum OutputFormat;
    constexpr Given tree{method, "tree"};
    static const Conflict conflicts[]{
        {{all}, {count, lanes}},
        {{any}, {all, count}},
        {{emit_dlx}, {all, count, limit, any, cheapest, to, judge}},
        {{cheapest}, {all, count, sat}},
        {{judge}, {all, count, limit, cheapest, to, hint, variant, box, regions, symbols}},
        {{hint},
         {all, count, limit, any, emit_dlx, check, smallest, grid, spaced, pretty, leetcode, csv,
          svg}},
        {{check},
         {all, count, limit, any, emit_dlx, line, grid, spaced, pretty, leetcode, csv, svg}},
        {{smallest}, {all, count, limit, any, emit_dlx}},
        {{regions}, {box}},
        {{explain, trace, html},
         {any, cheapest, emit_dlx, hint, check, smallest, compare, judge, csv, lanes, cells, bits,
          sat}},
        {{explain}, {json, svg}},
        {{compare},
         {all, count, limit, any, emit_dlx, hint, check, smallest, judge, to, engine, branch}},
        {{checkpoint, shard, estimate},
         {memo, sample, any, emit_dlx, explain, trace, html, compare, hint, check, smallest, csv,
          svg, lanes, sat}},
        {{shard}, {all}},
        {{estimate}, {checkpoint, shard, limit, cheapest, judge}},
        {{memo, sample},
         {all, any, cheapest, emit_dlx, explain, trace, html, compare, hint, check, smallest, judge,
          csv, branch, links, cells, bits, sat, lanes}},
        {{sample}, {count, limit}},
        {{branch}, {lanes, sat}},
        {{tree}, {memo, sample, lanes, sat}},
        {{take, ban, reduce, possible, why},
         {explain, trace, html, compare, hint, check, smallest, judge, csv, lanes}},
        {{take, ban, possible, why}, {distinct}},
        {{possible, why},
         {all, count, limit, cheapest, emit_dlx, estimate, sample, checkpoint, shard, reduce, grid,
          spaced, pretty, leetcode, svg}},
        {{possible}, {why, any}},
        {{reduce}, {checkpoint, shard, sample}},
        {{count}, {grid, spaced, pretty, leetcode, svg}},
        {{steps, rate, candidates, repair, minimise, canonical, unsolved, booklet},
         {all,  count,    limit, any,    emit_dlx,   hint,  check, compare, judge,  explain,  trace,
          html, estimate, memo,  sample, checkpoint, shard, take,  ban,     reduce, possible, why}},
        {{steps, rate, candidates, repair, minimise, canonical, unsolved},
         {steps, rate, candidates, repair, minimise, canonical, unsolved, smallest}},
        {{steps, rate, canonical}, {variant, regions}},
        {{steps, rate, repair}, {grid, spaced, pretty, leetcode, svg, booklet}},
        {{steps, repair}, {csv}},
        {{candidates}, {leetcode, booklet}},
    };
    for (const auto& [these, those] : conflicts)
        for (const Given& one : these)
            for (const Given& other : those)
                if (one.flag != other.flag && one.is_in(arguments) && other.is_in(arguments))
                    refuse_usage(one.text(), " and ", other.text(), " do not combine; drop one");
}

/// The flag is of no use without one of the others.
void check_need(const Arguments& arguments, Flag flag, std::initializer_list<Flag> others) {
    const auto is_given = [&](Flag other) { return arguments.has(other); };
    if (!is_given(flag) || std::ranges::any_of(others, is_given)) return;
    std::vector<std::string> names;
    for (const Flag other : others) names.push_back(spelled(other));
    refuse_usage(spelled(flag), " needs ", listed(names, " or "));
}

}  // namespace

void check_combination(const Arguments& arguments) {
    check_conflicts(arguments);
    check_need(arguments, Flag::checkpoint_every, {Flag::checkpoint});
    // For `pack`, which has a board, the start is a challenge.
    if (!arguments.has(Flag::board)) check_need(arguments, Flag::start, {Flag::cheapest});
    check_need(arguments, Flag::below, {Flag::cheapest});
    check_need(arguments, Flag::memo, {Flag::count, Flag::sample});
    // The reduced problem has another tree, and so another order of solutions.
    check_need(arguments, Flag::reduce, {Flag::emit_dlx, Flag::count, Flag::any, Flag::estimate});
    if (arguments.has(Flag::emit_dlx) && (arguments.has(Flag::take) || arguments.has(Flag::ban)) &&
        !arguments.has(Flag::reduce))
        refuse_usage("--emit-dlx needs --reduce to build --take and --ban into the problem");
}

}  // namespace gavotte::cli
