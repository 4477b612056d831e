#include <exception>
#include <iostream>
#include <map>

#include "commands.hpp"

namespace {

constexpr auto usage = R"(usage: gavotte-bench BENCHMARK [OPTION...]

  sudoku   time 9x9 Sudoku, beside other solvers
  variants time killers and other variant Sudoku, beside other solvers
  cover    count the solutions of exact-cover problems, beside other solvers
  pack     count the packings of the pentominoes
  spread   simulate many workers on the tree of an exact-cover problem
  python   time the Python package; only `./dev bench` can start this one

`gavotte-bench BENCHMARK --help` lists the options.
)";

int dispatch(const std::string& name, const bench::Strings& arguments) {
    const std::map<std::string, bench::Benchmark*> benchmarks{
        {"cover", bench::cover_benchmark},
        {"pack", bench::pack_benchmark},
        {"spread", bench::spread_benchmark},
        {"sudoku", bench::sudoku_benchmark},
        {"variants", bench::variants_benchmark}};
    if (benchmarks.contains(name)) {
        benchmarks.at(name)(arguments);
    } else if (name == "--help" || name == "-h") {
        std::cout << usage;
    } else {
        std::cerr << "gavotte-bench: no benchmark '" << name << "'\n" << usage;
        return 2;
    }
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << usage;
        return 2;
    }
    try {
        return dispatch(argv[1], {argv + 2, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "gavotte-bench: " << error.what() << '\n';
        return 2;
    }
}
