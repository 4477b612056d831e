// Questions about any number of Sudoku, from a list or from an array.
#include <gavotte/sudoku_steps.hpp>
#include <gavotte/sudoku_tools.hpp>
#include <support/parallel.hpp>
#include <support/refuse.hpp>

#include <nanobind/ndarray.h>

#include "bindings.hpp"
#include "interruption.hpp"
#include "sudoku_settings.hpp"

namespace gavotte::python {
namespace {

using sudoku::Answer;
using sudoku::Grid;
using sudoku::ParsedPuzzle;
using sudoku::Verdict;

/// Puzzles, with room for their solutions. Its functions do not need the GIL.
class Batch {
public:
    virtual ~Batch() = default;

    virtual std::size_t size() const = 0;
    /// Sets `grids` to up to `most` puzzles from `first` on. They share the rules that it returns.
    virtual sudoku::Rules load(std::size_t first, std::size_t most, const SudokuRules& given,
                               std::vector<Grid>& grids) const = 0;
    virtual void store(std::size_t first, std::span<const Answer> answers) = 0;
};

class ListBatch : public Batch {
public:
    explicit ListBatch(std::vector<ParsedPuzzle> puzzles) : puzzles_(std::move(puzzles)) {}

    std::size_t size() const override { return puzzles_.size(); }

    sudoku::Rules load(std::size_t first, std::size_t most, const SudokuRules& given,
                       std::vector<Grid>& grids) const override {
        sudoku::Rules rules = given.of(puzzles_[first]);
        grids.clear();
        for (const ParsedPuzzle& puzzle : std::span(puzzles_).subspan(first, most)) {
            if (given.of(puzzle) != rules) break;
            grids.push_back(puzzle.grid);
        }
        return rules;
    }

    void store(std::size_t first, std::span<const Answer> answers) override {
        for (const Answer& answer : answers) {
            std::optional<ParsedPuzzle>& solution = solutions_.emplace_back();
            if (answer.solved()) solution = in_style_of(puzzles_[first], answer.grid);
            ++first;
        }
    }

    nb::object take_solutions() { return nb::cast(std::move(solutions_)); }

private:
    std::vector<ParsedPuzzle> puzzles_;
    std::vector<std::optional<ParsedPuzzle>> solutions_;
};

/// Arrays of grids, whose cells are read and written in place. Having NumPy convert them to bytes
/// and back would take about as long as solving them.
class ArrayBatch : public Batch {
public:
    using Puzzles = nb::ndarray<nb::ro, nb::ndim<3>, nb::c_contig, nb::device::cpu>;
    using Solutions = nb::ndarray<nb::ndim<3>, nb::c_contig, nb::device::cpu>;

    /// The two have one shape, with square grids, and one type of integer.
    ArrayBatch(Puzzles puzzles, Solutions solutions)
        : puzzles_(std::move(puzzles)),
          solutions_(std::move(solutions)),
          side_(static_cast<int>(puzzles_.shape(1))) {}

    std::size_t size() const override { return puzzles_.shape(0); }

    sudoku::Rules load(std::size_t first, std::size_t most, const SudokuRules& given,
                       std::vector<Grid>& grids) const override {
        grids.resize(most, Grid(side_));
        with_cell_type([&]<class Cell>(Cell) {
            for (Grid& grid : grids) load_grid<Cell>(first++, grid);
        });
        ParsedPuzzle blank;
        blank.grid = Grid(side_);
        return given.of(blank);
    }

    void store(std::size_t first, std::span<const Answer> answers) override {
        const Grid zeros(side_);
        with_cell_type([&]<class Cell>(Cell) {
            Cell* cells = static_cast<Cell*>(solutions_.data()) + first * side_ * side_;
            for (const Answer& answer : answers)
                cells =
                    std::ranges::copy((answer.solved() ? answer.grid : zeros).cells(), cells).out;
        });
    }

private:
    // Signed cells are read as unsigned, which makes a negative one too big.
    void with_cell_type(const auto& work) const {
        switch (puzzles_.itemsize()) {
            case 1: return work(std::uint8_t{});
            case 2: return work(std::uint16_t{});
            case 4: return work(std::uint32_t{});
            default: return work(std::uint64_t{});
        }
    }

    template <class Cell>
    void load_grid(std::size_t number, Grid& grid) const {
        const std::span<std::uint8_t> digits = grid.cells();
        const std::span cells(static_cast<const Cell*>(puzzles_.data()) + number * digits.size(),
                              digits.size());
        // Two loops, since processors are slow to compare wide integers.
        Cell all_bits = 0;
        for (std::size_t i = 0; i < cells.size(); ++i) {
            all_bits |= cells[i];
            digits[i] = static_cast<std::uint8_t>(cells[i]);
        }
        std::uint8_t highest = 0;
        for (const std::uint8_t digit : digits) highest = std::max(highest, digit);
        if (all_bits <= UINT8_MAX && highest <= side_) return;
        const auto wrong = static_cast<int>(std::ranges::max_element(cells) - cells.begin());
        refuse(size() > 1 ? concat("puzzle ", number, ": ") : "", sudoku::cell_name(wrong, side_),
               " is not a digit from 1 to ", side_, ", or 0 for a blank");
    }

