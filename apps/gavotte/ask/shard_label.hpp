// What a shard's result carries, so that `merge` can answer as the command would have.
#pragma once

#include "subject.hpp"

namespace gavotte::cli {

std::string label_of(const Subject& subject);

/// A subject with no problem and no `write`. The label must outlive it.
Subject subject_of(std::string_view label);

}  // namespace gavotte::cli
