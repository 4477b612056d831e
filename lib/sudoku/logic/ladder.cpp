#include "ladder.hpp"

namespace gavotte::sudoku::logic {
namespace {

struct Rung {
    Found (*find)(const Position&);
    bool needs_uniqueness = false;
};

template <Found (*technique)(const Position&, int), int size>
Found sized(const Position& position) {
    return technique(position, size);
}

constexpr auto ladder = std::to_array<Rung>({
    {hidden_single},
    {direct_locked_candidates},
    {sized<direct_hidden_subset, 2>},
    {naked_single},
    {sized<direct_hidden_subset, 3>},
    {locked_candidates},
    {sized<naked_subset, 2>},
    {sized<fish, 2>},
    {sized<hidden_subset, 2>},
    {sized<naked_subset, 3>},
    {sized<fish, 3>},
    {sized<hidden_subset, 3>},
    {sized<strong_links, 2>},
    {sized<wing, 3>},
    {.find = unique_loop, .needs_uniqueness = true},
    {sized<naked_subset, 4>},
    {sized<fish, 4>},
    {sized<hidden_subset, 4>},
    {sized<strong_links, 3>},
    {sized<wing, 4>},
    {.find = bivalue_universal_grave, .needs_uniqueness = true},
    {sized<wing, 5>},
    {sized<aligned_exclusion, 2>},
    {chain},
    {sized<aligned_exclusion, 3>},
    {nishio},
    {forcing_chains},
    {dynamic_forcing_chains},
});

}  // namespace

Found easiest_step(const Position& position, bool is_unique) {
    for (const Rung& rung : ladder)
        if (is_unique || !rung.needs_uniqueness)
            if (Found found = rung.find(position)) return found;
    return std::nullopt;
}

void take(const Deduction& step, Position& position) {
    if (step.placed) position.place(*step.placed);
    for (const int option : step.removed) position.remove(option);
}

Rating rate_unique(const Grid& puzzle, double enough) {
    Rating rating{Verdict::unique};
    for (Position position(puzzle); position.blanks() != 0 && rating.value <= enough;) {
        const Found step = easiest_step(position, true);
        rating.value = std::max(rating.value, (step ? step->rating : beyond_the_ladder) / 10.0);
        rating.is_lower_bound = !step;
        if (!step) break;
        take(*step, position);
    }
    return rating;
}

}  // namespace gavotte::sudoku::logic
