#include <sudoku/reasoner.hpp>
#include <support/concat.hpp>

#include <algorithm>
#include <bit>

namespace gavotte::sudoku {
namespace {

/// A set of positions in a list, or of digits.
using Set = std::uint64_t;

bool has(Set set, std::size_t position) { return (set >> position & 1) != 0; }

struct Subset {
    Set members = 0, covered = 0;
};

/// Finds `size` of the sets that together have only `size` elements, where another set also has one
/// of those and so must lose it. For a naked subset the sets are the digits of each cell, and for a
/// hidden one the places of each digit.
std::optional<Subset> find_subset(std::span<const Set> sets, int size, Subset so_far = {}) {
    if (std::popcount(so_far.members) == size) {
        for (std::size_t i = 0; i < sets.size(); ++i)
            if (!has(so_far.members, i) && (sets[i] & so_far.covered) != 0) return so_far;
        return std::nullopt;
    }
    for (std::size_t i = std::bit_width(so_far.members); i < sets.size(); ++i) {
        const Subset larger{so_far.members | Set{1} << i, so_far.covered | sets[i]};
        if (sets[i] == 0 || std::popcount(larger.covered) > size) continue;
        if (const auto found = find_subset(sets, size, larger)) return found;
    }
    return std::nullopt;
}

std::vector<int> cells_at(const Group& house, Set positions) {
    std::vector<int> cells;
    for (; positions != 0; positions &= positions - 1)
        cells.push_back(house.cells[std::countr_zero(positions)]);
    return cells;
}

}  // namespace

Reasoner::Reasoner(const Geometry& geometry, const Grid& puzzle)
    : geometry_(&geometry), grid_(puzzle), candidates_(geometry.area()) {
    for (const int cell : geometry.cells) {
        if (puzzle.cells()[cell] != 0) continue;
        candidates_[cell] = geometry.candidates(puzzle, cell);
        ++blanks_;
    }
}

Difficulty Reasoner::solve(Difficulty hardest) {
    Difficulty needed = Difficulty::easy;
    while (!is_full() && needed != Difficulty::expert) needed = std::max(needed, step(hardest));
    return needed;
}

std::optional<Hint> Reasoner::hint(std::string_view symbols) {
    symbols_ = symbols;
    hint_.emplace();
    while (hint_->digit == 0 && step(Difficulty::hard) != Difficulty::expert) continue;
    if (hint_->digit == 0) hint_.reset();
    return std::exchange(hint_, std::nullopt);
}

Difficulty Reasoner::step(Difficulty hardest) {
    using enum Difficulty;
    if (is_broken_) return expert;
    if (hidden_singles() || naked_singles() || clues()) return easy;
    if (hardest >= medium && locked_candidates()) return medium;
    if (hardest >= hard &&
        (naked_subset(2) || hidden_subset(2) || naked_subset(3) || hidden_subset(3)))
        return hard;
    return expert;
}

void Reasoner::place(int cell, int digit) {
    grid_.cells()[cell] = digit;
    candidates_[cell] = 0;
    for (const int peer : geometry_->peers[cell]) candidates_[peer] &= ~only(digit);
    --blanks_;
}

// ---- The techniques

// From the last house, since people look at boxes before lines.
bool Reasoner::hidden_singles() {
    const int blanks = blanks_;
    const std::span<const Group> houses = geometry_->houses();
    const std::span<const std::uint8_t> digits = grid_.cells();
    for (auto house = houses.rbegin(); house != houses.rend(); ++house) {
        DigitSet once = 0, twice = 0, placed = 0;
        for (const int cell : house->cells) {
            twice |= once & candidates_[cell];
            once |= candidates_[cell];
            placed |= only(digits[cell]);
        }
        is_broken_ |= (once | placed) != up_to(geometry_->digits);
        if (once == twice) continue;
        for (const int cell : house->cells) {
            const DigitSet single = candidates_[cell] & ~twice;
            if (single == 0) continue;
            place(cell, lowest_digit(single));
            if (!hint_) continue;
            tell_digit(cell, digits[cell],
                       concat("it is the only place for ", spelled(digits[cell], symbols_), " in ",
                              house->name, credit(house->cells, only(digits[cell]))));
            return true;
        }
    }
    return blanks_ < blanks;
}

bool Reasoner::naked_singles() {
    const int blanks = blanks_;
    for (const int cell : geometry_->cells) {
        is_broken_ |= candidates_[cell] == 0 && grid_.cells()[cell] == 0;
        if (!is_single(candidates_[cell])) continue;
        place(cell, lowest_digit(candidates_[cell]));
        if (!hint_) continue;
        tell_digit(cell, grid_.cells()[cell],
                   "every other digit is ruled out there" + credit({&cell, 1}, ~DigitSet{}));
        return true;
    }
    return blanks_ < blanks;
}

// Each clue is taken by itself, with no sums of several.
bool Reasoner::clues() {
    std::vector<Mask> masks;
    bool has_narrowed = false;
    geometry_->for_each_clue([&](const auto& clue) {
        for (int cell = static_cast<int>(masks.size()); cell < geometry_->area(); ++cell)
            masks.push_back(static_cast<Mask>(candidates_[cell] | only(grid_.cells()[cell])));
        is_broken_ = is_broken_ || !narrow(clue, masks.data());
        for (const int cell : clue.cells) {
            const DigitSet removed = candidates_[cell] & ~DigitSet{masks[cell]};
            if (removed == 0) continue;
            candidates_[cell] ^= removed;
            has_narrowed = true;
            if (hint_) removals_.push_back({cell, removed, clue.name});
        }
    });
    return has_narrowed;
}

bool Reasoner::locked_candidates() {
    for (const Crossing& crossing : geometry_->crossings) {
        const DigitSet shared = union_of(crossing.shared);
        if (shared == 0) continue;
        const std::array rest{union_of(crossing.rest[0]), union_of(crossing.rest[1])};
        for (const int from : {0, 1}) {
            const DigitSet locked = shared & ~rest[from] & rest[1 - from];
            if (locked == 0) continue;
            for (const int cell : crossing.rest[1 - from]) candidates_[cell] &= ~locked;
            const std::string& line = geometry_->groups[crossing.houses[1 - from]].name;
            if (hint_)
                tell_step(concat("in ", geometry_->groups[crossing.houses[from]].name, ", ",
                                 digit_list(locked), " must lie in ", line,
                                 ", and so nowhere else in ", line));
            return true;
        }
    }
    return false;
}

bool Reasoner::naked_subset(int size) {
    std::array<Set, largest_side> digits_at{};
    for (const Group& house : geometry_->houses()) {
        for (std::size_t i = 0; i < house.cells.size(); ++i)
            digits_at[i] = candidates_[house.cells[i]];
        const auto subset = find_subset(std::span(digits_at).first(house.cells.size()), size);
        if (!subset) continue;
        for (std::size_t i = 0; i < house.cells.size(); ++i)
            if (!has(subset->members, i)) candidates_[house.cells[i]] &= ~subset->covered;
        if (hint_)
            tell_step(concat(cell_list(cells_at(house, subset->members)), " can hold only ",
                             digit_list(subset->covered), ", so no other cell of ", house.name,
                             " can"));
        return true;
    }
    return false;
}

bool Reasoner::hidden_subset(int size) {
    for (const Group& house : geometry_->houses()) {
        std::array<Set, largest_side> places_of{};
        for (std::size_t i = 0; i < house.cells.size(); ++i)
            for (DigitSet left = candidates_[house.cells[i]]; left != 0; left &= left - 1)
                places_of[std::countr_zero(left)] |= Set{1} << i;
        const auto subset = find_subset(std::span(places_of).first(house.cells.size()), size);
        if (!subset) continue;
        const std::vector<int> cells = cells_at(house, subset->covered);
        for (const int cell : cells) candidates_[cell] &= subset->members;
        if (hint_)
            tell_step(concat("in ", house.name, ", ", digit_list(subset->members), " fit only ",
                             cell_list(cells), ", so those hold nothing else"));
        return true;
    }
    return false;
}

DigitSet Reasoner::union_of(std::span<const int> cells) const {
    DigitSet digits = 0;
    for (const int cell : cells) digits |= candidates_[cell];
    return digits;
}

// ---- Words

void Reasoner::tell_digit(int cell, int digit, const std::string& why) {
    const int side = geometry_->side;
    hint_ = {cell / side, cell % side, digit,
             concat(hint_->reason, cell_name(cell, side), " must be ", spelled(digit, symbols_),
                    ": ", why)};
}

std::string Reasoner::credit(std::span<const int> cells, DigitSet digits) const {
    constexpr std::size_t most_named = 3;
    std::vector<std::string_view> names;
    for (const auto& [cell, removed, clue] : removals_)
        if ((removed & digits) != 0 && std::ranges::count(cells, cell) > 0 &&
            std::ranges::count(names, clue) == 0)
            names.push_back(clue);
    if (names.size() > most_named) {
        names.resize(most_named);
        names.back() = "other clues";
    }
    return names.empty() ? "" : ", given " + listed(names, " and ");
}

std::string Reasoner::digit_list(DigitSet digits) const {
    std::vector<std::string> names;
    for (; digits != 0; digits &= digits - 1)
        names.push_back(spelled(lowest_digit(digits), symbols_));
    return listed(names, " and ");
}

std::string Reasoner::cell_list(std::span<const int> cells) const {
    std::vector<std::string> names;
    for (const int cell : cells) names.push_back(cell_name(cell, geometry_->side));
    return listed(names, " and ");
}

}  // namespace gavotte::sudoku
