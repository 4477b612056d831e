#include "program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#if __has_include(<pty.h>)
#include <pty.h>
#else
#include <util.h>  // macOS declares openpty() here
#endif

#include <array>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <utility>

namespace test {
namespace {

// It is far beyond what the slowest machine needs, so that only a hang reaches it.
constexpr int patience_in_milliseconds = 300'000;

void require(bool succeeded, const char* what) {
    if (!succeeded) throw std::system_error(errno, std::generic_category(), what);
}

struct Pipe {
    /// A pseudo-terminal works like a pipe here, and leaves line ends as they are.
    explicit Pipe(bool is_terminal = false) {
        termios mode{};
        ::cfmakeraw(&mode);
        require((is_terminal ? ::openpty(&ends[0], &ends[1], nullptr, &mode, nullptr)
                             : ::pipe(ends.data())) == 0,
                "pipe");
        for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }

    std::array<int, 2> ends{};  // for reading, for writing
};

void shut(int& descriptor) {
    if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

void receive(int& descriptor, std::string& text) {
    std::array<char, 65536> buffer;
    const ssize_t size = ::read(descriptor, buffer.data(), buffer.size());
    if (size > 0)
        text.append(buffer.data(), size);
    else
        shut(descriptor);
}

Words gavotte_command(const Words& arguments, const Words& environment) {
    Words words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.emplace_back(GAVOTTE_PROGRAM);
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
}

}  // namespace

Program::Program(const Words& arguments, const Words& environment)
    : Program(Command{gavotte_command(arguments, environment)}) {}

Program Program::on_terminal(const Words& arguments, const Words& environment) {
    Words variables{"TERM=xterm", "NO_COLOR="};
    variables.insert(variables.end(), environment.begin(), environment.end());
    return Program(Command{gavotte_command(arguments, variables), true});
}

Program Program::script(const std::string& text, const std::filesystem::path& directory) {
    const std::string programs = std::filesystem::path(GAVOTTE_PROGRAM).parent_path();
    const std::string set_up = R"(PATH=$1:$PATH; cd "$2" || exit; shift 2; )";
    return Program(Command{{"bash", "-c", set_up + text, "bash", programs, directory}});
}

bool Program::is_sanitized() {
    return std::string_view(GAVOTTE_FLAGS).find("-fsanitize") != std::string_view::npos;
}

Program::Program(Command command) {
    std::vector<char*> words;
    for (std::string& word : command.words) words.push_back(word.data());
    words.push_back(nullptr);

    // A program may rightly end before it has read all its input.
    std::signal(SIGPIPE, SIG_IGN);
    Pipe in, out(command.has_terminal), err;
    id_ = ::fork();
    require(id_ >= 0, "fork");
    if (id_ == 0) {
        for (const int number : {SIGPIPE, SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGXCPU})
            std::signal(number, SIG_DFL);
        ::dup2(in.ends[0], STDIN_FILENO);
        ::dup2(out.ends[1], STDOUT_FILENO);
        ::dup2((command.has_terminal ? out : err).ends[1], STDERR_FILENO);
        ::execvp(words[0], words.data());
        ::_exit(127);
    }
    for (const int childs_end : {in.ends[0], out.ends[1], err.ends[1]}) ::close(childs_end);
    in_ = in.ends[1];
    out_ = out.ends[0];
    err_ = err.ends[0];
    ::fcntl(in_, F_SETFL, O_NONBLOCK);
}

Program::~Program() {
    for (int* descriptor : {&in_, &out_, &err_}) shut(*descriptor);
    if (id_ < 0) return;
    ::kill(id_, SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

void Program::write(std::string_view text) {
    for (unsent_ = text; !unsent_.empty() && in_ >= 0;) pump();
    unsent_ = {};
}

void Program::wait_for_output(std::string_view text) {
    while (ended_.out.find(text) == std::string::npos) {
        if (out_ < 0)
            throw std::runtime_error("the output ended early: " + ended_.out + ended_.err);
        pump();
    }
}

std::size_t Program::threads() const {
    const std::filesystem::directory_iterator tasks("/proc/" + std::to_string(id_) + "/task");
    return std::distance(tasks, {});
}

std::string Program::read_line() {
    wait_for_output("\n");
    std::string line = ended_.out.substr(0, ended_.out.find('\n'));
    ended_.out.erase(0, line.size() + 1);
    return line;
}

void Program::close_output() { shut(out_); }

void Program::signal(int number) const { require(id_ > 0 && ::kill(id_, number) == 0, "kill"); }

Ended Program::wait() {
    while (out_ >= 0 || err_ >= 0) pump();
    int status = 0;
    require(id_ > 0 && ::waitpid(std::exchange(id_, -1), &status, 0) > 0, "waitpid");
    ended_.exit = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return ended_;
}

Ended Program::finish() {
    shut(in_);
    return wait();
}

void Program::pump() {
    std::array<pollfd, 3> pipes{
        {{unsent_.empty() ? -1 : in_, POLLOUT, 0}, {out_, POLLIN, 0}, {err_, POLLIN, 0}}};
    if (::poll(pipes.data(), pipes.size(), patience_in_milliseconds) == 0)
        throw std::runtime_error("the program hangs: " + ended_.err);
    if (pipes[0].revents != 0) {
        const ssize_t size = ::write(in_, unsent_.data(), unsent_.size());
        if (size >= 0)
            unsent_.remove_prefix(size);
        else if (errno != EAGAIN)
            shut(in_);
    }
    if (pipes[1].revents != 0) receive(out_, ended_.out);
    if (pipes[2].revents != 0) receive(err_, ended_.err);
}

Ended run(const Words& arguments, std::string_view input, const Words& environment) {
    Program program(arguments, environment);
    program.write(input);
    return program.finish();
}

Scratch::Scratch() {
    std::string name = std::filesystem::temp_directory_path() / "gavotte-test-XXXXXX";
    require(::mkdtemp(name.data()) != nullptr, "mkdtemp");
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view text) const {
    std::ofstream file(path_ / name, std::ios::binary);
    require(static_cast<bool>(file << text << std::flush), "write");
    return path_ / name;
}

Ended Scratch::bash(const std::string& script) const {
    return Program::script(script, path_).finish();
}

}  // namespace test