    Puzzles puzzles_;
    Solutions solutions_;
    int side_;
};

/// Puts a question to the batch a part at a time, so that the grids stay in the cache. `ask` is
/// given the number of the part's first puzzle. Both return false if the search was stopped.
bool ask_in_parts(const Batch& batch, const nb::dict& values, const auto& ask) {
    Interruption interruption;
    const Keywords keywords(values);
    const SudokuRules given(keywords);
    sudoku::Settings settings = sudoku_settings(keywords, interruption.token());
    return interruption.run([&] {
        const Stopper stopper(settings.stop, settings.time_limit);
        // The library gives each of several threads four runs of puzzles.
        constexpr std::size_t run = 4096;
        const unsigned threads = thread_count(settings.threads);
        const std::size_t part = threads == 1 ? run : 4 * run * threads;
        std::vector<Grid> grids;
        for (std::size_t first = 0; first < batch.size(); first += grids.size()) {
            settings.rules = batch.load(first, std::min(part, batch.size() - first), given, grids);
            settings.time_limit = stopper.time_left();
            if (!ask(first, grids, settings)) return false;
        }
        return true;
    });
}

/// Stores the grid that `ask` gives for each puzzle. Returns how many puzzles were settled before
/// the first that was stopped.
std::size_t store_grids(Batch& batch, const nb::dict& keywords,
                        std::vector<Answer> (*ask)(std::span<const Grid>,
                                                   const sudoku::Settings&)) {
    std::size_t settled = 0;
    const auto store = [&](std::size_t first, std::span<const Grid> grids, const auto& settings) {
        const std::vector<Answer> answers = ask(grids, settings);
        const auto end = std::ranges::find(answers, Verdict::stopped, &Answer::verdict);
        batch.store(first, {answers.begin(), end});
        settled += end - answers.begin();
        return end == answers.end();
    };
    ask_in_parts(batch, keywords, store);
    return settled;
}

std::size_t solve_batch(Batch& batch, const nb::dict& keywords) {
    return store_grids(batch, keywords, sudoku::solve);
}

std::size_t minimise_batch(Batch& batch, const nb::dict& keywords) {
    return store_grids(
        batch, keywords, [](std::span<const Grid> grids, const sudoku::Settings& settings) {
            std::vector<Answer> answers;
            for (const auto& [verdict, grid] : sudoku::minimise(grids, settings))
                answers.push_back({verdict == Verdict::several ? Verdict::none : verdict, grid});
            return answers;
        });
}

std::size_t canonical_batch(Batch& batch, const nb::dict& keywords) {
    return store_grids(batch, keywords,
                       [](std::span<const Grid> grids, const sudoku::Settings& settings) {
                           if (!is_classic(9, settings.rules))
                               refuse("only a classic puzzle has a canonical form");
                           const Stopper stopper(settings.stop, std::nullopt);
                           std::vector<Answer> answers(grids.size());
                           for (std::size_t i = 0; i < grids.size() && !stopper.requested(); ++i)
                               answers[i] = {Verdict::solved, sudoku::canonical(grids[i])};
                           return answers;
                       });
}

/// Gives a value and whether it is a lower bound, or None, for each puzzle before the first that
/// was stopped.
nb::list rate_batch(const Batch& batch, const nb::dict& keywords) {
    std::vector<sudoku::Rating> ratings(batch.size());
    ask_in_parts(batch, keywords,
                 [&](std::size_t first, std::span<const Grid> grids, const auto& settings) {
                     for (const sudoku::Rating& rating : sudoku::rate(grids, settings))
                         ratings[first++] = rating;
                     return ratings[first - 1].verdict != Verdict::stopped;
                 });
    nb::list found;
    for (const auto [verdict, value, is_lower_bound] : ratings) {
        if (verdict == Verdict::stopped) break;
        found.append(verdict == Verdict::unique ? nb::object(nb::make_tuple(value, is_lower_bound))
                                                : nb::none());
    }
    return found;
}

nb::tuple count_batch(const Batch& batch, const nb::dict& keywords) {
    std::vector<Count> counts(batch.size());
    const auto count = [&](std::size_t first, std::span<const Grid> grids, const auto& settings) {
        bool is_stopped = false;
        for (Total& total : sudoku::count(grids, settings)) {
            counts[first++] = std::move(total.solutions);
            is_stopped |= total.outcome == Outcome::stopped;
        }
        return !is_stopped;
    };
    const bool is_complete = ask_in_parts(batch, keywords, count);
    nb::list found;
    for (const Count& one : counts) found.append(to_int(one));
    return nb::make_tuple(found, !is_complete);
}

}  // namespace

void bind_sudoku_batch(nb::module_& module) {
    nb::class_<Batch>(module, "Batch")
        .def("solve", solve_batch)
        .def("count", count_batch)
        .def("minimise", minimise_batch)
        .def("canonical", canonical_batch)
        .def("rate", rate_batch)
        .def("__len__", &Batch::size);
    nb::class_<ListBatch, Batch>(module, "ListBatch")
        .def(nb::init<std::vector<ParsedPuzzle>>())
        .def("take_solutions", &ListBatch::take_solutions);
    nb::class_<ArrayBatch, Batch>(module, "ArrayBatch")
        .def(nb::init<ArrayBatch::Puzzles, ArrayBatch::Solutions>(), nb::arg().noconvert(),
             nb::arg().noconvert());
}

}  // namespace gavotte::python
