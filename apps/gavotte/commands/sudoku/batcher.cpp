#include <support/concat.hpp>

#include "ask/search_bar.hpp"
#include "shell/output.hpp"
#include "shell/pipeline.hpp"
#include "shell/progress.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Grid;
using sudoku::ParsedPuzzle;

bool is_long_count(const SearchOptions& search) {
    return search.mode == Mode::count && search.limit.value_or(101) > 100;
}

/// Puzzles from one file, under the same rules, that are solved or counted together.
class Batch : public Pipeline::Job {
public:
    Batch(SudokuContext& context, ProgressBar& bar, const Origin& origin, sudoku::Rules its_rules,
          unsigned threads)
        : rules(std::move(its_rules)),
          context_(context),
          bar_(bar),
          file_(origin.file),
          threads_(threads),
          first_number_(context.puzzles_read),
          fraction_per_line_(origin.fraction / static_cast<double>(origin.lines)),
          answers_(context) {}

    void work() override {
        std::vector<Grid> grids;
        grids.reserve(puzzles.size());
        for (const ParsedPuzzle& puzzle : puzzles)
            if (puzzle.error.empty()) grids.push_back(puzzle.grid);
        // It may be the only puzzle of the run.
        const bool is_lone = puzzles.size() == 1 && grids.size() == 1 && first_number_ == 1;
        sudoku::Settings settings = context_.request.settings(
            rules, context_.run, is_lone ? context_.run.threads() : threads_);
        const SearchOptions& search = context_.request.search;
        if (is_long_count(search) && is_lone && !search.quiet)
            settings.on_progress = bar_for_sudoku(grids[0], settings);
        if (is_lone) advise_of_any(settings, context_.run, concat(file_, ':', puzzles[0].line));
        if (search.mode == Mode::count)
            answer(sudoku::count(grids, settings));
        else
            answer(sudoku::solve(grids, settings));
    }

    void deliver() override {
        answers_.deliver(file_);
        // Puzzles that are typed or trickle in get no bar.
        const std::size_t done = first_number_ + puzzles.size() - 1;
        if (fraction_per_line_ > 0 || done > 1000)
            bar_.update(done, fraction_per_line_ * static_cast<double>(puzzles.back().line));
    }

    const sudoku::Rules rules;
    std::vector<ParsedPuzzle> puzzles;

private:
    template <class Result>
    void answer(const std::vector<Result>& results) {
        answers_.reserve(puzzles.size());
        auto result = results.begin();
        std::size_t number = first_number_;
        for (const ParsedPuzzle& puzzle : puzzles) {
            if (puzzle.error.empty())
                answers_.add({puzzle, number++}, *result++);
            else
                answers_.add_invalid({puzzle, number++}, puzzle.error);
        }
    }

    SudokuContext& context_;
    ProgressBar& bar_;
    std::string file_;
    unsigned threads_;
    std::size_t first_number_;
    double fraction_per_line_;
    Answers answers_;
};

/// Each thread takes a batch of its own, so that the formatting of answers is shared too. But one
/// long count may take ages, so for those all the threads work on each batch.
class Batcher : public PuzzleSink {
public:
    explicit Batcher(SudokuContext& context)
        : context_(context),
          threads_per_batch_(is_long_count(context.request.search) ? context.run.threads() : 1),
          bar_("puzzle", context.request.search.quiet),
          pipeline_(context.run.threads() / threads_per_batch_) {}

    void add(const Origin& origin, ParsedPuzzle&& puzzle) override {
        const SudokuRequest& request = context_.request;
        if (batch_ && (puzzle.extras || has_own_rules_) &&
            puzzle.rules(request.rules) != batch_->rules)
            submit();
        if (!batch_) {
            batch_ = std::make_unique<Batch>(context_, bar_, origin, puzzle.rules(request.rules),
                                             threads_per_batch_);
            has_own_rules_ = puzzle.extras != nullptr;
            batch_->puzzles.reserve(full_load / load_of(puzzle));
        }
        load_ += load_of(puzzle);
        batch_->puzzles.push_back(std::move(puzzle));
        if (load_ >= full_load * threads_per_batch_) submit();
    }

    void catch_up() override {
        if (batch_) submit();
        pipeline_.deliver_all();
    }

    void finish() override {
        const sudoku::Judge* const judge = context_.request.judge;
        if (judge != nullptr && judge->wants_sum && context_.tally.exit == Exit::answered)
            print(std::to_string(context_.sum) + '\n');
    }

private:
    static constexpr std::size_t full_load = 1024;

    /// Roughly how long a puzzle may take. A batch holds fewer slow ones, so its answers are not
    /// late.
    std::size_t load_of(const ParsedPuzzle& puzzle) const {
        const SearchOptions& search = context_.request.search;
        if (puzzle.grid.side() > 9) return full_load;
        const bool quick = search.has_portfolio() && context_.request.is_classic(puzzle);
        return quick && !is_long_count(search) ? 1 : 16;
    }

    void submit() {
        load_ = 0;
        pipeline_.submit(std::move(batch_));
    }

    SudokuContext& context_;
    unsigned threads_per_batch_;
    std::unique_ptr<Batch> batch_;
    bool has_own_rules_ = false;
    std::size_t load_ = 0;
    ProgressBar bar_;
    Pipeline pipeline_;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_batcher(SudokuContext& context) {
    return std::make_unique<Batcher>(context);
}

}  // namespace gavotte::cli
