// The options that every searching command has.
#pragma once

#include <gavotte/search.hpp>

#include "arguments.hpp"

namespace gavotte::cli {

enum class Question { one, all, count };

struct SearchOptions {
    Question question = Question::one;
    std::optional<std::uint64_t> limit;
    std::optional<std::chrono::duration<double>> time_limit;
    unsigned threads = 1;
    bool any = false;
    bool emit_dlx = false;
    bool stats = false;
    bool quiet = false;
};

/// The common flags, followed by a command's own.
std::vector<Flag> with_search_flags(std::initializer_list<Flag> own);

/// Throws if two options that are given do not combine.
SearchOptions read_search_options(const Arguments& arguments);

}  // namespace gavotte::cli
