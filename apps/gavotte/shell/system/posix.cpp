// The program on every POSIX system, Linux among them.
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "shell/system.hpp"

namespace gavotte::cli::os {

std::vector<std::string> arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

// ---- Files

namespace {

/// A negative time is no limit.
bool wait_for(short event, int descriptor, int milliseconds) {
    pollfd wanted{descriptor, event, 0};
    return ::poll(&wanted, 1, milliseconds) > 0;
}

}  // namespace

void prepare_standard_streams() {
    // Each is opened the wrong way round, so that using it still fails.
    for (const int stream : {standard_input, standard_output, standard_error})
        if (::fcntl(stream, F_GETFD) < 0)
            ::open("/dev/null", stream == standard_input ? O_WRONLY : O_RDONLY);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::string path_of(int stream) {
    return std::array{"/dev/stdin", "/dev/stdout", "/dev/stderr"}.at(stream);
}

int open_to_read(const std::string& path) {
    return path == "-" ? ::dup(standard_input) : ::open(path.c_str(), O_RDONLY | O_NONBLOCK);
}

void close(int descriptor) { ::close(descriptor); }

std::optional<std::uint64_t> file_size(int descriptor) {
    struct stat status {};
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    return status.st_size;
}

// On macOS, poll() misses the end of a named pipe. select() sees it, but takes only low
// descriptors.
bool can_read(int descriptor, std::chrono::milliseconds patience) {
    const int milliseconds = static_cast<int>(patience.count());
    if (descriptor >= FD_SETSIZE) return wait_for(POLLIN, descriptor, milliseconds);
    fd_set wanted;
    FD_ZERO(&wanted);
    FD_SET(descriptor, &wanted);
    timeval limit{milliseconds / 1000, milliseconds % 1000 * 1000};
    return ::select(descriptor + 1, &wanted, nullptr, nullptr, &limit) > 0;
}

std::ptrdiff_t read(int descriptor, std::span<char> buffer) {
    return ::read(descriptor, buffer.data(), buffer.size());
}

bool append_output_to(const std::string& path) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND, 0666);
    if (file < 0 || ::dup2(file, standard_output) < 0) return false;
    ::close(file);
    return true;
}

bool has_room(int descriptor) { return wait_for(POLLOUT, descriptor, 0); }

std::ptrdiff_t write(int descriptor, std::string_view text) {
    while (true) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written >= 0 || (errno != EAGAIN && errno != EINTR)) return written;
        wait_for(POLLOUT, descriptor, -1);
    }
}

bool truncate(int descriptor) { return ::ftruncate(descriptor, 0) == 0; }

// EINVAL says that this file system cannot do it.
bool sync(int descriptor) { return ::fsync(descriptor) == 0 || errno == EINVAL; }

// ---- Terminals

bool is_terminal(int descriptor) { return ::isatty(descriptor) != 0; }

bool takes_escapes(int descriptor) {
    const char* const kind = std::getenv("TERM");
    return is_terminal(descriptor) && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminal_width(int descriptor) {
    winsize window{};
    return ::ioctl(descriptor, TIOCGWINSZ, &window) == 0 ? window.ws_col : 0;
}

// ---- Signals
//
// Only the thread that calls next_signal() lets them in, so they interrupt no other. sigtimedwait()
// would need no handler, but macOS lacks it.

namespace {

std::atomic<Signal> caught = Signal::none;

void catch_signal(int number) {
    caught = number == SIGINT || number == SIGTERM ? Signal::order : Signal::notice;
}

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGXCPU};

void mask_stop_signals(int how) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : stop_signals) sigaddset(&signals, number);
    ::pthread_sigmask(how, &signals, nullptr);
}

}  // namespace

void hold_signals() {
    mask_stop_signals(SIG_BLOCK);
    struct sigaction action {};
    action.sa_handler = catch_signal;
    sigfillset(&action.sa_mask);
    for (const int number : stop_signals) {
        struct sigaction before {};
        ::sigaction(number, nullptr, &before);
        if (before.sa_handler != SIG_IGN) ::sigaction(number, &action, nullptr);
    }
}

Signal next_signal(std::chrono::milliseconds patience) {
    mask_stop_signals(SIG_UNBLOCK);
    // It is a sleep that a signal cuts short.
    if (caught == Signal::none) ::poll(nullptr, 0, static_cast<int>(patience.count()));
    return caught.exchange(Signal::none);
}

}  // namespace gavotte::cli::os
