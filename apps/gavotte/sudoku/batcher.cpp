#include "ask/search_bar.hpp"
#include "shell/output.hpp"
#include "shell/pipeline.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Grid;
using sudoku::Record;

bool is_long_count(const SearchOptions& search) {
    return search.asked == Asked::count && search.limit.value_or(101) > 100;
}

/// Puzzles from one file, under the same rules, that are solved or counted together.
class Batch : public Pipeline::Job {
public:
    Batch(SudokuRun& run, ProgressBar& bar, const Origin& origin, sudoku::Rules its_rules,
          unsigned threads)
        : rules(std::move(its_rules)),
          run_(run),
          bar_(bar),
          file_(origin.file),
          threads_(threads),
          first_number_(run.puzzles_read),
          fraction_per_line_(origin.fraction / static_cast<double>(origin.lines)),
          answers_(run.request) {}

    void work() override {
        std::vector<Grid> puzzles;
        puzzles.reserve(records.size());
        for (const Record& record : records)
            if (record.error.empty()) puzzles.push_back(record.grid);
        const sudoku::Settings settings =
            run_.request.settings(rules, run_.whole.stopper(), threads_);
        const SearchOptions& search = run_.request.search;
        if (is_long_count(search) && puzzles.size() == 1 && first_number_ == 1 && !search.quiet &&
            can_show_status())
            answer(std::vector{count_with_bar(puzzles[0])});
        else if (search.asked == Asked::count)
            answer(sudoku::count(puzzles, settings));
        else
            answer(sudoku::solve(puzzles, settings));
    }

    void deliver() override {
        answers_.deliver(file_, run_);
        // Puzzles that are typed or trickle in get no bar.
        const std::size_t done = first_number_ + records.size() - 1;
        if (fraction_per_line_ > 0 || done > 1000)
            bar_.update(done, fraction_per_line_ * static_cast<double>(records.back().line));
    }

    const sudoku::Rules rules;
    std::vector<Record> records;

private:
    /// Only the exact-cover search can say how far it has come.
    Total count_with_bar(const Grid& puzzle) const {
        const Problem problem = sudoku::encode(puzzle, rules);
        Settings settings = run_.whole.settings();
        add_progress_bar(settings, problem);
        return count(problem, settings);
    }

    template <class Result>
    void answer(const std::vector<Result>& results) {
        answers_.reserve(records.size());
        auto result = results.begin();
        std::size_t number = first_number_;
        for (const Record& record : records) {
            if (record.error.empty())
                answers_.add(record, number++, *result++);
            else
                answers_.add_invalid(record, number++, record.error);
        }
    }

    SudokuRun& run_;
    ProgressBar& bar_;
    std::string file_;
    unsigned threads_;
    std::size_t first_number_;
    double fraction_per_line_;
    Answers answers_;
};

/// Threads take a batch each, so that writing is shared too. But one long count may take ages, so
/// there all the threads work on each batch.
class Batcher : public PuzzleSink {
public:
    explicit Batcher(SudokuRun& run)
        : run_(run),
          threads_per_batch_(is_long_count(run.request.search) ? run.request.search.threads : 1),
          bar_("puzzle", run.request.search.quiet),
          pipeline_(run.request.search.threads / threads_per_batch_) {}

    void add(const Origin& origin, Record&& record) override {
        const SudokuRequest& request = run_.request;
        if (batch_ && (record.particulars || has_own_rules_) &&
            record.rules(request.rules) != batch_->rules)
            submit();
        if (!batch_) {
            batch_ = std::make_unique<Batch>(run_, bar_, origin, record.rules(request.rules),
                                             threads_per_batch_);
            has_own_rules_ = record.particulars != nullptr;
            batch_->records.reserve(full_load / load_of(record));
        }
        load_ += load_of(record);
        batch_->records.push_back(std::move(record));
        if (load_ >= full_load * threads_per_batch_) submit();
    }

    void catch_up() override {
        if (batch_) submit();
        pipeline_.deliver_all();
    }

    void finish() override {
        const sudoku::Judge* const judge = run_.request.judge;
        if (judge != nullptr && judge->wants_sum && run_.tally.exit == Exit::answered)
            print(std::to_string(run_.sum) + '\n');
    }

private:
    static constexpr std::size_t full_load = 1024;

    /// Roughly how long it may take, so that slow answers are not held back.
    std::size_t load_of(const Record& record) const {
        const SearchOptions& search = run_.request.search;
        if (record.grid.side() > 9) return full_load;
        const bool quick =
            search.engine.value == Engine::automatic && run_.request.is_classic(record);
        return quick && !is_long_count(search) ? 1 : 16;
    }

    void submit() {
        load_ = 0;
        pipeline_.submit(std::move(batch_));
    }

    SudokuRun& run_;
    unsigned threads_per_batch_;
    std::unique_ptr<Batch> batch_;
    bool has_own_rules_ = false;
    std::size_t load_ = 0;
    ProgressBar bar_;
    Pipeline pipeline_;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_batcher(SudokuRun& run) { return std::make_unique<Batcher>(run); }

}  // namespace gavotte::cli
