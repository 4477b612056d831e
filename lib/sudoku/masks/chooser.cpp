// The constants were fitted to several dozen hard puzzles of all kinds. None is critical.
#include "chooser.hpp"

#include <algorithm>

namespace gavotte::sudoku {
namespace {

constexpr float growth = 1.001F;     // of a failure's weight, from one to the next
constexpr float demotion = 0.985F;   // of a cell whose guess does not fail
constexpr float guess_share = 0.4F;  // of a failure, beside the whole that the culprits get
constexpr float cage_bonus = 1.1F;
constexpr float least_weight = 1e-6F;  // keeps an open cell's score above zero

/// As std::popcount, which calls a function unless the build is for one processor.
int size_of(unsigned digits) {
    static constexpr auto sizes = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned byte = 0; byte < 256; ++byte) table[byte] = std::popcount(byte);
        return table;
    }();
    return sizes[digits & 255] + sizes[digits >> 8];
}

/// One over a number of alternatives, or 0 if that leaves no choice.
constexpr auto reciprocals = [] {
    std::array<float, most_digits + 1> table{};
    for (int size = 2; size <= most_digits; ++size) table[size] = 1.0F / static_cast<float>(size);
    return table;
}();

Mask lowest_of(unsigned digits) { return static_cast<Mask>(digits & -digits); }

/// Of some digits, the one that the most cells may hold.
Mask commonest(unsigned digits, std::span<const int> cells, const Mask* state) {
    Mask best = 0;
    for (std::ptrdiff_t most = 0; digits != 0; digits &= digits - 1) {
        const auto places = std::ranges::count_if(
            cells, [&](int cell) { return (state[cell] & lowest_of(digits)) != 0; });
        if (places > most) std::tie(most, best) = std::pair(places, lowest_of(digits));
    }
    return best;
}

}  // namespace

Chooser::Chooser(const Network& network, std::optional<std::uint64_t> seed)
    : network_(network), weights_(network.area, 1) {
    if (seed) random_.emplace(*seed);
    for (const std::vector<int>& cells : network.scopes) blame(cells, 0.5F);
}

std::optional<Guess> Chooser::choose(const Mask* state) {
    best_score_ = 0;
    offer_cells(state);
    if (best_score_ == 0) return std::nullopt;
    if (random_) {
        unsigned digits = state[best_.slot];
        for (auto skipped = random_->below(size_of(digits)); skipped > 0; --skipped)
            digits &= digits - 1;
        best_.digit = lowest_of(digits);
    }
    for (const Network::Unit& unit : network_.units) offer_digits(unit, state);
    return best_;
}

void Chooser::offer(float score, Guess guess) {
    if (score > best_score_) std::tie(best_score_, best_) = std::pair(score, guess);
}

void Chooser::offer_cells(const Mask* state) {
    for (const int cell : network_.cells)
        offer(weights_[cell] * reciprocals[size_of(state[cell])], {lowest_of(state[cell]), cell});
}

// A digit that the unit must hold may have just two places. A cage may also hold a digit or lack
// it.
void Chooser::offer_digits(const Network::Unit& unit, const Mask* state) {
    unsigned once = 0, twice = 0, thrice = 0;
    float open_weight = 0, heaviest = 0;
    int open = 0;
    for (const int cell : unit.cells) {
        const unsigned own = state[cell];
        thrice |= twice & own;
        twice |= once & own;
        once |= own;
        const int is_open = static_cast<int>((own & (own - 1)) != 0);
        const float weight = weights_[cell] * static_cast<float>(is_open);
        open += is_open;
        open_weight += weight;
        heaviest = std::max(heaviest, weight);
    }
    if (heaviest * cage_bonus <= 2 * best_score_) return;
    const unsigned in_doubt = unit.slot < 0 ? 0 : once & state[unit.slot];
    if (in_doubt != 0) {
        const float score = cage_bonus * open_weight * reciprocals[open] *
                            reciprocals[std::max(2, size_of(in_doubt))];
        if (score > best_score_)
            offer(score, {commonest(in_doubt, unit.cells, state), unit.slot, &unit});
    }
    for (unsigned digits = twice & ~thrice & ~in_doubt; digits != 0; digits &= digits - 1) {
        std::array<int, 3> places{};
        std::size_t found = 0;
        for (const int cell : unit.cells) {
            places[found] = cell;
            found += static_cast<int>((state[cell] & lowest_of(digits)) != 0);
        }
        const float first = weights_[places[0]], second = weights_[places[1]];
        offer((first + second) / 4, {lowest_of(digits), places[first < second ? 1 : 0]});
    }
}

void Chooser::note_failure(const Guess& guess, std::span<const int> culprits) {
    blame(guess.cells(), guess_share);
    blame(culprits, 1);
    failure_weight_ *= growth;
    if (failure_weight_ < 1e6F) return;
    for (float& weight : weights_) weight = weight / failure_weight_ + least_weight;
    failure_weight_ = 1;
}

// A cell whose guesses lead nowhere only doubles the work.
void Chooser::note_survival(const Guess& guess) {
    if (guess.cage == nullptr)
        weights_[guess.slot] = weights_[guess.slot] * demotion + least_weight;
}

void Chooser::blame(std::span<const int> cells, float share) {
    for (const int cell : cells)
        weights_[cell] += share * failure_weight_ / static_cast<float>(cells.size());
}

}  // namespace gavotte::sudoku
