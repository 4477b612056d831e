#include <array>
#include <iostream>
#include <stdexcept>
#include <string_view>

#include "commands.hpp"
#include "sudoku/modes.hpp"

namespace bench::sudoku {
namespace {

constexpr auto introduction = R"(usage: gavotte-bench sudoku FILE... [OPTION...]

Each FILE holds one 81-cell puzzle a line. The result is a Markdown table.

mode        measures                                          puzzles  rounds
throughput  puzzles/s on one thread, from file to file        100,000       5
threads     the same on two threads, against one            1,000,000       5
launch      launch to exit, against `true`                          1     200
memory      peak resident memory, on every core             5,000,000       1
call        one library call for one puzzle                    10,000       5
batch       puzzles/s on one thread, in memory, with --any    100,000       5
reuse       uniqueness on the 324 items, with a Solver          2,000       5

)";

constexpr auto examples = R"(
examples:
  gavotte-bench sudoku easy.txt hard.txt --simd avx512,avx2 --peer 'other=solver {in} {out}'
  gavotte-bench sudoku several.txt --args '--count --limit 2'
  GAVOTTE_SIMD=avx2 gavotte-bench sudoku hard.txt --mode call
)";

struct Mode {
    std::string_view name;
    Table (*measure)(const Settings&);
    std::size_t puzzles;
    std::size_t rounds;
    Strings refused_options;
};

const Mode& find_mode(const std::string& name) {
    static const std::array<Mode, 7> modes{{
        {"throughput", measure_throughput, 100'000, 5, {}},
        {"threads", measure_threads, 1'000'000, 5, {"peer"}},
        {"launch", measure_launch, 1, 200, {}},
        {"memory", measure_memory, 5'000'000, 1, {}},
        {"call", measure_library_call, 10'000, 5, {"peer", "args", "simd"}},
        {"batch", measure_batch, 100'000, 5, {"peer", "args", "simd"}},
        {"reuse", measure_reuse, 2'000, 5, {"peer", "args", "simd"}},
    }};
    for (const Mode& mode : modes)
        if (mode.name == name) return mode;
    throw std::runtime_error("no mode '" + name + "'; --help lists them");
}

po::options_description visible_options() {
    po::options_description options("options", 100);
    auto add = options.add_options();
    add("mode", po::value<std::string>()->value_name("MODE"), "default: throughput");
    add("peer", po::value<Strings>()->value_name("NAME=COMMAND"),
        "also time this solver, with no shell; {in} is the puzzle file, and {out} the answer "
        "file if it does not use standard output; may be repeated");
    add("args", po::value<std::string>()->value_name("WORDS"),
        "more options for `gavotte sudoku`, which must still print a line a puzzle");
    add("simd", po::value<std::string>()->value_name("A,B"), "time each of these instruction sets");
    add("puzzles", po::value<long>()->value_name("N"), "repeat or cut each set to N puzzles");
    add("rounds", po::value<long>()->value_name("N"), "take the best of N interleaved rounds");
    add("help,h", "print this help");
    return options;
}

Settings read_settings(const po::variables_map& values, const Mode& mode) {
    if (!values.contains("file")) throw std::runtime_error("name a file of puzzles; see --help");
    for (const std::string& option : mode.refused_options)
        if (values.contains(option))
            throw std::runtime_error("--mode " + std::string(mode.name) + " takes no --" + option);

    Settings settings;
    settings.files = values["file"].as<Strings>();
    settings.peers = entrants(values, "peer");
    settings.arguments = po::split_unix(value_or(values, "args", std::string{}));
    settings.instruction_sets = instruction_sets(values);
    settings.rounds = positive(values, "rounds", mode.rounds);
    settings.puzzles = positive(values, "puzzles", mode.puzzles);
    return settings;
}

}  // namespace
}  // namespace bench::sudoku

void bench::sudoku_benchmark(const Strings& arguments) {
    using namespace sudoku;
    const po::variables_map values = parse(sudoku::visible_options(), arguments);
    if (values.contains("help")) {
        std::cout << sudoku::introduction << sudoku::visible_options() << sudoku::examples;
        return;
    }
    const Mode& mode = find_mode(value_or<std::string>(values, "mode", "throughput"));
    std::cout << mode.measure(read_settings(values, mode));
}
