#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

namespace gavotte::cli {

/// Something to say about one puzzle, or about text that was skipped, on standard error.
struct Note {
    enum class Kind { invalid, no_solution, not_unique, stopped, skipped, renamed };

    Kind kind;
    std::size_t line;
    std::string cause{};
    /// Gives the cause instead, where that takes a search and the note may never be told.
    std::function<std::string()> find_cause{};
};

/// Tells the first twenty notes of each kind, and sums up the rest.
class Notes {
public:
    explicit Notes(bool quiet) : quiet_(quiet) {}

    void add(std::string_view file, const Note& note);
    void sum_up() const;

private:
    bool quiet_;
    std::array<std::size_t, 6> counts_{};
};

}  // namespace gavotte::cli
