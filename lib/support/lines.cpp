#include <support/concat.hpp>
#include <support/lines.hpp>

#include <algorithm>
#include <array>
#include <istream>

namespace gavotte {
namespace {

constexpr std::size_t bytes_per_read = std::size_t{64} << 10;

/// Whether all bytes are ASCII and none is zero, as in nearly every file.
bool is_plain(std::string_view text) {
    signed char least = 1;
    for (const char byte : text) least = std::min(least, static_cast<signed char>(byte));
    return least > 0;
}

void drop_invisible_marks(std::string& text) {
    using Change = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Change, 5> changes{
        {{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"\u202f", " "}, {"\u3000", " "}}};
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const auto* change = std::ranges::find_if(
            changes, [&](const Change& c) { return rest.starts_with(c.first); });
        plain += change != changes.end() ? change->second : rest.substr(0, 1);
        rest.remove_prefix(change != changes.end() ? change->first.size() : 1);
    }
    text = std::move(plain);
}

}  // namespace

Lines::Lines(std::string_view text, std::size_t longest_line)
    : source_([text](std::span<char> buffer) mutable {
          const std::size_t size = text.copy(buffer.data(), buffer.size());
          text.remove_prefix(size);
          return size;
      }),
      longest_line_(longest_line) {}

Lines::Lines(std::istream& in, std::size_t longest_line)
    : source_([&in](std::span<char> buffer) {
          return static_cast<std::size_t>(in.rdbuf()->sgetn(buffer.data(), std::ssize(buffer)));
      }),
      longest_line_(longest_line) {
    if (!in) throw std::ios_base::failure("the stream cannot be read");
}

bool Lines::read_more() {
    if (error_) throw InputError(*error_);
    if (ended_) return false;

    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(first_));
    first_ = 0;
    const std::size_t first_needed = lines_read_ + 1 - lines_.size();
    while (!blocks_.empty() && blocks_.front().last_line < first_needed) blocks_.pop_front();

    bytes_.resize(bytes_per_read);
    const std::size_t size = source_(bytes_);
    const std::size_t old_size = unfinished_.size();
    decoder_.decode({bytes_.data(), size}, unfinished_);
    ended_ = size == 0;

    const std::size_t last_end = std::string_view(unfinished_).substr(old_size).rfind('\n');
    const bool is_too_long = last_end == std::string::npos && unfinished_.size() > longest_line_;
    if ((ended_ || is_too_long) && !unfinished_.empty() && unfinished_.back() != '\n')
        unfinished_ += '\n';
    else if (last_end == std::string::npos)
        return true;

    const std::size_t whole = unfinished_.rfind('\n') + 1;
    Block& block = blocks_.emplace_back(Block{std::move(unfinished_), 0});
    unfinished_ = block.text.substr(whole);
    block.text.resize(whole);
    split(block.text);
    block.last_line = lines_read_;
    if (is_too_long && !error_) error_ = too_long(lines_read_);
    return true;
}

void Lines::split(std::string& text) {
    const bool plain = is_plain(text);
    if (!plain) drop_invisible_marks(text);
    for (std::string_view rest = text; !rest.empty() && !error_;) {
        const Line line{rest.substr(0, rest.find('\n')), lines_read_ + 1};
        rest.remove_prefix(line.text.size() + 1);
        if (!plain && line.text.find('\0') != std::string_view::npos) {
            error_.emplace(line.number, "this is not a text file: it holds a zero byte");
        } else if (line.text.size() > longest_line_) {
            error_ = too_long(line.number);
        } else {
            lines_.push_back(line);
            ++lines_read_;
        }
    }
}

InputError Lines::too_long(std::size_t line) const {
    return {line, concat("the line is longer than the limit of ", longest_line_, " bytes")};
}

}  // namespace gavotte
