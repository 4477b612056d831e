#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "race.hpp"
#include "scratch_directory.hpp"
#include "sudoku/settings.hpp"

namespace bench::sudoku {

/// One set of puzzles, written out at the chosen size, and the contestants that run on it.
/// The settings must outlive the track, and the track its contestants.
class Track {
public:
    Track(const std::filesystem::path& file, const Settings& settings);

    /// gavotte, once for each instruction set. Without `threads` it uses its default.
    std::vector<Contestant> ours(std::optional<int> threads) const;

    /// `ours`, then the peers.
    std::vector<Contestant> everyone(std::optional<int> threads) const;

    Contestant peer(const Entrant& solver) const;

private:
    Cost run(const Command& command) const;
    Cost run_and_check(const Command& command) const;

    const Settings& settings_;
    ScratchDirectory scratch_;
    std::filesystem::path puzzles_ = scratch_.file("puzzles.txt");
    std::filesystem::path answers_ = scratch_.file("answers.txt");
    std::filesystem::path output_ = scratch_.file("stdout.txt");
    std::filesystem::path errors_ = scratch_.file("stderr.txt");
};

}  // namespace bench::sudoku
