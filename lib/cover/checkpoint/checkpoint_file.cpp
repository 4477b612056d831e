#include "checkpoint_file.hpp"

#include <support/concat.hpp>

#include <fstream>

#include "problem_record.hpp"

namespace gavotte::detail {

CheckpointFile::CheckpointFile(const Problem& problem, const Settings& settings, Goal goal,
                               std::optional<Shard> shard)
    : problem_(problem), settings_(settings.checkpoint) {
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
    const std::string name = settings_.path.string();
    return read_snapshot(read_snapshot_text(file, name), name, problem_, fingerprint_);
}

void CheckpointFile::save(const Snapshot& snapshot) {
    if (settings_.before_saving) settings_.before_saving();
    replace_file(settings_.path, write_snapshot(snapshot, fingerprint_));
    last_save_ = Clock::now();
}

void CheckpointFile::refuse(std::string_view cause) const {
    throw StoredDataError(concat(settings_.path.string(), ": the checkpoint ", cause));
}

}  // namespace gavotte::detail
