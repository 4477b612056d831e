#include "process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <stdexcept>
#include <string_view>
#include <system_error>

namespace bench {
namespace {

void check(int error, const std::string& action) {
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot " + action);
}

class Redirections {
public:
    Redirections() { check(posix_spawn_file_actions_init(&actions_), "redirect a process"); }
    ~Redirections() { posix_spawn_file_actions_destroy(&actions_); }
    Redirections(const Redirections&) = delete;
    Redirections& operator=(const Redirections&) = delete;

    void open(int descriptor, const std::filesystem::path& file, int flags) {
        check(posix_spawn_file_actions_addopen(&actions_, descriptor, file.c_str(), flags, 0600),
              "redirect to " + file.string());
    }
    const posix_spawn_file_actions_t* get() const { return &actions_; }

private:
    posix_spawn_file_actions_t actions_{};
};

void inherit_environment(std::vector<std::string>& environment) {
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        const auto name = inherited.substr(0, inherited.find('=') + 1);
        const auto overrides = [&](const std::string& set) { return set.starts_with(name); };
        if (std::ranges::none_of(environment, overrides)) environment.emplace_back(inherited);
    }
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    for (std::string& text : strings) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::string describe_failure(const std::string& program, int status,
                             const std::filesystem::path& errors) {
    std::string message = program;
    message += WIFEXITED(status) ? " exited with " + std::to_string(WEXITSTATUS(status))
                                 : " died of signal " + std::to_string(WTERMSIG(status));
    constexpr int quoted_lines = 5;
    std::ifstream file(errors);
    std::string line;
    for (int i = 0; i < quoted_lines && std::getline(file, line); ++i) message += "\n  " + line;
    return message;
}

}  // namespace

Cost run_process(Command command, const std::filesystem::path& output,
                 const std::filesystem::path& errors) {
    const std::string program = command.words.at(0);
    inherit_environment(command.environment);
    const auto words = null_terminated(command.words);
    const auto environment = null_terminated(command.environment);

    Redirections streams;
    streams.open(0, command.input, O_RDONLY);
    streams.open(1, output, O_WRONLY | O_CREAT | O_TRUNC);
    streams.open(2, errors, O_WRONLY | O_CREAT | O_TRUNC);

    const auto start = std::chrono::steady_clock::now();
    pid_t child = 0;
    check(posix_spawnp(&child, words[0], streams.get(), nullptr, words.data(), environment.data()),
          "start " + program);
    int status = 0;
    rusage usage{};
    while (wait4(child, &status, 0, &usage) < 0)
        if (errno != EINTR) check(errno, "wait for " + program);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    const Cost cost{.seconds = elapsed.count(),
                    .peak_mib = static_cast<double>(usage.ru_maxrss) / 1024};
    if (!WIFEXITED(status) || WEXITSTATUS(status) != 0)
        throw ProcessFailed(describe_failure(program, status, errors),
                            WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), cost);
    return cost;
}

std::optional<Cost> run_within(std::size_t seconds, Command command,
                               const std::filesystem::path& output,
                               const std::filesystem::path& errors) {
    constexpr int timed_out = 124;
    command.words.insert(command.words.begin(), {"timeout", std::to_string(seconds)});
    try {
        return run_process(std::move(command), output, errors);
    } catch (const ProcessFailed& failure) {
        if (failure.status != timed_out) throw;
        return std::nullopt;
    }
}

std::filesystem::path gavotte_program() {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename("gavotte");
}

}  // namespace bench
