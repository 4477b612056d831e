#include <support/concat.hpp>
#include <support/file_kind.hpp>
#include <support/lines.hpp>

#include <algorithm>
#include <array>
#include <istream>
#include <utility>

namespace gavotte {
namespace {

constexpr std::size_t bytes_per_read = std::size_t{64} << 10;

/// Whether all bytes are ASCII and none is zero, as in nearly every file.
bool is_plain(std::string_view text) {
    unsigned char most = 0;  // of the bytes less one, so that a zero wraps round
    for (const char byte : text) most = std::max(most, static_cast<unsigned char>(byte - 1));
    return most < 0x7f;
}

void drop_invisible_marks(std::string& text) {
    using Change = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Change, 5> changes{
        {{"\ufeff", ""}, {"\u200b", ""}, {"\u00a0", " "}, {"\u202f", " "}, {"\u3000", " "}}};
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const auto change = std::ranges::find_if(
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
    drop_skipped();

    bytes_.resize(bytes_per_read);
    const std::string_view bytes(bytes_.data(), source_(bytes_));
    if (!std::exchange(has_begun_, true) && !describe_binary_file(bytes).empty()) {
        error_.emplace(1, concat("this is not a text file: it is ", describe_binary_file(bytes)));
        return true;
    }
    const std::size_t old_size = unfinished_.size();
    decoder_.decode(bytes, unfinished_);
    ended_ = bytes.empty();

    const bool has_end = unfinished_.find('\n', old_size) != std::string::npos;
    const std::size_t piece = has_end || ended_ ? 0 : end_of_piece();
    const bool is_too_long = !has_end && piece == 0 && unfinished_.size() > longest_line_;
    if (piece > 0)
        unfinished_.insert(piece, 1, '\n');
    else if ((ended_ || is_too_long) && !unfinished_.empty() && unfinished_.back() != '\n')
        unfinished_ += '\n';
    else if (!has_end)
        return true;

    const std::size_t whole = unfinished_.rfind('\n') + 1;
    Block& block = blocks_.emplace_back(Block{std::move(unfinished_), 0});
    unfinished_ = block.text.substr(whole);
    block.text.resize(whole);
    split(block.text, piece > 0);
    block.end = dropped_ + lines_.size();
    if (is_too_long && !error_) error_ = too_long(lines_read_);
    return true;
}

void Lines::drop_skipped() {
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(first_));
    dropped_ += std::exchange(first_, 0);
    while (!blocks_.empty() && blocks_.front().end <= dropped_) blocks_.pop_front();
}

// Where to cut the unfinished line, or 0. A comma after a bracket or quote is rarely in a string.
std::size_t Lines::end_of_piece() const {
    constexpr std::size_t shortest_piece = std::size_t{1} << 20;
    if (!allows_pieces_ || unfinished_.size() < shortest_piece) return 0;
    if (!is_in_pieces_ && unfinished_.substr(0, 4).find_first_of("[{") == std::string::npos)
        return 0;
    for (const char* const ending : {"},", "],", "\","})
        if (const std::size_t at = unfinished_.find(ending, unfinished_.size() - bytes_per_read);
            at != std::string::npos)
            return at + 2;
    return 0;
}

void Lines::split(std::string& text, bool is_piece) {
    const bool plain = is_plain(text);
    if (!plain) drop_invisible_marks(text);
    is_in_pieces_ = is_piece;
    for (std::string_view rest = text; !rest.empty() && !error_;) {
        const Line line{rest.substr(0, rest.find('\n')), lines_read_ + 1, is_piece};
        rest.remove_prefix(line.text.size() + 1);
        if (!plain && line.text.find('\0') != std::string_view::npos) {
            error_.emplace(line.number, "this is not a text file: it holds a zero byte");
        } else if (line.text.size() > longest_line_) {
            error_ = too_long(line.number);
        } else {
            lines_.push_back(line);
            lines_read_ += is_piece ? 0 : 1;
        }
    }
}

InputError Lines::too_long(std::size_t line) const {
    return {line, concat("the line is longer than the limit of ", longest_line_, " bytes")};
}

}  // namespace gavotte
