#pragma once

#include <gavotte/long_search.hpp>
#include <support/system.hpp>

#include "snapshot.hpp"

namespace gavotte::detail {

/// The file of Settings::checkpoint, which holds the snapshots of one search. If the settings name
/// no file, there is never anything to load, and no save is ever due.
class CheckpointFile {
public:
    /// Locks the file against other searches. The problem and the settings must outlive it.
    CheckpointFile(const Problem& problem, const Settings& settings, Goal goal,
                   std::optional<Shard> shard);

    bool is_in_use() const { return !settings_.path.empty(); }
    /// Nothing, if there is no such file yet.
    std::optional<Snapshot> load() const;

    /// Whether no save has been tried yet, or not for long enough.
    bool is_save_due() const {
        return is_in_use() && (!last_try_ || Clock::now() - *last_try_ >= pause_);
    }

    /// Where the search stands, which decides whether a failure to write the file throws.
    enum class Moment {
        running,  ///< as Checkpoint::on_failed_save says
        stopped,  ///< it throws, since work would be lost
        ended,    ///< it never does: the answer is known, and the last checkpoint still leads to it
    };
    void save(Snapshot snapshot, Moment moment);

    /// Throws StoredDataError: "FILE: the checkpoint " and the cause.
    [[noreturn]] void refuse(std::string_view cause) const;

private:
    using Clock = std::chrono::steady_clock;

    const Problem& problem_;
    const Checkpoint& settings_;
    std::uint64_t wanted_, fingerprint_ = 0;
    std::optional<FileLock> lock_;
    std::optional<Clock::time_point> last_try_;
    std::chrono::duration<double> pause_{};  // before the next
    bool is_failing_ = false;
};

}  // namespace gavotte::detail
