#include <sudoku_text/writer.hpp>
#include <support/concat.hpp>

#include "ask/ask.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

using sudoku::Format;
using sudoku::Record;

class Single : public PuzzleSink {
public:
    explicit Single(SudokuRun& run) : run_(run), option_(run.request.search.takes_one_problem) {}

    void add(const Origin& origin, Record&& record) override {
        if (puzzle_)
            record.error = concat("--", option_, " takes one puzzle, and this is a second");
        if (record.error.empty())
            record.error = find_clash(record, run_.request.rules).value_or("");
        place_ = concat(origin.file, ':', record.line);
        if (!record.error.empty()) throw Failure(concat(place_, ": ", record.error));
        puzzle_ = std::move(record);
    }

    void finish() override {
        if (!puzzle_) throw std::runtime_error(concat("--", option_, " needs a puzzle"));
        const Format format = run_.request.format.value_or(puzzle_->format);
        const Problem problem = sudoku::encode(puzzle_->grid, puzzle_->rules(run_.request.rules));
        const Subject subject{.name = place_,
                              .problem = problem,
                              .shape = format == Format::json ? Shape::json
                                       : is_block(format)     ? Shape::block
                                                              : Shape::line,
                              .write = [&](std::string& out, const Solution& s) {
                                  write(out, sudoku::decode(problem, s), format);
                              }};
        run_.tally.add(ask(subject, run_.whole));
    }

private:
    void write(std::string& out, const sudoku::Grid& solution, Format format) const {
        if (format == Format::json) out += R"("solution":")";
        write_solution(out, solution, *puzzle_, run_.request.rules, format);
        out += format == Format::json ? "\"" : is_block(format) ? "\n\n" : "\n";
    }

    SudokuRun& run_;
    std::string_view option_;
    std::optional<Record> puzzle_;
    std::string place_;
};

}  // namespace

std::unique_ptr<PuzzleSink> make_single(SudokuRun& run) { return std::make_unique<Single>(run); }

}  // namespace gavotte::cli
