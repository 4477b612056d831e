// Puzzles as people give them: by words, and by files of pictures. docs/packing.md has the formats.
#pragma once

#include <packing/puzzle.hpp>
#include <support/lines.hpp>
#include <support/refuse.hpp>

namespace gavotte::packing {

constexpr std::size_t longest_line = std::size_t{1} << 20;

struct TextLine {
    std::string text;
    std::size_t number;
    /// Whether a comment with a number, such as "# 3" or "// piece 3", stood just above it.
    bool follows_number = false;
};

/// A fault in a source. Its line is 0 if it is in no particular one.
class SourceError : public InputError {
public:
    SourceError(const std::string& source, const InputError& error)
        : InputError(error), source_(source) {}
    const char* source() const { return source_.what(); }

    /// For callers that want the source in the message. With no line, it is std::invalid_argument.
    template <class ErrorInLine>
    [[noreturn]] void throw_as() const {
        if (line() == 0) refuse(what());
        throw ErrorInLine(line(), concat("in ", source(), ", ", what()));
    }

private:
    std::runtime_error source_;  // whose text is copied without throwing
};

/// A board, some pieces or a start, before it is understood. That waits until the grid is known.
struct Source {
    /// The size of a board, or the name of a set.
    static Source of_word(std::string_view word) { return {std::string(word), true}; }
    // These throw SourceError.
    static Source of_lines(const std::string& name, Lines& lines);
    static Source of_text(const std::string& name, std::string_view text);

    /// The word, or else what messages call the lines.
    std::string name;
    bool is_word = false;
    std::vector<TextLine> lines{};
};

/// Whether it has the form of "6x10", "3x4x5" or "hexagon:4".
bool is_board_size(std::string_view word);

/// Whether a size or a set is meant even if a file has that name, as in release 1.0.
bool wins_over_file(std::string_view word);

// For those who have no files: a text that may be a picture, or else words.
Source board_source(const std::string& name, std::string_view text);
std::vector<Source> piece_sources(const std::string& name, std::string_view text);

/// "3", "x3", "1-3", "1..3", "2+" or "any". Its least may be more than its most.
std::optional<Multiplicity> copies_in(std::string_view word);

/// A Description, with its sources.
struct Request {
    Source board;
    std::vector<Source> pieces{};
    std::optional<Source> start{};
    std::optional<Grid> grid{};
    Multiplicity each{};
    std::vector<std::string> holes{};
    bool may_flip = true;
    bool allows_gaps = false;
};

/// Is told of what is allowed, but is more often a slip.
using OnWarning = std::function<void(const std::string& source, const std::string& warning)>;

/// The puzzle is checked. Throws SourceError, or as checked() does.
Puzzle read_request(const Request& request, const OnWarning& on_warning);

}  // namespace gavotte::packing
