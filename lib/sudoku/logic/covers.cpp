// If all the options of n *base* items lie in n *cover* items, the bases use up the covers, and the
// covers' other options are false. That one idea goes by several names:
//
//     technique           bases                    covers
//     locked candidates   a digit in one house     the digit in a house that crosses it
//     naked subset        cells of a house         digits in that house
//     hidden subset       digits in a house        cells of that house
//     fish                a digit in some rows     the digit in as many columns, or the reverse
#include "subsets.hpp"
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

// ---- One base

/// A digit of the base house that lies only in the cover house.
struct Lock {
    int base, cover, digit;

    bool is_pointing() const { return base >= first_box; }
    std::string text() const {
        return concat("in ", house_text(base), ", ", digit + 1, " lies only in ",
                      house_text(cover));
    }
};

/// The first deduction that `use` makes of a lock and the cells that lose its digit.
Found find_lock(const Position& position, const auto& use) {
    constexpr std::array<std::array<int, 2>, 4> kinds{{{first_box, first_column},
                                                       {first_box, first_row},
                                                       {first_column, first_box},
                                                       {first_row, first_box}}};
    for (const auto& [first_base, first_cover] : kinds) {
        for (int base = first_base; base < first_base + 9; ++base) {
            for (int digit = 0; digit < 9; ++digit) {
                const Slots slots = position.live(item_of(base, digit));
                if (slots == 0 || size_of(slots) > 3) continue;
                const int cover = houses_of(cell_in(base, first_of(slots)))[first_cover / 9];
                const Cells places = position.places(digit);
                const Cells losers = places & cells_of(cover) & ~cells_of(base);
                if ((places & cells_of(base) & ~cells_of(cover)) != 0 || losers == 0) continue;
                if (Found found = use(Lock{base, cover, digit}, losers)) return found;
            }
        }
    }
    return std::nullopt;
}

// ---- Several bases

/// Nine base items whose slots line up, so that the options in one slot all share a cover item.
struct Layer {
    std::array<int, 9> items{};
    NineSets sets{};
    int open = 0;  // items that are not settled

    Layer(const Position& position, const auto& item_at) {
        for (int i = 0; i < 9; ++i) {
            items[i] = item_at(i);
            sets[i] = position.live(items[i]);
            open += sets[i] != 0 ? 1 : 0;
        }
    }

    Cells cells(Subset subset) const {
        Cells all = 0;
        for (const int i : each(subset.chosen)) all |= cells_at(items[i], sets[i]);
        return all;
    }

    /// Finds so many bases whose covers have other options.
    std::optional<Subset> find(int size) const {
        // More than half of the items leave a smaller subset of the opposite kind.
        if (open < 2 * size) return std::nullopt;
        std::optional<Subset> found;
        any_subset(sets, size, size, [&](Subset subset) {
            for (const int i : each(~subset.chosen & 0x1ff))
                if ((sets[i] & subset.covered) != 0) found = subset;
            return found.has_value();
        });
        return found;
    }

    Deduction deduce(Subset subset, std::string_view technique, int rating,
                     std::function<std::string()> reason) const {
        Deduction deduction{technique, rating, cells(subset), std::move(reason)};
        for (const int i : each(~subset.chosen & 0x1ff))
            deduction.remove_from(items[i], sets[i] & subset.covered);
        return deduction;
    }
};

Layer digits_in(const Position& position, int house) {
    return {position, [=](int digit) { return item_of(house, digit); }};
}

std::string hidden_subset_text(int house, Subset subset) {
    return concat("in ", house_text(house), ", ", digits_text(subset.chosen), " fit only ",
                  cells_text(cells_at(item_of(house, 0), subset.covered)));
}

/// The first deduction that `find` makes in a house.
Found find_in_houses(const auto& find) {
    for (const int first : house_order)
        for (int house = first; house < first + 9; ++house)
            if (Found found = find(house)) return found;
    return std::nullopt;
}

struct Grade {
    std::string_view technique;
    int rating;
};
/// By size, from 2.
using Grades = std::array<Grade, 3>;

}  // namespace

