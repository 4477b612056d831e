#pragma once

#include <cover/readers.hpp>

namespace gavotte::text {

/// A problem from a file, with its options as they were written.
class Source {
public:
    Source() = default;
    /// Warnings start with the file's `name`. Throws InputError.
    Source(Lines& lines, Reader* read, const std::string& name);

    const Problem& problem() const { return problem_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    std::string_view text(Option option) const {
        const std::size_t start = starts_[option.index];
        return std::string_view(texts_).substr(start, starts_[option.index + 1] - start);
    }

private:
    Problem problem_;
    std::string texts_;                   // of all the options, one after another
    std::vector<std::size_t> starts_{0};  // where each starts, and where the last ends
    std::vector<std::string> warnings_;
};

}  // namespace gavotte::text
