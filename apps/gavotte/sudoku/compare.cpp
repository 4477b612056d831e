#include "compare.hpp"

#include <sudoku/geometry.hpp>
#include <support/concat.hpp>

#include <bit>

#include "lesson.hpp"
#include "shell/output.hpp"
#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Grid;
using Seconds = Stopper::Seconds;

struct Effort {
    std::uint64_t nodes = 0, digits = 0;
    bool solved = false, stopped = false;
    Seconds time{};
};

/// The usual judge's solution: the cells in reading order, and the digits upwards.
class Backtracker {
public:
    Backtracker(const Grid& puzzle, const sudoku::Rules& rules, const Stopper& stopper)
        : grid_(puzzle), geometry_(puzzle.side(), rules), stopper_(stopper) {
        const Stopper::Clock::time_point start = Stopper::Clock::now();
        effort.solved = fill(0);
        effort.time = Stopper::Clock::now() - start;
    }

    Effort effort;

private:
    bool fill(int cell) {
        if (cell == geometry_.cell_count()) return true;
        if (grid_.cells()[cell] != 0) return fill(cell + 1);
        const sudoku::DigitSet allowed = geometry_.candidates(grid_, cell);
        for (int digit = 1; digit <= geometry_.side && !effort.stopped; ++digit) {
            if ((allowed & sudoku::only(digit)) == 0) continue;
            effort.nodes += std::has_single_bit(allowed) ? 0 : 1;
            if (++effort.digits % 1024 == 0) effort.stopped = stopper_.requested();
            grid_.cells()[cell] = digit;
            if (fill(cell + 1)) return true;
        }
        grid_.cells()[cell] = 0;
        return false;
    }

    Grid grid_;
    sudoku::Geometry geometry_;
    const Stopper& stopper_;
};

Effort algorithm_x(const Grid& puzzle, const sudoku::Rules& rules, Branch branch,
                   const Stopper& stopper) {
    const Problem problem = sudoku::encode(puzzle, rules);
    Effort effort;
    const auto search = [&](const Settings& settings) {
        const Stopper::Clock::time_point start = Stopper::Clock::now();
        const Result result = solve(problem, settings);
        effort = {result.nodes, effort.digits, result.solution.has_value(), !result.complete,
                  Stopper::Clock::now() - start};
    };
    Settings settings{.engine = Engine::links,
                      .branch = branch,
                      .assumptions = {given_options(puzzle, problem)},
                      .time_limit = stopper.time_left(),
                      .stop = stopper.token()};
    settings.observer = [&](const Event& event) {
        effort.digits += event.kind == Event::Kind::try_option ? 1 : 0;
    };
    search(settings);
    // Being watched slows it down, so it is timed again.
    settings.observer = {};
    settings.time_limit.reset();
    if (!effort.stopped) search(settings);
    return effort;
}

std::string table_row(std::string_view method, const std::array<std::string, 3>& figures) {
    constexpr std::size_t first_width = 29, width = 17;
    std::string row = concat(method, std::string(first_width - method.size(), ' '));
    for (const std::string& figure : figures)
        row += std::string(width - std::min(figure.size(), width - 2), ' ') + figure;
    return row + '\n';
}

}  // namespace

Tally compare(const Grid& puzzle, const sudoku::Rules& rules, const Run& run) {
    // The methods that are likely to be quick go first, and leave their time to the others.
    const auto share = [&](int methods_left) {
        const std::optional<Seconds> left = run.stopper().time_left();
        return Stopper(run.stopper().token(),
                       left ? *left / methods_left : std::chrono::seconds(10));
    };
    const Effort fewest = algorithm_x(puzzle, rules, Branch::fewest, share(3));
    const Effort first = algorithm_x(puzzle, rules, Branch::first, share(2));
    const Effort plain = Backtracker(puzzle, rules, share(1)).effort;

    print(table_row("method", {"nodes", "digits placed", "time"}));
    Tally tally{Exit::stopped};
    for (const auto& [method, effort] : {std::pair{"plain backtracking", plain},
                                         {"Algorithm X, first item", first},
                                         {"Algorithm X, fewest options", fewest}}) {
        const std::string_view bound = effort.stopped ? "at least " : "";
        print(table_row(method, {concat(bound, effort.nodes), concat(bound, effort.digits),
                                 concat(bound, duration_text(effort.time.count()))}));
        if (!effort.stopped)
            tally = {effort.solved ? Exit::answered : Exit::no_solution, int{effort.solved},
                     effort.nodes};
    }
    if (tally.exit == Exit::no_solution) print("no solution\n");
    return tally;
}

}  // namespace gavotte::cli
