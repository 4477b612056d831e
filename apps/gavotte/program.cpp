#include "program.hpp"

#include <gavotte/simd.hpp>
#include <gavotte/version.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>

#include <array>
#include <functional>
#include <new>
#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "options/arguments.hpp"
#include "shell/input.hpp"
#include "shell/output.hpp"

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
    CommandEntry{"pack", pack_command, "fill a board with polyominoes or polycubes", true},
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

/// Runs a step, and turns whatever it throws into a message.
Exit guarded(const std::function<Exit()>& step) {
    try {
        return step();
    } catch (const Help& help) {
        print(help.text);
        return Exit::answered;
    } catch (const InputCutShort& cut) {
        tell(cut.what());
        return Exit::stopped;
    } catch (const Failure& failure) {
        tell(failure.what());
    } catch (const StoredDataError& error) {
        tell(error.what());
    } catch (const std::bad_alloc&) {
        tell("gavotte: out of memory");
    } catch (const std::system_error& error) {
        const bool lacks_threads = error.code() == std::errc::resource_unavailable_try_again;
        tell(concat("gavotte: ",
                    lacks_threads ? "cannot start a thread; give fewer --threads" : error.what()));
    } catch (const std::exception& error) {
        tell(concat("gavotte: ", error.what()));
    }
    return Exit::bad_input;
}

}  // namespace

int run_program(const Invocation& invocation) {
#ifdef __GLIBC__
    // By default each batch's memory goes back to the system, to be faulted in again by the next.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
    const Exit ran = guarded([&] { return dispatch(invocation); });
    const Exit wrote = guarded([] { return flush_output(), Exit::answered; });
    return static_cast<int>(worse(ran, wrote));
}

}  // namespace gavotte::cli
