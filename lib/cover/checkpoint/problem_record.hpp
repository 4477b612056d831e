// A problem as part of a record, with the settings that shape its tree. Stored fingerprints are
// made from this text, so it must never change.
#pragma once

#include "record.hpp"

namespace gavotte::detail {

void write_problem(RecordWriter& record, const Problem& problem, const Settings& settings);
/// It sets the branching rule and the assumptions of `settings`.
Problem read_problem(RecordReader& record, Settings& settings);

/// A number that stands for a search: its problem, its tree, its limit, whether it has a filter,
/// and `more`.
std::uint64_t fingerprint(const Problem& problem, const Settings& settings, std::string_view more);

}  // namespace gavotte::detail
