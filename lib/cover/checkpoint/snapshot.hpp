#pragma once

#include "optimise/pass.hpp"
#include "tree/progress.hpp"
#include "tree/subtrees.hpp"

namespace gavotte::detail {

/// How far a walk of the tree has come: its counts, and the subtrees that are left.
struct Frontier {
    Progress progress{};
    std::vector<Subtrees> remaining{};  // in the tree's order
};

/// All that a search needs in order to go on later.
struct Snapshot {
    Frontier frontier{};
    /// The answer so far: the first solution, or the cheapest.
    std::vector<Solution> kept{};
    /// For cheapest(): the pass that the frontier is of.
    std::optional<Pass> pass{};
    /// From Checkpoint::bookmark.
    std::string bookmark{};
};

/// The text of a checkpoint, for the search with this fingerprint.
std::string write_snapshot(const Snapshot& snapshot, std::uint64_t search);

/// Throws StoredDataError, which starts with `source`, if the text is damaged or of another search.
/// To convert an old file of cheapest(), it must know how many solutions are `wanted`.
Snapshot read_snapshot(std::string_view text, const std::string& source, const Problem& problem,
                       std::uint64_t search, std::uint64_t wanted);

/// The whole text of a checkpoint. Throws StoredDataError after a few bytes if it is none.
std::string read_snapshot_text(std::istream& in, const std::string& source);

}  // namespace gavotte::detail
