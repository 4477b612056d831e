#pragma once

#include <gavotte/long_search.hpp>
#include <support/stopper.hpp>

#include "files.hpp"
#include "form.hpp"
#include "walk.hpp"

namespace gavotte::detail {

void write_branches(FormWriter& form, std::span<const Branches> list);
std::vector<Branches> read_branches(FormReader& form, std::size_t options);

/// All that a search needs to go on.
struct Ledger {
    /// Of the present walk of the tree, if it has begun.
    struct Pass {
        Progress progress{};
        std::vector<Branches> rest{};  // in order
        /// The first solution, or the cheapest so far.
        std::vector<Solution> kept{};
    };
    std::optional<Pass> pass;

    /// What cheapest() has learned from its earlier passes.
    std::uint64_t passes = 0, nodes = 0;
    WideCost least = 0, enough = 0;
    std::vector<Solution> best;
};

/// What a search is to cover, and how far it has come. If there is a checkpoint file, it is read
/// from there and kept there.
class Journal {
public:
    /// `question` is part of what the file is tied to.
    Journal(const Problem& problem, const Settings& settings, std::string_view question,
            std::optional<Shard> its_shard = {});

    bool has_file() const { return !checkpoint_.path.empty(); }
    bool is_due() const {
        return has_file() &&
               (!last_save_ || Stopper::Clock::now() - *last_save_ >= checkpoint_.every);
    }
    void save(Progress progress, std::vector<Branches> rest);

    /// The text of a file, which must be of this search.
    void read(std::string_view text);

    const std::optional<Shard> shard;
    Ledger ledger;
    /// Gives the solutions to keep with each save.
    std::function<std::vector<Solution>()> kept;

private:
    std::string text() const;

    Problem problem_;
    Checkpoint checkpoint_;
    std::uint64_t search_ = 0;
    std::optional<FileClaim> claim_;
    std::optional<Stopper::Clock::time_point> last_save_;
};

}  // namespace gavotte::detail
