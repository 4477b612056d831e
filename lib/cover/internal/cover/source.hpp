#pragma once

#include <cover/readers.hpp>

namespace gavotte::text {

/// A problem from a file, with its options as they were written.
class Source {
public:
    struct Warning {
        std::size_t line;  // or 0
        std::string text;

        /// "FILE:LINE: warning: TEXT"
        std::string message(std::string_view file) const;
    };

    Source() = default;
    /// Throws InputError.
    Source(Lines& lines, Reader* read);

    const Problem& problem() const { return problem_; }
    const std::vector<Warning>& warnings() const { return warnings_; }

    std::string_view text(Option option) const {
        const std::size_t start = starts_[option.index];
        return std::string_view(texts_).substr(start, starts_[option.index + 1] - start);
    }

private:
    Problem problem_;
    std::string texts_;                   // of all the options, one after another
    std::vector<std::size_t> starts_{0};  // where each starts, and where the last ends
    std::vector<Warning> warnings_;
};

}  // namespace gavotte::text
