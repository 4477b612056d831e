#include "program.hpp"

#include <gavotte/simd.hpp>
#include <gavotte/version.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/system.hpp>

#include <array>
#include <new>
#include <system_error>

#include "options/arguments.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"
#include "shell/system.hpp"

namespace gavotte::cli {
namespace {

struct CommandEntry {
    std::string_view name;
    Command* run;
    std::string_view summary;
    bool runs_under_mpi = false;
};

constexpr std::array commands{
    CommandEntry{"sudoku", sudoku_command, "solve or count Sudoku puzzles"},
    CommandEntry{"generate", generate_command, "make Sudoku puzzles"},
    CommandEntry{"solve", solve_command, "solve an exact-cover problem: DLX text or a 0/1 matrix",
                 true},
    CommandEntry{"pack", pack_command, "fill a board with polyominoes or other pieces", true},
    CommandEntry{"merge", merge_command, "add up the results of --shard"},
};

std::string program_help() {
    std::string text = "Usage: gavotte COMMAND [OPTION...] [FILE...]\n\nCommands:\n";
    for (const CommandEntry& command : commands)
        text += concat("  ", command.name, std::string(11 - command.name.size(), ' '),
                       command.summary, '\n');
    return text + R"(
Exit status: 0 answered, 1 no solution, 2 bad usage or input, 3 stopped.

Examples:
  gavotte sudoku puzzles.txt
  gavotte solve --count problem.dlx
  gavotte sudoku --help
  gavotte --version
)";
}

Exit dispatch(const Invocation& invocation) {
    const auto& [words, remote_workers] = invocation;
    const std::string_view simd = instruction_set();
    if (words.empty()) throw Failure("gavotte: name a command\n\n" + program_help());
    const std::string& first = words.front();
    if (first == "--help" || first == "-h" || first == "help") {
        print(program_help());
        return Exit::answered;
    }
    if (first == "--version" || (words.size() == 2 && words[1] == "--version")) {
        print(concat("gavotte ", version(), " (", simd, ")\n"));
        return Exit::answered;
    }
    std::vector<std::string_view> names{"--help", "--version"};
    for (const CommandEntry& command : commands) {
        if (command.name == first && remote_workers && !command.runs_under_mpi)
            refuse_usage("under MPI, the commands are solve and pack");
        if (command.name == first)
            return command.run({{words.begin() + 1, words.end()}, remote_workers});
        names.push_back(command.name);
    }
    const std::string hint = suggestion(first, names);
    refuse_usage("there is no command ", in_quotes(first),
                 hint.empty() ? "; see gavotte --help" : hint);
}

Exit run_and_flush(const Invocation& invocation) {
    Exit exit = Exit::answered;
    try {
        exit = dispatch(invocation);
    } catch (const Help& help) {
        print(help.text);
    }
    flush_output();
    return exit;
}

/// Turns whatever is thrown into a message.
Exit guarded(const Invocation& invocation) {
    const auto report = [](Exit exit, std::string_view message) {
        set_exit_on_closed_pipe(std::nullopt);
        tell(message);
        return exit;
    };
    try {
        return run_and_flush(invocation);
    } catch (const InputCutShort& cut) {
        return report(Exit::stopped, cut.what());
    } catch (const Failure& failure) {
        return report(Exit::bad_input, failure.what());
    } catch (const StoredDataError& error) {
        return report(Exit::bad_input, error.what());
    } catch (const std::bad_alloc&) {
        return report(Exit::bad_input, "gavotte: out of memory");
    } catch (const std::system_error& error) {
        const bool lacks_threads = error.code() == std::errc::resource_unavailable_try_again;
        return report(
            Exit::bad_input,
            concat("gavotte: ",
                   lacks_threads ? "cannot start a thread; give fewer --threads" : error.what()));
    } catch (const std::exception& error) {
        return report(Exit::bad_input, concat("gavotte: ", error.what()));
    }
}

}  // namespace

int run_program(const Invocation& invocation) {
    // By default each batch's memory goes back to the system, to be faulted in again by the next.
    keep_freed_memory();
    os::prepare_standard_streams();
    return static_cast<int>(guarded(invocation));
}

}  // namespace gavotte::cli
