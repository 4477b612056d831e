#include <sudoku/encoding.hpp>
#include <teach/compare.hpp>

#include <bit>

namespace gavotte::teach {
namespace {

using sudoku::Grid;

/// Backtracking as it is usually first written: the cells in reading order, and the digits upwards.
class Backtracker {
public:
    Backtracker(const Grid& puzzle, const sudoku::Rules& rules, const Stopper& stopper)
        : puzzle_(puzzle), grid_(puzzle), geometry_(puzzle.side(), rules), stopper_(stopper) {
        const Stopper::Clock::time_point start = Stopper::Clock::now();
        trial.solved = fill(0);
        trial.time = Stopper::Clock::now() - start;
    }

    Trial trial;

private:
    bool fill(int cell) {
        if (cell == geometry_.area()) return meets_clues([](int /*last*/) { return true; });
        if (grid_.cells()[cell] != 0 || geometry_.boxes[cell] == sudoku::Board::gap)
            return fill(cell + 1);
        const sudoku::DigitSet allowed = geometry_.candidates(grid_, cell);
        for (int digit = 1; digit <= geometry_.digits && !trial.stopped; ++digit) {
            if ((allowed & sudoku::only(digit)) == 0) continue;
            trial.nodes += std::has_single_bit(allowed) ? 0 : 1;
            if (++trial.digits % 1024 == 0) trial.stopped = stopper_.requested();
            grid_.cells()[cell] = digit;
            if (meets_clues([&](int last) { return last == cell; }) && fill(cell + 1)) return true;
        }
        grid_.cells()[cell] = 0;
        return false;
    }

    /// A clue is checked once the last of its blanks is filled.
    bool meets_clues(const auto& is_due) const {
        bool are_met = true;
        geometry_.for_each_clue([&](const auto& clue) {
            int last = -1;
            for (const int cell : clue.cells)
                last = puzzle_.cells()[cell] == 0 ? std::max(last, cell) : last;
            are_met = are_met && (!is_due(last) || holds(clue, grid_.cells()));
        });
        return are_met;
    }

    Grid puzzle_, grid_;
    sudoku::Geometry geometry_;
    const Stopper& stopper_;
};

Trial algorithm_x(const Grid& puzzle, const sudoku::Rules& rules, Branch branch,
                  const Stopper& stopper) {
    const sudoku::Encoding encoding(*sudoku::Geometry::of(puzzle.side(), rules), puzzle);
    Trial trial;
    const auto search = [&](const Settings& settings) {
        const Stopper::Clock::time_point start = Stopper::Clock::now();
        const Result result = solve(encoding.problem, settings);
        trial = {"",
                 result.nodes,
                 trial.digits,
                 result.solution.has_value(),
                 !result.complete,
                 Stopper::Clock::now() - start};
    };
    Settings settings{.engine = Engine::links,
                      .branch = branch,
                      .assumptions = {encoding.assumptions(puzzle).taken},
                      .time_limit = stopper.time_left(),
                      .stop = stopper.token()};
    settings.observer = [&](const Event& event) {
        trial.digits += event.kind == Event::Kind::try_option ? 1 : 0;
    };
    search(settings);
    // Being watched slows it down, so it is timed again.
    settings.observer = {};
    settings.time_limit.reset();
    if (!trial.stopped) search(settings);
    return trial;
}

}  // namespace

std::array<Trial, 3> compare(const Grid& puzzle, const sudoku::Rules& rules,
                             const Stopper& stopper) {
    // The algorithms that are likely to be quick go first, and leave their time to the others.
    const auto share = [&](int trials_left) {
        const std::optional<Stopper::Seconds> left = stopper.time_left();
        return Stopper(stopper.token(), left ? *left / trials_left : std::chrono::seconds(10));
    };
    Trial fewest = algorithm_x(puzzle, rules, Branch::fewest, share(3));
    Trial first = algorithm_x(puzzle, rules, Branch::first, share(2));
    Trial plain = Backtracker(puzzle, rules, share(1)).trial;
    plain.algorithm = "plain backtracking";
    first.algorithm = "Algorithm X, first item";
    fewest.algorithm = "Algorithm X, fewest options";
    return {plain, first, fewest};
}

}  // namespace gavotte::teach