Found locked_candidates(const Position& position) {
    return find_lock(position, [&](Lock lock, Cells losers) -> Found {
        Deduction deduction{
            lock.is_pointing() ? "pointing" : "claiming", lock.is_pointing() ? 26 : 28,
            position.places(lock.digit) & cells_of(lock.base), [=] { return lock.text(); }};
        deduction.remove(losers, lock.digit);
        return deduction;
    });
}

// The single must be in a house of the same kind as the base.
Found direct_locked_candidates(const Position& position) {
    return find_lock(position, [&](Lock lock, Cells losers) -> Found {
        const Cells places = position.places(lock.digit);
        for (const int loser : each(losers)) {
            const int house = houses_of(loser)[lock.base / 9];
            const Cells left = places & cells_of(house) & ~losers;
            if (left == 0 || has_several(left)) continue;
            return Deduction{
                .technique = lock.is_pointing() ? "direct pointing" : "direct claiming",
                .rating = lock.is_pointing() ? 17 : 19,
                .cells = (places & cells_of(lock.base)) | left,
                .reason =
                    [=] {
                        return lock.text() + ", which leaves it one place in " + house_text(house);
                    },
                .placed = option_of(first_of(left), lock.digit)};
        }
        return std::nullopt;
    });
}

Found naked_subset(const Position& position, int size) {
    constexpr Grades grades{{{"naked pair", 30}, {"naked triple", 36}, {"naked quad", 50}}};
    const Grade grade = grades[size - 2];
    return find_in_houses([&](int house) -> Found {
        const Layer layer(position, [=](int place) { return cell_in(house, place); });
        const std::optional<Subset> subset = layer.find(size);
        if (!subset) return std::nullopt;
        return layer.deduce(*subset, grade.technique, grade.rating, [=] {
            return concat("in ", house_text(house), ", ", cells_text(layer.cells(*subset)),
                          " hold only ", digits_text(subset->covered));
        });
    });
}

Found hidden_subset(const Position& position, int size) {
    constexpr Grades grades{{{"hidden pair", 34}, {"hidden triple", 40}, {"hidden quad", 54}}};
    const Grade grade = grades[size - 2];
    return find_in_houses([&](int house) -> Found {
        const Layer layer = digits_in(position, house);
        const std::optional<Subset> subset = layer.find(size);
        if (!subset) return std::nullopt;
        return layer.deduce(*subset, grade.technique, grade.rating,
                            [=] { return hidden_subset_text(house, *subset); });
    });
}

Found direct_hidden_subset(const Position& position, int size) {
    constexpr Grades grades{{{"direct hidden pair", 20}, {"direct hidden triple", 25}}};
    const Grade grade = grades[size - 2];
    return find_in_houses([&](int house) {
        const Layer layer = digits_in(position, house);
        Found found;
        if (layer.open <= size) return found;
        any_subset(layer.sets, size, size, [&](Subset subset) {
            for (int digit = 0; digit < 9 && !found; ++digit) {
                const Slots left = layer.sets[digit] & ~subset.covered;
                if (size_of(left) != 1) continue;
                const auto reason = [=] {
                    return concat(hidden_subset_text(house, subset),
                                  ", which leaves one place for ", digit + 1);
                };
                const int option = option_at(layer.items[digit], first_of(left));
                const Cells cells = layer.cells(subset) | cell_set(cell_of(option));
                found = {grade.technique, grade.rating, cells, reason, {}, option};
            }
            return found.has_value();
        });
        return found;
    });
}

Found fish(const Position& position, int size) {
    constexpr Grades grades{{{"X-wing", 32}, {"swordfish", 38}, {"jellyfish", 52}}};
    const Grade grade = grades[size - 2];
    for (const int bases : {first_column, first_row}) {
        for (int digit = 0; digit < 9; ++digit) {
            const Layer layer(position, [=](int line) { return item_of(bases + line, digit); });
            const std::optional<Subset> subset = layer.find(size);
            if (!subset) continue;
            const int covers = bases == first_row ? first_column : first_row;
            return layer.deduce(*subset, grade.technique, grade.rating, [=] {
                return concat("in ", houses_text(bases, subset->chosen), ", ", digit + 1,
                              " lies only in ", houses_text(covers, subset->covered));
            });
        }
    }
    return std::nullopt;
}

}  // namespace gavotte::sudoku::logic
