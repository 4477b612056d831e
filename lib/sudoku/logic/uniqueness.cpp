// A *deadly pattern* is a set of options with exactly two in every item that it touches. A solution
// that takes half of them could take the other half instead. So if the solution is unique, some
// cell of the pattern holds one of its *extra* digits, those that are not in the pattern.
#include "subsets.hpp"
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

/// What follows from the extras of a pattern. People number the four arguments as its types.
struct Escape {
    int type;
    std::vector<int> removed;
    /// For types 3 and 4: the house of the extras, and the digits that matter there.
    int house = 0;
    Slots digits = 0;
    /// For type 3: the other cells that hold those digits, and the number of blanks that do not.
    Cells partners = 0;
    int partner_count = 0, loser_count = 0;
};

class Pattern {
public:
    explicit Pattern(Cells cells) : cells_(cells) {}

    void add_extras(int cell, Slots digits) {
        if (digits == 0) return;
        extras_[cell] |= digits;
        extra_cells_ |= cell_set(cell);
        extra_digits_ |= digits;
    }

    std::vector<Escape> escapes(const Position& position) const {
        std::vector<Escape> all;
        if (extra_cells_ == 0) return all;
        if (!has_several(extra_cells_)) return {only_extras(position, 1, 0)};
        if (!has_several(extra_digits_)) {
            all.push_back({2, {}});
            const int digit = first_of(extra_digits_);
            for (const int cell : each(position.places(digit) & peers_of_all(extra_cells_)))
                all.back().removed.push_back(option_of(cell, digit));
        }
        for (const int house : houses_of(first_of(extra_cells_))) {
            if ((extra_cells_ & ~cells_of(house)) != 0) continue;
            add_subsets(position, house, all);
            add_locked_digits(position, house, all);
        }
        std::erase_if(all, [](const Escape& escape) { return escape.removed.empty(); });
        return all;
    }

    Deduction deduce(const Escape& escape, std::string_view technique, int rating,
                     const std::string& danger) const {
        std::string text =
            concat("type ", escape.type, ", where ", danger, ", so ",
                   has_several(extra_cells_) ? "one of " : "", cells_text(extra_cells_), " is ",
                   digits_text(extra_digits_, " or "));
        if (escape.type == 3)
            text += concat(", which with ", cells_text(escape.partners), " uses up ",
                           digits_text(escape.digits), " in ", house_text(escape.house));
        if (escape.type == 4)
            text += concat(", and the other is the ", digits_text(escape.digits), " of ",
                           house_text(escape.house));
        return {technique, rating, cells_ | escape.partners, [text] { return text; },
                escape.removed};
    }

private:
    /// The cells with extras hold nothing but those and the `kept` digits.
    Escape only_extras(const Position& position, int type, Slots kept) const {
        Escape escape{type, {}};
        for (const int cell : each(extra_cells_))
            for (const int digit : each(position.live(cell) & ~extras_[cell] & ~kept))
                escape.removed.push_back(option_of(cell, digit));
        return escape;
    }

    // The extras act as one more cell of a naked subset.
    void add_subsets(const Position& position, int house, std::vector<Escape>& all) const {
        NineSets others{};
        int blanks = 0;
        for (int place = 0; place < 9; ++place) {
            const int cell = cell_in(house, place);
            if (!has(extra_cells_, cell)) others[place] = position.live(cell);
            blanks += others[place] != 0 ? 1 : 0;
        }
        for (int size = 1; size < blanks; ++size) {
            const auto add = [&](Subset subset) {
                const Cells partners = cells_at(item_of(house, 0), subset.chosen);
                all.push_back({3, {}, house, subset.covered, partners, size, blanks - size});
                for (const int place : each(~subset.chosen & 0x1ff))
                    for (const int digit : each(others[place] & subset.covered))
                        all.back().removed.push_back(option_of(cell_in(house, place), digit));
                return false;
            };
            any_subset(others, size, size + 1, add, {.covered = extra_digits_});
        }
    }

    // Of two cells, one holds an extra, and the other a digit that has no other place.
    void add_locked_digits(const Position& position, int house, std::vector<Escape>& all) const {
        if (has_several(extra_cells_ & (extra_cells_ - 1))) return;
        for (const int digit : each(~extra_digits_ & 0x1ff)) {
            if ((position.places(digit) & cells_of(house)) != extra_cells_) continue;
            all.push_back(only_extras(position, 4, slot_set(digit)));
            all.back().house = house;
            all.back().digits = slot_set(digit);
        }
    }

