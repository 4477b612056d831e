#pragma once

#include <gavotte/problem.hpp>
#include <support/stopper.hpp>

namespace gavotte::cli {

enum class Notation { dlx, matrix };

/// A problem from a file, with its options as they were written.
class Source {
public:
    Source(const std::string& path, Notation notation, const Stopper& stopper);

    const std::string& name() const { return name_; }
    const Problem& problem() const { return problem_; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    std::string_view text(Option option) const {
        const std::size_t start = starts_[option.index];
        return std::string_view(texts_).substr(start, starts_[option.index + 1] - start);
    }

private:
    std::string name_;
    Problem problem_;
    std::string texts_;
    std::vector<std::size_t> starts_{0};
    std::vector<std::string> warnings_;
};

}  // namespace gavotte::cli
