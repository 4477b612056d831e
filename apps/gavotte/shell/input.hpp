#pragma once

#include <support/lines.hpp>
#include <support/stopper.hpp>

#include <functional>
#include <span>
#include <string>

#include "exit.hpp"

namespace gavotte::cli {

/// A file that cannot be opened or read.
struct Unreadable : Failure {
    using Failure::Failure;
};

/// What messages call the file at this path.
inline std::string input_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

/// Thrown when the run is stopped before the end of its input.
struct InputCutShort : std::runtime_error {
    explicit InputCutShort(const std::string& name)
        : std::runtime_error(
              name +
              ": stopped before the end of the input; allow more time, or give it in parts") {}
};

/// A named file, or standard input for "-".
class Input {
public:
    /// Reading is cut short half a second after the time limit. But a regular file is read to its
    /// end if each line needs an answer, even if that is only "stopped".
    enum class Need { whole_text, answer_per_line };

    Input(const std::string& path, Stopper stopper, Need need = Need::whole_text);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    const std::string& name() const { return name_; }

    /// Reads what has arrived, or returns 0 at the end. If nothing has, it first calls `on_wait`.
    std::size_t read(std::span<char> buffer, const std::function<void()>& on_wait = {});

    /// Whether a read would return within that time.
    bool is_ready(std::chrono::milliseconds patience) const;
    /// 0 if the size is not known.
    double fraction_read() const { return fraction_read_; }

private:
    void check_stop() const;
    [[noreturn]] void fail() const;

    std::string name_;
    Stopper stopper_;
    Need need_;
    int descriptor_;
    bool is_file_ = false;
    double size_ = 0, fraction_read_ = 0;
};

/// Gives what `read()` does, but turns an InputError into a Failure that names the file.
auto naming_errors(const std::string& file, const auto& read) {
    try {
        return read();
    } catch (const InputError& error) {
        refuse<Failure>(file, ':', error.line(), ": ", error.what());
    }
}

/// Gives what `read` makes of the lines of a file.
auto read_lines(const std::string& path, const Stopper& stopper, std::size_t longest_line,
                const auto& read) {
    Input input(path, stopper);
    Lines lines([&](std::span<char> buffer) { return input.read(buffer); }, longest_line);
    return naming_errors(input.name(), [&] { return read(lines); });
}

}  // namespace gavotte::cli
