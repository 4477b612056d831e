#include "input.hpp"

#include <support/concat.hpp>

#include <cerrno>
#include <system_error>

#include "system.hpp"

namespace gavotte::cli {

Input::Input(const std::string& path, Stopper stopper, Need need)
    : name_(input_name(path)),
      stopper_(std::move(stopper)),
      need_(need),
      descriptor_(os::open_to_read(path)) {
    if (descriptor_ < 0) fail();
    const std::optional<std::uint64_t> size = os::file_size(descriptor_);
    is_file_ = size.has_value();
    size_ = static_cast<double>(size.value_or(0));
}

Input::~Input() { os::close(descriptor_); }

std::size_t Input::read(std::span<char> buffer, const std::function<void()>& on_wait) {
    using namespace std::chrono_literals;
    while (true) {
        check_stop();
        if (!is_ready(0ms)) {
            if (on_wait) on_wait();
            while (!is_ready(50ms)) check_stop();
        }
        const std::ptrdiff_t size = os::read(descriptor_, buffer);
        if (size > 0 && size_ > 0) fraction_read_ += static_cast<double>(size) / size_;
        if (size >= 0) return size;
        if (errno != EINTR && errno != EAGAIN) fail();
    }
}

bool Input::is_ready(std::chrono::milliseconds patience) const {
    return is_file_ || os::can_read(descriptor_, patience);
}

void Input::check_stop() const {
    const std::optional<Stopper::Seconds> left = stopper_.time_left();
    const bool overdue =
        (!is_file_ || need_ == Need::whole_text) && left && *left < std::chrono::milliseconds(-500);
    if (overdue || stopper_.token().stop_requested()) throw InputCutShort(name_);
}

void Input::fail() const {
    const std::string cause = std::generic_category().message(errno);
    const bool has_wildcard = name_.find('*') != std::string::npos;
    throw Unreadable(
        concat(name_, ": cannot read it: ", cause,
               has_wildcard ? "; only a shell expands '*', and this one has not" : ""));
}

}  // namespace gavotte::cli
