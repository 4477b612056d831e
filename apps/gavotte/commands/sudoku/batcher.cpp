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

/// Puzzles from one file, under the same rules, that are answered together.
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

    void reserve(std::size_t puzzles) { grids_.reserve(puzzles); }

    void add(ParsedPuzzle&& puzzle) {
        if (puzzle.error.empty()) grids_.push_back(puzzle.grid);
        entries_.push_back({std::move(puzzle)});
        ++size_;
    }

    std::size_t take_plain_lines(sudoku::LayoutReader& reader, std::size_t most) {
        const std::size_t old_size = grids_.size();
        const std::size_t line = reader.read_plain_lines(grids_, most);
        const std::size_t count = grids_.size() - old_size;
        if (count == 0) return 0;
        entries_.push_back({{}, count});
        entries_.back().puzzle.line = line;
        size_ += count;
        return count;
    }

    void work() override {
        // It may be the only puzzle of the run.
        const bool is_lone = size_ == 1 && grids_.size() == 1 && first_number_ == 1;
        sudoku::Settings settings = context_.request.settings(
            rules, context_.run, is_lone ? context_.run.threads() : threads_);
        const SearchOptions& search = context_.request.search;
        if (is_long_count(search) && is_lone && !search.quiet)
            settings.on_progress = bar_for_sudoku(grids_[0], settings);
        const std::optional<Flag> tool = context_.request.tool;
        if (is_lone && !tool)
            advise_of_any(settings, context_.run, concat(file_, ':', entries_[0].puzzle.line));
        if (tool)
            use(*tool, settings);
        else if (search.mode == Mode::count)
            answer(sudoku::count(grids_, settings));
        else
            answer(sudoku::solve(grids_, settings));
        grids_ = std::vector<Grid>();  // the batch may have long to wait for its turn
    }

    void deliver() override {
        answers_.deliver(file_);
        // Puzzles that are typed or trickle in get no bar.
        const std::size_t done = first_number_ + size_ - 1;
        const std::size_t line = entries_.back().puzzle.line + entries_.back().plain_lines;
        if (fraction_per_line_ > 0 || done > 1000)
            bar_.update(done, fraction_per_line_ * static_cast<double>(line));
    }

    const sudoku::Rules rules;

private:
    /// One puzzle, or a run of plain lines. Those have only their grids, and the first one's line.
    struct Entry {
        ParsedPuzzle puzzle;
        std::size_t plain_lines = 0;
    };

    void use(Flag tool, const sudoku::Settings& settings) {
        switch (tool) {
            case Flag::rate: return answer(sudoku::rate(grids_, settings));
            case Flag::minimise: return answer(sudoku::minimise(grids_, settings));
            case Flag::steps: return answer(ask_each(sudoku::steps, settings));
            case Flag::candidates: return answer(ask_each(sudoku::candidates, settings));
            case Flag::repair: return answer(ask_each(sudoku::repair, settings));
            default: return answer(grids_);
        }
    }

    template <class Result>
    std::vector<Result> ask_each(Result (*ask)(const Grid&, const sudoku::Settings&),
                                 sudoku::Settings settings) const {
        std::vector<Result> results;
        for (const Grid& grid : grids_) {
            settings.time_limit = context_.run.stopper().time_left();
            results.push_back(ask(grid, settings));
        }
        return results;
    }

    template <class Result>
    void answer(const std::vector<Result>& results) {
        answers_.reserve(size_);
        std::size_t next = 0, number = first_number_;
        for (const auto& [puzzle, plain_lines] : entries_) {
            if (plain_lines > 0) {
                answer_plain_lines({puzzle, number}, std::span(grids_).subspan(next, plain_lines),
                                   std::span(results).subspan(next, plain_lines));
                next += plain_lines;
                number += plain_lines;
            } else if (puzzle.error.empty()) {
                answers_.add({puzzle, number++}, results[next++]);
            } else {
                answers_.add_invalid({puzzle, number++}, puzzle.error);
            }
        }
    }

    template <class Result>
    void answer_plain_lines(NumberedPuzzle first, std::span<const Grid> grids,
                            std::span<const Result> results) {
        ParsedPuzzle puzzle;
        for (std::size_t i = 0; i < grids.size(); ++i) {
            if constexpr (std::is_same_v<Result, sudoku::Answer>) {
                i += answers_.add_bare_lines(results.subspan(i));
                if (i == grids.size()) return;
            }
            puzzle.grid = grids[i];
            puzzle.line = first.parsed.line + i;
            answers_.add({puzzle, first.number + i}, results[i]);
        }
    }

    SudokuContext& context_;
    ProgressBar& bar_;
    std::string file_;
    unsigned threads_;
    std::size_t first_number_;
    double fraction_per_line_;
    std::vector<Entry> entries_;
    std::vector<Grid> grids_;  // of the puzzles with no error
    std::size_t size_ = 0;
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
            full_load_ = choose_full_load();
            batch_->reserve(full_load_ / load_of(puzzle));
        }
        last_load_ = load_of(puzzle);
        batch_->add(std::move(puzzle));
        add_load(1);
    }

    std::size_t take_plain_lines(sudoku::LayoutReader& reader) override {
        if (!batch_ || has_own_rules_) return 0;
        const std::size_t room = full_load_ * threads_per_batch_ - load_;
        const std::size_t count = batch_->take_plain_lines(reader, room / last_load_);
        add_load(count);
        return count;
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
    /// Big batches are solved more quickly, and small ones share a short file between the threads.
    /// So they grow with the input, as far as the memory of all the threads allows.
    std::size_t choose_full_load() const {
        constexpr std::size_t least = 1024, most = 4096, most_in_all = 16384;
        return std::clamp(std::min(context_.puzzles_read / 8, most_in_all / context_.run.threads()),
                          least, most);
    }

    /// Roughly how long a puzzle may take. A batch holds fewer slow ones, so its answers are not
    /// late.
    std::size_t load_of(const ParsedPuzzle& puzzle) const {
        const SearchOptions& search = context_.request.search;
        if (puzzle.grid.side() > 9) return full_load_;
        const bool quick = search.has_portfolio() && context_.request.is_classic(puzzle);
        const bool is_graded = context_.request.format == OutputFormat::booklet;
        return quick && !is_long_count(search) && search.mode != Mode::tool && !is_graded ? 1 : 16;
    }

    void add_load(std::size_t puzzles) {
        load_ += puzzles * last_load_;
        if (load_ >= full_load_ * threads_per_batch_) submit();
    }

    void submit() {
        load_ = 0;
        pipeline_.submit(std::move(batch_));
    }

    SudokuContext& context_;
    unsigned threads_per_batch_;
    std::unique_ptr<Batch> batch_;
    bool has_own_rules_ = false;
    std::size_t load_ = 0, full_load_ = 0;  // of the batch
    std::size_t last_load_ = 1;             // of one puzzle
    ProgressBar bar_;
    Pipeline pipeline_;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_batcher(SudokuContext& context) {
    return std::make_unique<Batcher>(context);
}

}  // namespace gavotte::cli
