#include <support/concat.hpp>

#include "commands.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

void read_puzzles(Input& input, SudokuRun& run, PuzzleSink& sink) {
    const std::function<void()> before_waiting = [&] {
        sink.catch_up();
        flush_output();
    };
    Lines lines([&](std::span<char> buffer) { return input.read(buffer, before_waiting); },
                sudoku::longest_line);
    sudoku::Reader reader(lines);
    for (sudoku::Record record; reader.read(record); record = {}) {
        ++run.puzzles_read;
        sink.add(input.name(), std::move(record));
    }
}

/// Returns false if the run must end here. The puzzles read before a fault are still answered.
bool answer_file(const std::string& path, SudokuRun& run, PuzzleSink& sink) {
    const auto report = [&](Exit exit, std::string_view message) {
        sink.catch_up();
        run.tally.add(exit);
        tell(message);
    };
    try {
        Input input(path, run.stopper);
        read_puzzles(input, run, sink);
        sink.catch_up();
        return true;
    } catch (const Unreadable& error) {
        report(Exit::bad_input, error.what());
        return true;
    } catch (const InputError& error) {
        report(Exit::bad_input, concat(input_name(path), ':', error.line(), ": ", error.what()));
    } catch (const InputCutShort& cut) {
        report(Exit::stopped, cut.what());
    }
    return false;
}

}  // namespace

Exit sudoku_command(const std::vector<std::string>& words) {
    const Arguments arguments(sudoku_syntax(), words);
    const SudokuRequest request = read_sudoku_request(arguments);
    const Run whole(request.search);
    SudokuRun run{request, whole.stopper(), Notes(request.search.quiet)};
    const std::unique_ptr<PuzzleSink> sink = make_sink(run);

    print(Answers::heading(request));
    for (const std::string& path : arguments.files())
        if (!answer_file(path, run, *sink)) break;
    if (run.tally.exit == Exit::answered) {
        sink->finish();
        if (run.puzzles_read == 0 && !request.search.quiet)
            tell("gavotte: the input has no puzzle");
    }
    run.notes.sum_up();
    return whole.finish(run.tally);
}

}  // namespace gavotte::cli
