#include "input.hpp"

#include <support/concat.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace gavotte::cli {

Input::Input(const std::string& path, Stopper stopper, Need need)
    : name_(input_name(path)),
      stopper_(std::move(stopper)),
      need_(need),
      descriptor_(path == "-" ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_NONBLOCK)) {
    struct stat status {};
    if (descriptor_ < 0 || ::fstat(descriptor_, &status) != 0) fail();
    is_file_ = S_ISREG(status.st_mode);
    if (is_file_) size_ = static_cast<double>(status.st_size);
}

Input::~Input() { ::close(descriptor_); }

std::size_t Input::read(std::span<char> buffer, const std::function<void()>& on_wait) {
    using namespace std::chrono_literals;
    while (true) {
        check_stop();
        if (!is_ready(0ms)) {
            if (on_wait) on_wait();
            while (!is_ready(50ms)) check_stop();
        }
        const ssize_t size = ::read(descriptor_, buffer.data(), buffer.size());
        if (size > 0 && size_ > 0) fraction_read_ += static_cast<double>(size) / size_;
        if (size >= 0) return size;
        if (errno != EINTR && errno != EAGAIN) fail();
    }
}

bool Input::is_ready(std::chrono::milliseconds patience) const {
    pollfd wanted{descriptor_, POLLIN, 0};
    return is_file_ || ::poll(&wanted, 1, static_cast<int>(patience.count())) > 0;
}

void Input::check_stop() const {
    const std::optional<Stopper::Seconds> left = stopper_.time_left();
    const bool overdue =
        (!is_file_ || need_ == Need::whole_text) && left && *left < std::chrono::milliseconds(-500);
    if (overdue || stopper_.token().stop_requested()) throw InputCutShort(name_);
}

void Input::fail() const {
    throw Unreadable(concat(name_, ": cannot read it: ", std::generic_category().message(errno)));
}

}  // namespace gavotte::cli
