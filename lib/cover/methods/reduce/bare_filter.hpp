#pragma once

#include <support/word.hpp>

#include "methods/trail.hpp"

namespace gavotte::detail {

/// Bans the options that would leave some item *bare*: with fewer live options than it needs. It
/// checks one item at a time, and again only when that has lost options.
class BareFilter {
public:
    /// The trail must outlive it.
    explicit BareFilter(Trail& trail);

    /// Checks one item, or does part of that if it takes long. Returns false if all have been
    /// checked. The trail must be at no dead end, and may be at one afterwards. Until the next
    /// step, it may make only the moves that this one has forced.
    bool step();
    /// Says that no option would leave an item bare, as after a return to a node that was filtered.
    void assume_checked();
    /// How many options it has banned.
    std::size_t banned() const { return banned_; }

private:
    struct Suspect {
        Index option;
        Uses lacking;  // how many more options of the item must fit with it
    };

    struct Check {
        Index item = none, first_slot = 0;
        /// How many of its witnesses have named suspects, and how many have cleared them.
        Index suspecting = 0, clearing = 0;
    };

    bool start_check();
    void end_check();
    Index witness(Index rank) const;
    void add_suspects(Index witness);
    void clear_suspects();
    void toggle_group();
    Index least_clashing_slot(Index item);

    Trail& trail_;
    const Matrix& matrix_;
    std::vector<Index> checked_at_;  // by item: its live count then
    std::size_t next_ = 0;           // among the primary items
    std::size_t banned_ = 0;
    Check check_;
    std::vector<Suspect> suspects_;
    std::vector<bool> is_suspect_;  // by option
    std::vector<Index> group_;      // of witnesses
    // With a bit for each of those: by item, the ones that would fill it, and by colour, the ones
    // that give it.
    std::vector<Word> fillers_, sharers_;
};

}  // namespace gavotte::detail
