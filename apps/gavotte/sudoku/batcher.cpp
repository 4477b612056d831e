#include "sinks.hpp"

#include <gavotte/dlx.hpp>
#include <support/concat.hpp>

#include <sstream>

#include "shell/output.hpp"
#include "shell/pipeline.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Format;
using sudoku::Grid;
using sudoku::Record;

/// Puzzles from one file that are solved or counted together.
class Batch : public Pipeline::Job {
public:
    Batch(SudokuRun& run, std::string file, unsigned threads, std::vector<Record> records)
        : run_(run),
          file_(std::move(file)),
          threads_(threads),
          first_number_(run.puzzles_read + 1 - records.size()),
          records_(std::move(records)),
          answers_(run.request) {}

    void work() override {
        std::vector<Grid> puzzles;
        puzzles.reserve(records_.size());
        for (const Record& record : records_)
            if (record.error.empty()) puzzles.push_back(record.grid);
        const sudoku::Settings settings = run_.request.settings(run_.stopper, threads_);
        if (run_.request.search.question == Question::count)
            answer(sudoku::count(puzzles, settings));
        else
            answer(sudoku::solve(puzzles, settings));
    }

    void deliver() override { answers_.deliver(file_, run_.notes, run_.tally); }

private:
    template <class Result>
    void answer(const std::vector<Result>& results) {
        answers_.reserve(records_.size());
        auto result = results.begin();
        std::size_t number = first_number_;
        for (const Record& record : records_) {
            if (record.error.empty())
                answers_.add(record, number++, *result++);
            else
                answers_.add_invalid(record, number++, record.error);
        }
    }

    SudokuRun& run_;
    std::string file_;
    unsigned threads_;
    std::size_t first_number_;
    std::vector<Record> records_;
    Answers answers_;
};

/// Quick puzzles are shared between threads batch by batch, so that writing is shared too. Where
/// one puzzle may take long, all the threads work on each batch.
class Batcher : public PuzzleSink {
public:
    explicit Batcher(SudokuRun& run)
        : run_(run),
          threads_per_batch_(is_quick(run.request) ? 1 : run.request.search.threads),
          batch_size_(is_quick(run.request) ? 1024 : 64 * threads_per_batch_),
          pipeline_(run.request.search.threads / threads_per_batch_) {}

    void add(const std::string& file, Record record) override {
        if (records_.empty()) {
            file_ = file;
            records_.reserve(batch_size_);
        }
        records_.push_back(std::move(record));
        if (records_.size() == batch_size_) submit();
    }

    void catch_up() override {
        if (!records_.empty()) submit();
        pipeline_.deliver_all();
    }

private:
    static bool is_quick(const SudokuRequest& request) {
        const SearchOptions& search = request.search;
        const bool few = search.question == Question::one || (search.limit && *search.limit <= 100);
        return few && search.engine.value == Engine::automatic;
    }

    void submit() {
        pipeline_.submit(
            std::make_unique<Batch>(run_, file_, threads_per_batch_, std::exchange(records_, {})));
    }

    SudokuRun& run_;
    unsigned threads_per_batch_;
    std::size_t batch_size_;
    std::string file_;
    std::vector<Record> records_;
    Pipeline pipeline_;
};

/// Prints every solution of each puzzle as it is found.
class Lister : public PuzzleSink {
public:
    explicit Lister(SudokuRun& run) : run_(run), answers_(run.request) {}

    void add(const std::string& file, Record record) override {
        // A lone puzzle's list needs no end mark, and it is not known to be alone until the end.
        const std::size_t number = run_.puzzles_read;
        if (number == 2) print(end_mark_);
        if (record.error.empty())
            list(file, record, number);
        else
            answers_.add_invalid(record, number, record.error);
        answers_.deliver(file, run_.notes, run_.tally);
        const Format format = run_.request.format.value_or(record.format);
        end_mark_ = format == Format::line || format == Format::leetcode ? "\n" : "";
        if (number >= 2) print(end_mark_);
    }

private:
    void list(const std::string& file, const Record& record, std::size_t number) {
        const auto visit = [&](const Grid& solution) {
            answers_.add_listed(record, number, solution);
            answers_.deliver(file, run_.notes, run_.tally);
        };
        const auto settings = run_.request.settings(run_.stopper, run_.request.search.threads);
        answers_.end_list(record, number, sudoku::for_each_solution(record.grid, visit, settings));
    }

    SudokuRun& run_;
    Answers answers_;
    std::string_view end_mark_;
    std::jthread flusher_ = keep_flushing();
};

/// Prints the exact-cover problem of the one puzzle.
class Emitter : public PuzzleSink {
public:
    void add(const std::string& file, Record record) override {
        if (puzzle_) record.error = "--emit-dlx takes one puzzle, and this is a second";
        if (record.error.empty()) record.error = sudoku::find_clash(record.grid).value_or("");
        if (!record.error.empty())
            throw Failure(concat(file, ':', record.line, ": ", record.error));
        puzzle_ = record.grid;
    }

    void finish() override {
        if (!puzzle_) throw std::runtime_error("--emit-dlx needs a puzzle");
        std::ostringstream text;
        write_dlx(text, sudoku::encode(*puzzle_));
        print(text.str());
    }

private:
    std::optional<Grid> puzzle_;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_sink(SudokuRun& run) {
    if (run.request.search.question == Question::emit_dlx) return std::make_unique<Emitter>();
    if (run.request.search.question == Question::all) return std::make_unique<Lister>(run);
    return std::make_unique<Batcher>(run);
}

}  // namespace gavotte::cli
