#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "sudoku/command.hpp"

namespace {

constexpr auto usage = R"(usage: gavotte-bench BENCHMARK [OPTION...]

  sudoku   time 9x9 Sudoku, beside other solvers

`gavotte-bench BENCHMARK --help` lists the options.
)";

int dispatch(const std::string& benchmark, const std::vector<std::string>& arguments) {
    if (benchmark == "sudoku") {
        bench::sudoku::run_command(arguments);
    } else if (benchmark == "--help" || benchmark == "-h") {
        std::cout << usage;
    } else {
        std::cerr << "gavotte-bench: no benchmark '" << benchmark << "'\n" << usage;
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
