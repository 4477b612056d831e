#include "output.hpp"

#include <support/escape.hpp>
#include <support/paths.hpp>

#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>

#include "system.hpp"

namespace gavotte::cli {
namespace {

/// The descriptor that is being written, or -1. It is read without a lock, which the writer holds.
std::atomic<int> busy_descriptor = -1;

/// Returns 0, or the reason for a failure.
int write_all(int descriptor, std::string_view text) {
    int failure = 0;
    busy_descriptor = descriptor;
    while (!text.empty() && failure == 0) {
        const std::ptrdiff_t written = os::write(descriptor, text);
        if (written >= 0)
            text.remove_prefix(written);
        else
            failure = errno;
    }
    busy_descriptor = -1;
    return failure;
}

class Output {
public:
    void redirect(const std::string& path) {
        const std::lock_guard lock(mutex_);
        if (!os::append_output_to(path))
            refuse<Failure>(path, ": cannot write it: ", std::strerror(errno));
        name_ = path;
        has_old_contents_ = std::filesystem::is_regular_file(to_path(path));
    }

    bool has_old_contents() {
        const std::lock_guard lock(mutex_);
        return has_old_contents_;
    }

    void keep_old_contents() {
        const std::lock_guard lock(mutex_);
        has_old_contents_ = false;
    }

    void set_exit_on_closed_pipe(std::optional<Exit> exit) {
        const std::lock_guard lock(mutex_);
        exit_on_closed_pipe_ = exit;
    }

    void print(std::string_view text) {
        const std::lock_guard lock(mutex_);
        if (buffer_.size() + text.size() < capacity)
            buffer_ += text;
        else
            send(text);
        report_failure();
    }

    void flush(bool commits) {
        const std::lock_guard lock(mutex_);
        if (commits) drop_old_contents();
        send();
        report_failure();
    }

    /// Keeps a failure for the next print() or flush() to report.
    void flush_then_tell(std::string_view text) {
        const std::lock_guard lock(mutex_);
        send();
        if (!text.empty()) wipe_status();
        write_all(os::standard_error, text);
    }

    void show_status(std::string_view line) {
        const std::lock_guard lock(mutex_);
        wipe_status();
        if (const std::size_t width = os::terminal_width(os::standard_error); width > 0)
            line = line.substr(0, width - 1);
        write_all(os::standard_error, line);
        has_status_ = !line.empty();
    }

private:
    static constexpr std::size_t capacity = std::size_t{64} << 10;

    void wipe_status() {
        if (std::exchange(has_status_, false)) write_all(os::standard_error, "\r\x1b[K");
    }

    void drop_old_contents() {
        if (std::exchange(has_old_contents_, false) && !os::truncate(os::standard_output))
            failure_ = errno;
    }

    void send(std::string_view more = "") {
        if (buffer_.empty() && more.empty()) return;
        if (has_status_ && os::is_terminal(os::standard_output)) wipe_status();
        drop_old_contents();
        if (failure_ == 0) failure_ = write_all(os::standard_output, buffer_);
        if (failure_ == 0) failure_ = write_all(os::standard_output, more);
        if (failure_ == EPIPE && exit_on_closed_pipe_)
            std::_Exit(static_cast<int>(*exit_on_closed_pipe_));
        buffer_.clear();
    }

    void report_failure() const {
        if (failure_ == 0 || failure_ == EPIPE) return;
        throw std::system_error(failure_, std::generic_category(), "cannot write " + name_);
    }

    std::mutex mutex_;  // it protects the members below, and keeps writes from interleaving
    std::string name_ = "the output", buffer_;
    int failure_ = 0;
    std::optional<Exit> exit_on_closed_pipe_ = Exit::answered;
    bool has_old_contents_ = false, has_status_ = false;
};

Output& output() {
    static Output the_output;
    return the_output;
}

}  // namespace

void print(std::string_view text) {
    static const bool is_terminal = os::is_terminal(os::standard_output);
    if (is_terminal) return output().print(terminal_text(text));
    output().print(text);
}

void print_drawing(std::string_view text) { output().print(text); }
void flush_output() { output().flush(false); }
void tell(std::string_view line) { output().flush_then_tell(terminal_text(line) + '\n'); }

void redirect_output(const std::string& path) { output().redirect(path); }
bool holds_old_output() { return output().has_old_contents(); }
void append_to_output() { output().keep_old_contents(); }
void commit_output() { output().flush(true); }

void set_exit_on_closed_pipe(std::optional<Exit> exit) { output().set_exit_on_closed_pipe(exit); }

bool is_output_stalled() {
    const int descriptor = busy_descriptor;
    return descriptor >= 0 && !os::has_room(descriptor);
}

void abandon_output() {
    if (os::has_room(os::standard_error))
        write_all(os::standard_error,
                  "gavotte: stopped, and the rest of the output was not read; try --output FILE\n");
    std::_Exit(static_cast<int>(Exit::stopped));
}

bool uses_colour() {
    static const char* const refusal = std::getenv("NO_COLOR");
    static const bool uses =
        os::takes_escapes(os::standard_output) && (refusal == nullptr || *refusal == 0);
    return uses;
}

bool can_show_status() { return os::takes_escapes(os::standard_error); }
void show_status(std::string_view line) { output().show_status(line); }

bool sleep_unless_stopped(const std::stop_token& stop, std::chrono::milliseconds time) {
    std::mutex mutex;  // it protects nothing, but the wait needs one
    std::unique_lock lock(mutex);
    return !std::condition_variable_any().wait_for(lock, stop, time,
                                                   [&] { return stop.stop_requested(); });
}

std::jthread keep_flushing() {
    return std::jthread([](const std::stop_token& stop) {
        while (sleep_unless_stopped(stop, std::chrono::milliseconds(50)))
            output().flush_then_tell("");
    });
}

}  // namespace gavotte::cli
