#include "sudoku/track.hpp"

#include <fstream>
#include <stdexcept>
#include <string_view>

#include "sudoku/puzzle_set.hpp"

namespace bench::sudoku {
namespace {

std::size_t count_lines(const std::filesystem::path& file) {
    std::ifstream lines(file);
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line);) ++count;
    return count;
}

}  // namespace

Track::Track(const std::filesystem::path& file, const Settings& settings) : settings_(settings) {
    PuzzleSet set(file);
    std::ofstream out(puzzles_);
    for (std::size_t i = 0; out && i < settings.puzzles; ++i) out << set.next() << '\n';
    if (!out.flush()) throw std::runtime_error("cannot write " + puzzles_.string());
}

std::vector<Contestant> Track::ours(std::optional<int> threads) const {
    std::vector<std::string> words{gavotte_program(), "sudoku", puzzles_};
    if (threads) words.insert(words.end(), {"--threads", std::to_string(*threads)});
    words.insert(words.end(), settings_.arguments.begin(), settings_.arguments.end());

    std::vector<Contestant> contestants;
    for (const std::string& simd : settings_.instruction_sets) {
        Command command{words};
        if (!simd.empty()) command.environment = {"GAVOTTE_SIMD=" + simd};
        contestants.push_back({.name = simd.empty() ? "gavotte" : "gavotte " + simd,
                               .run = [this, command] { return run_and_check(command); }});
    }
    return contestants;
}

std::vector<Contestant> Track::everyone(std::optional<int> threads) const {
    std::vector<Contestant> contestants = ours(threads);
    for (const Entrant& solver : settings_.peers) contestants.push_back(peer(solver));
    return contestants;
}

Contestant Track::peer(const Entrant& solver) const {
    const Command command{solver.with("{in}", puzzles_).with("{out}", answers_).words};
    return {.name = solver.name, .run = [this, command] { return run(command); }};
}

Cost Track::run(const Command& command) const {
    // Otherwise each contestant would pay for truncating the previous one's files.
    for (const auto& file : {answers_, output_, errors_}) std::filesystem::remove(file);
    return run_process(command, output_, errors_);
}

Cost Track::run_and_check(const Command& command) const {
    const Cost cost = run(command);
    if (const std::size_t lines = count_lines(output_); lines != settings_.puzzles)
        throw std::runtime_error("gavotte printed " + std::to_string(lines) + " lines for " +
                                 std::to_string(settings_.puzzles) + " puzzles");
    return cost;
}

}  // namespace bench::sudoku
