#include "output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <string>
#include <system_error>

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
        write_all(STDERR_FILENO, text);
    }

private:
    static constexpr std::size_t capacity = std::size_t{64} << 10;

    void send(std::string_view more = "") {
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

    std::mutex mutex_;
    std::string buffer_;
    int failure_ = 0;
    bool reported_ = false;
};

Output& output() {
    static Output the_output;
    return the_output;
}

}  // namespace

void print(std::string_view text) { output().print(text); }
void flush_output() { output().flush(); }
void tell(std::string_view line) { output().flush_then_tell(std::string(line) + '\n'); }

std::jthread keep_flushing() {
    return std::jthread([](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any alarm;
        const auto stopped = [&] { return stop.stop_requested(); };
        while (!alarm.wait_for(lock, stop, std::chrono::milliseconds(50), stopped))
            output().flush_then_tell("");
    });
}

}  // namespace gavotte::cli
