#include "output.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>

namespace gavotte::cli {
namespace {

/// Returns 0, or the reason for a failure.
int write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(written);
        } else if (errno == EAGAIN) {
            pollfd wanted{descriptor, POLLOUT, 0};
            ::poll(&wanted, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

class Output {
public:
    Output() {
        std::signal(SIGPIPE, SIG_IGN);
        std::signal(SIGXFSZ, SIG_IGN);
    }

    void print(std::string_view text) {
        const std::lock_guard lock(mutex_);
        if (buffer_.size() + text.size() < capacity)
            buffer_ += text;
        else
            send(text);
        report_failure();
    }

    void flush() {
        const std::lock_guard lock(mutex_);
        send();
        report_failure();
    }

    /// Keeps a failure for the next print() or flush() to report.
    void flush_then_tell(std::string_view text) {
        const std::lock_guard lock(mutex_);
        send();
        if (!text.empty()) wipe_status();
        write_all(STDERR_FILENO, text);
    }

    void show_status(std::string_view line) {
        const std::lock_guard lock(mutex_);
        wipe_status();
        winsize window{};
        if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
            line = line.substr(0, window.ws_col - 1);
        write_all(STDERR_FILENO, line);
        has_status_ = !line.empty();
    }

private:
    static constexpr std::size_t capacity = std::size_t{64} << 10;

    void wipe_status() {
        if (std::exchange(has_status_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
    }

    void send(std::string_view more = "") {
        if (has_status_ && buffer_.size() + more.size() > 0 && ::isatty(STDOUT_FILENO) != 0)
            wipe_status();
        if (failure_ == 0) failure_ = write_all(STDOUT_FILENO, buffer_);
        if (failure_ == 0) failure_ = write_all(STDOUT_FILENO, more);
        if (failure_ == EPIPE) std::_Exit(EXIT_SUCCESS);
        buffer_.clear();
    }

    void report_failure() {
        if (failure_ == 0 || reported_) return;
        reported_ = true;
        throw std::system_error(failure_, std::generic_category(), "cannot write the output");
    }

    std::mutex mutex_;  // it protects the members below, and keeps writes from interleaving
    std::string buffer_;
    int failure_ = 0;
    bool reported_ = false, has_status_ = false;
};

bool is_capable_terminal(int descriptor) {
    const char* const kind = std::getenv("TERM");
    return ::isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

Output& output() {
    static Output the_output;
    return the_output;
}

}  // namespace

void print(std::string_view text) { output().print(text); }
void flush_output() { output().flush(); }
void tell(std::string_view line) { output().flush_then_tell(std::string(line) + '\n'); }

bool uses_colour() {
    static const char* const refusal = std::getenv("NO_COLOR");
    static const bool uses =
        is_capable_terminal(STDOUT_FILENO) && (refusal == nullptr || *refusal == 0);
    return uses;
}

bool can_show_status() { return is_capable_terminal(STDERR_FILENO); }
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
