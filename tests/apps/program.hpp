// Runs the real program, as a user or another program would.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace test {

using Words = std::vector<std::string>;

struct Ended {
    std::string out;  // less what read_line() took
    std::string err;
    int exit = 0;  // 128 + N if signal N killed it
};

/// A running program, with a pipe on each standard stream. If it stays silent for a quarter of an
/// hour while it is waited for, that throws, so a hang fails only its own case.
class Program {
public:
    /// Starts gavotte. Each entry of `environment` is NAME=VALUE.
    explicit Program(const Words& arguments, const Words& environment = {});
    /// Starts gavotte with one terminal as its standard output and error. All that it shows there
    /// counts as its output.
    static Program on_terminal(const Words& arguments, const Words& environment = {});
    /// Starts a Bash script in `directory`, with gavotte on its PATH.
    static Program script(const std::string& text, const std::filesystem::path& directory);

    /// Whether gavotte is built with a sanitizer.
    static bool is_sanitized();

    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Writes to its input, and leaves that open.
    void write(std::string_view text);
    /// The next line of its output, without the line end.
    std::string read_line();
    /// Returns once its output holds this text.
    void wait_for_output(std::string_view text);
    /// How many threads it has now.
    std::size_t threads() const;
    void close_output();
    void signal(int number) const;

    /// Waits for it to end while its input is still open.
    Ended wait();
    /// Ends its input, and waits.
    Ended finish();

private:
    struct Command {
        Words words;
        bool has_terminal = false;
    };
    explicit Program(Command command);

    /// Moves some bytes through whichever pipes are ready.
    void pump();

    pid_t id_ = -1;
    int in_ = -1, out_ = -1, err_ = -1;
    std::string_view unsent_;
    Ended ended_;
};

/// Runs gavotte to its end.
Ended run(const Words& arguments, std::string_view input = "", const Words& environment = {});

/// A new directory that is removed with all it holds.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const std::filesystem::path& path() const { return path_; }
    /// Makes a file here, and returns its path.
    std::string write(const std::string& name, std::string_view text) const;
    /// Runs a Bash script here, with gavotte on its PATH.
    Ended bash(const std::string& script) const;

private:
    std::filesystem::path path_;
};

}  // namespace test
