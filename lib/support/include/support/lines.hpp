#pragma once

#include <support/decoder.hpp>

#include <chrono>
#include <deque>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <stdexcept>

namespace gavotte {

struct Line {
    std::string_view text;
    std::size_t number;  // from 1
    /// Whether it is a piece of a long line, and the next piece follows with no line end.
    bool is_continued = false;
};

/// Input that cannot be read any further.
class InputError : public std::runtime_error {
public:
    InputError(std::size_t line, const std::string& cause)
        : std::runtime_error(cause), line_(line) {}
    std::size_t line() const { return line_; }

private:
    std::size_t line_;
};

/// The lines of a text file however it was saved, without their ends and byte-order marks, and with
/// plain spaces for no-break ones. It asks for more bytes only when a line is needed.
class Lines {
public:
    /// Fills the start of a buffer and returns how many bytes that took, or 0 at the end.
    using Source = std::function<std::size_t(std::span<char>)>;

    /// Whether the source can be read within that time with no waiting. Without a probe, it always
    /// can.
    using Probe = std::function<bool(std::chrono::milliseconds)>;

    Lines(Source source, std::size_t longest_line, Probe probe = {})
        : source_(std::move(source)), probe_(std::move(probe)), longest_line_(longest_line) {}
    /// The text must outlive the lines.
    Lines(std::string_view text, std::size_t longest_line);
    /// So must the stream. Throws std::ios_base::failure if it cannot be read.
    Lines(std::istream& in, std::size_t longest_line);

    /// The next line, or a later one. Its text lasts until it has been skipped and peek() is called
    /// again. Throws InputError at a line that is too long or is not text.
    std::optional<Line> peek(std::size_t ahead = 0) {
        while (first_ + ahead >= lines_.size())
            if (!read_more()) return std::nullopt;
        return lines_[first_ + ahead];
    }

    /// The next line, if it comes within that time. It never throws InputError, but leaves that to
    /// peek().
    std::optional<Line> glance(std::chrono::milliseconds patience) {
        while (first_ >= lines_.size())
            if (error_ || (probe_ && !probe_(patience)) || !read_more()) return std::nullopt;
        return lines_[first_];
    }

    /// The lines that peek() could show with no more reading.
    std::span<const Line> at_hand() const { return std::span(lines_).subspan(first_); }

    /// From now on, a very long line that starts with a bracket comes in pieces, each of which ends
    /// with a comma. So JSON of any size may stand on one line.
    void allow_pieces() { allows_pieces_ = true; }

    /// How many lines have been read so far, which is ahead of peek().
    std::size_t lines_read() const { return lines_read_; }

    /// Moves past lines that peek() has shown.
    void skip(std::size_t count = 1) { first_ += count; }

private:
    /// Whole lines, which `lines_` point into.
    struct Block {
        std::string text;
        std::size_t end;  // how many lines and pieces there are, up to its last
    };

    bool read_more();
    void drop_skipped();
    std::size_t end_of_piece() const;
    void split(std::string& text, bool is_piece);
    InputError too_long(std::size_t line) const;

    Source source_;
    Probe probe_;
    std::size_t longest_line_;
    Decoder decoder_;
    std::string bytes_;
    std::string unfinished_;  // the start of a line whose end has not arrived
    std::deque<Block> blocks_;
    std::vector<Line> lines_;
    std::size_t first_ = 0;
    std::size_t dropped_ = 0;  // from the front of `lines_`
    std::size_t lines_read_ = 0;
    bool has_begun_ = false, ended_ = false, allows_pieces_ = false, is_in_pieces_ = false;
    std::optional<InputError> error_;  // what lies after the last of `lines_`
};

}  // namespace gavotte