    Cells cells_, extra_cells_ = 0;
    Slots extra_digits_ = 0;
    std::array<std::uint16_t, cell_count> extras_{};
};

/// Looks for cells that all have the same two digits, with two of the cells in each of their
/// houses. They are coloured so that those two always differ.
class LoopSearch {
public:
    explicit LoopSearch(const Position& position) : position_(position) {}

    Found run() {
        Cells tried = 0;
        for (const int cell : each(position_.cells_with_at_most(2))) {
            pair_ = position_.live(cell);
            free_ = position_.blanks() & ~tried;
            for (const int digit : each(pair_)) free_ &= position_.places(digit);
            add({}, cell, 0);
            tried |= cell_set(cell);
        }
        return std::move(best_);
    }

private:
    struct Loop {
        Cells cells = 0;
        std::array<Slots, 2> houses{};  // that have a cell of each colour
        int size = 0, extra_cells = 0;
        Slots extra_digits = 0;
    };

    void add(Loop loop, int cell, int colour) {
        for (const int house : houses_of(cell)) {
            if (has(loop.houses[colour], house)) return;
            loop.houses[colour] |= slot_set(house);
        }
        const Slots extras = position_.live(cell) & ~pair_;
        loop.cells |= cell_set(cell);
        ++loop.size;
        loop.extra_cells += extras != 0 ? 1 : 0;
        loop.extra_digits |= extras;
        if (loop.extra_cells > 2 && has_several(loop.extra_digits)) return;
        const Slots unpaired = loop.houses[0] ^ loop.houses[1];
        if (unpaired == 0) return conclude(loop);
        const int house = first_of(unpaired);
        for (const int next : each(free_ & cells_of(house) & ~loop.cells))
            add(loop, next, has(loop.houses[0], house) ? 1 : 0);
    }

    void conclude(const Loop& loop) {
        Pattern pattern(loop.cells);
        for (const int cell : each(loop.cells))
            pattern.add_extras(cell, position_.live(cell) & ~pair_);
        for (const Escape& escape : pattern.escapes(position_)) {
            // Type 3 can be seen as a hidden subset instead, which may be the smaller.
            const int subset = escape.type != 3 || (escape.digits & pair_) != 0
                                   ? escape.partner_count
                                   : std::min(escape.partner_count, escape.loser_count - 1);
            const int rating = (loop.size >= 10 ? 50 : 43 + loop.size / 2) + subset;
            if (best_ && std::pair(rating, escape.type) >= std::pair(best_->rating, best_type_))
                continue;
            best_type_ = escape.type;
            best_ = pattern.deduce(
                escape, loop.size == 4 ? "unique rectangle" : "unique loop", rating,
                concat(digits_text(pair_), " could swap in ", cells_text(loop.cells)));
        }
    }

    const Position& position_;
    Slots pair_ = 0;
    Cells free_ = 0;
    Found best_;
    int best_type_ = 0;
};

}  // namespace

Found unique_loop(const Position& position) { return LoopSearch(position).run(); }

// People call it a BUG. The pattern is all that is left of the grid, but for the options whose
// items all have more than two.
Found bivalue_universal_grave(const Position& position) {
    Pattern pattern(position.blanks() & ~position.cells_with_at_most(2));
    LiveSlots left = position.live();
    const auto is_crowded = [&](Node node) { return size_of(position.live(node.item)) > 2; };
    for (const int cell : each(position.blanks())) {
        for (const int digit : each(position.live(cell))) {
            const auto& nodes = nodes_of(option_of(cell, digit));
            if (!std::ranges::all_of(nodes, is_crowded)) continue;
            pattern.add_extras(cell, slot_set(digit));
            for (const auto [item, slot] : nodes) left[item] &= ~slot_set(slot);
        }
        if (size_of(left[cell]) != 2) return std::nullopt;
    }
    if (!std::ranges::all_of(left, [](Slots slots) { return slots == 0 || size_of(slots) == 2; }))
        return std::nullopt;
    Found best;
    for (const Escape& escape : pattern.escapes(position))
        keep_better(best,
                    pattern.deduce(escape, "BUG", escape.type == 1 ? 56 : 57 + escape.partner_count,
                                   "two candidates in every cell and house could all swap"));
    return best;
}

}  // namespace gavotte::sudoku::logic
