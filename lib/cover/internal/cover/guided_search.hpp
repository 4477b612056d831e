#pragma once

#include <gavotte/search.hpp>

namespace gavotte {

/// An item to branch on, and the option of it that is tried first. The others follow in order.
struct Pick {
    Item item;
    Option option;
};

/// It is asked wherever no move is forced, and is told the number of guesses so far and what the
/// branching rule would pick. If it gives nothing, the search stops.
using Guide = std::function<std::optional<Pick>(std::uint64_t guesses, Pick usual)>;

/// Algorithm X on one thread, with a guide to make the guesses. The solutions go only to the
/// settings' observer. Throws std::invalid_argument if a pick is not a primary item and one of its
/// live options.
Outcome guided_search(const Problem& problem, const Settings& settings, const Guide& guide);

}  // namespace gavotte
