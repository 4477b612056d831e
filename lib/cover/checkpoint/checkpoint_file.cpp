#include "checkpoint_file.hpp"

#include <support/concat.hpp>
#include <support/paths.hpp>

#include <fstream>
#include <utility>

#include "problem_record.hpp"

namespace gavotte::detail {

CheckpointFile::CheckpointFile(const Problem& problem, const Settings& settings, Goal goal,
                               std::optional<Shard> shard)
    : problem_(problem), settings_(settings.checkpoint), wanted_(settings.limit.value_or(1)) {
    if (!is_in_use()) return;
    const auto [number, count] = shard.value_or(Shard{0, 0});
    fingerprint_ = fingerprint(problem, settings, concat(name_of(goal), ' ', number, '/', count));
    if (!exists(settings_.path) || is_regular_file(settings_.path)) lock_.emplace(settings_.path);
}

std::optional<Snapshot> CheckpointFile::load() const {
    if (!is_in_use() || !exists(settings_.path)) return std::nullopt;
    std::ifstream file;
    if (is_regular_file(settings_.path)) file.open(settings_.path, std::ios::binary);
    if (!file.is_open()) refuse("is not a file that can be read");
    const std::string name = path_text(settings_.path);
    Snapshot snapshot =
        read_snapshot(read_snapshot_text(file, name), name, problem_, fingerprint_, wanted_);
    if (settings_.on_resume) settings_.on_resume(snapshot.bookmark);
    return snapshot;
}

void CheckpointFile::save(Snapshot snapshot, Moment moment) {
    if (settings_.before_saving) settings_.before_saving();
    if (settings_.bookmark) snapshot.bookmark = settings_.bookmark();
    const Clock::time_point start = Clock::now();
    try {
        replace_file(settings_.path, write_snapshot(snapshot, fingerprint_));
        is_failing_ = false;
    } catch (const std::system_error& error) {
        // If the file cannot be written at all, it is better to find that out now than after a day.
        const bool can_retry = moment == Moment::running && last_try_ && settings_.on_failed_save;
        if (!can_retry && moment != Moment::ended) throw;
        if (!std::exchange(is_failing_, true) && settings_.on_failed_save)
            settings_.on_failed_save(error);
    }
    last_try_ = Clock::now();
    // However short the period, saving must leave most of the time to the search.
    pause_ = std::max<std::chrono::duration<double>>(settings_.every, 2 * (*last_try_ - start));
}

void CheckpointFile::refuse(std::string_view cause) const {
    throw StoredDataError(concat(path_text(settings_.path), ": the checkpoint ", cause));
}

}  // namespace gavotte::detail
