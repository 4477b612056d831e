#pragma once

#include "printable_problem.hpp"

namespace gavotte::cli {

/// What a shard's result carries, so that `merge` can answer as the whole command would have.
struct ShardLabel {
    std::string format;  // the writer's stored name
    NoSolution if_none;

    static ShardLabel read(std::string_view text);
    std::string text() const;
};

}  // namespace gavotte::cli
