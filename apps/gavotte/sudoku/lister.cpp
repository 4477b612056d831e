#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Format;
using sudoku::Record;

class Lister : public PuzzleSink {
public:
    explicit Lister(SudokuRun& run) : run_(run), answers_(run.request) {}

    void add(const Origin& origin, Record&& record) override {
        // A lone puzzle's list needs no end mark, and it is not known to be alone until the end.
        const std::size_t number = run_.puzzles_read;
        if (number == 2) print(end_mark_);
        if (record.error.empty())
            list(origin.file, record, number);
        else
            answers_.add_invalid(record, number, record.error);
        answers_.deliver(origin.file, run_);
        const Format format = run_.request.format.value_or(record.format);
        end_mark_ = format == Format::line || format == Format::leetcode ? "\n" : "";
        if (number >= 2) print(end_mark_);
    }

private:
    void list(const std::string& file, const Record& record, std::size_t number) {
        const auto visit = [&](const sudoku::Grid& solution) {
            answers_.add_listed(record, number, solution);
            answers_.deliver(file, run_);
        };
        const SudokuRequest& request = run_.request;
        const auto settings = request.settings(record.rules(request.rules), run_.whole.stopper(),
                                               request.search.threads);
        answers_.end_list(record, number, sudoku::for_each_solution(record.grid, visit, settings));
    }

    SudokuRun& run_;
    Answers answers_;
    std::string_view end_mark_;
    std::jthread flusher_ = keep_flushing();
};

}  // namespace

std::unique_ptr<PuzzleSink> make_lister(SudokuRun& run) { return std::make_unique<Lister>(run); }

}  // namespace gavotte::cli
