#include <support/concat.hpp>
#include <support/paths.hpp>
#include <support/text.hpp>

#include <filesystem>

#include "commands/commands.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"
#include "sinks.hpp"

namespace gavotte::cli {
namespace {

/// A word of the command line is a puzzle if it looks like one, and no file has that name.
bool is_puzzle(const std::string& word) {
    const auto is_cell = [](char mark) {
        return is_digit(mark) || mark == '.' || mark == '_' || mark == '-';
    };
    const std::size_t cells = std::ranges::count_if(word, is_cell);
    const bool fits = sudoku::looks_like_variant(word) ||
                      (word.size() > 64 ? word.find('/') == std::string::npos || cells >= 81
                                        : word.size() > 8 && cells == word.size());
    if (!fits) return false;
    // Windows takes a row of dots, such as an empty grid, for the current folder.
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(to_path(word), ignored);
    return !exists(status) || (is_directory(status) && word.starts_with("..."));
}

/// Reads the files of the command line, and hands their puzzles to the sink for its mode.
class Feeder {
public:
    explicit Feeder(SudokuContext& context) : context_(context), sink_(make_sink(context)) {}

    /// Returns false if the run must end here. The puzzles read before a fault are still answered.
    bool feed(const std::string& word) {
        const bool is_text = is_puzzle(word);
        const std::string name = is_text ? "<argument>" : input_name(word);
        try {
            is_text ? read_text(name, word) : read_file(word);
            sink_->catch_up();
            return true;
        } catch (const Unreadable& error) {
            report(Exit::bad_input, error.what());
            return true;
        } catch (const InputError& error) {
            report(Exit::bad_input, concat(name, ':', error.line(), ": ", error.what()));
        } catch (const InputCutShort& cut) {
            report(Exit::stopped, cut.what());
        }
        return false;
    }

    void finish() {
        if (has_failed_) return;
        sink_->finish();
        if (context_.puzzles_read == 0 && !context_.request.search.quiet)
            tell("gavotte: the input has no puzzle");
    }

    bool met_only_classics() const { return only_classics_; }

private:
    static std::unique_ptr<PuzzleSink> make_sink(SudokuContext& context) {
        const SearchOptions& search = context.request.search;
        if (search.needs_one_problem) return make_single(context);
        if (search.mode == Mode::check) return make_checker(context);
        return search.mode == Mode::list ? make_lister(context) : make_batcher(context);
    }

    void read_text(const std::string& name, std::string_view text) {
        Lines lines(text, sudoku::longest_line);
        read_puzzles(lines, name, [] { return 0.0; });
    }

    void read_file(const std::string& path) {
        Input input(path, context_.run.stopper(), Input::Need::answer_per_line);
        const std::function<void()> before_waiting = [&] {
            sink_->catch_up();
            flush_output();
        };
        Lines lines([&](std::span<char> buffer) { return input.read(buffer, before_waiting); },
                    sudoku::longest_line,
                    [&](std::chrono::milliseconds patience) { return input.is_ready(patience); });
        read_puzzles(lines, input.name(), [&] { return input.fraction_read(); });
    }

    void read_puzzles(Lines& lines, const std::string& name, const auto& fraction_read) {
        const auto note = [&](std::size_t line, const std::string& text) {
            sink_->catch_up();  // so that the notes come in order
            context_.notes.add(name, {Note::Kind::skipped, line, text});
        };
        sudoku::LayoutReader reader(lines, context_.request.expected, note);
        while (true) {
            sudoku::ParsedPuzzle puzzle;
            if (!reader.read(puzzle)) return;
            ++context_.puzzles_read;
            const bool is_classic = context_.request.is_classic(puzzle);
            if (!is_classic) {
                only_classics_ = false;
                if (puzzle.error.empty()) puzzle.error = context_.request.why_unfit(puzzle);
            }
            sink_->add({name, fraction_read(), lines.lines_read()}, std::move(puzzle));
            if (is_classic) context_.puzzles_read += sink_->take_plain_lines(reader);
        }
    }

    void report(Exit exit, std::string_view message) {
        sink_->catch_up();
        context_.tally.add(exit);
        tell(message);
        has_failed_ = true;
    }

    SudokuContext& context_;
    std::unique_ptr<PuzzleSink> sink_;
    bool has_failed_ = false, only_classics_ = true;
};

}  // namespace

Exit sudoku_command(const Invocation& invocation) {
    const Arguments arguments(sudoku_syntax(), invocation.words);
    if (arguments.text(Flag::judge) == "list") throw Help{judge_list()};
    const SudokuRequest request(arguments);
    const SearchOptions& search = request.search;
    if (request.answers_file == "-" && std::ranges::count(arguments.files(), "-") > 0)
        refuse_usage("the puzzles and the answers cannot both be standard input");
    const Run run(search);
    const std::unique_ptr<SudokuWriter> writer = request.make_writer();
    SudokuContext context{request, run, *writer, Notes(search.quiet)};

    bool used_lanes = search.mode != Mode::list && !search.needs_one_problem;
    {
        Feeder feeder(context);
        print(writer->heading(request.answer_name()));
        for (const std::string& word : arguments.files())
            if (!feeder.feed(word)) break;
        feeder.finish();
        if (!search.needs_one_problem) writer->finish();
        used_lanes &=
            search.has_portfolio() && !context.request.seed() && feeder.met_only_classics();
    }
    context.notes.sum_up();
    return run.finish(context.tally,
                      used_lanes ? std::optional(EngineChoice::lanes) : std::nullopt);
}

}  // namespace gavotte::cli
