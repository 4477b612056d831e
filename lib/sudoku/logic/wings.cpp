// The *body* of a wing is n cells of a house with n + 1 digits between them: if it loses one digit,
// it holds all the others. The *tip* is a cell with just two of those, x and z, that sees every x
// of the body. Either the tip is z, or it is x and the body holds z.
#include "subsets.hpp"
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

struct Body {
    Cells cells = 0;
    Slots digits = 0;
    int size = 0, fullest = 0;  // the most digits in one cell
};

Deduction wing_of(const Body& body, int tip, int x, int z, Cells places_of_z) {
    constexpr std::array<std::array<int, 4>, 3> ratings{
        {{42, 44}, {55, 56, 55}, {63, 64, 63, 62}}};  // by size and fullest cell, both from 2
    constexpr std::array names{"XYZ-wing", "WXYZ-wing", "VWXYZ-wing"};
    const auto reason = [=] {
        return concat(cells_text(cell_set(tip)), " is ", z + 1, ", or else it is ", x + 1, " and ",
                      cells_text(body.cells), " hold ", digits_text(body.digits & ~slot_set(x)),
                      ", so one of ", cells_text(places_of_z), " is ", z + 1);
    };
    return {body.size == 2 && body.fullest == 2 ? "XY-wing" : names[body.size - 2],
            ratings[body.size - 2][body.fullest - 2], body.cells | cell_set(tip), reason};
}

void try_tip(const Position& position, const Body& body, int tip, Found& best) {
    const Slots tip_digits = position.live(tip);
    Slots links = 0;
    for (const int digit : each(tip_digits))
        if ((position.places(digit) & body.cells & ~peers_of(tip)) == 0) links |= slot_set(digit);
    if (links == 0) return;
    const int x = first_of(links), z = first_of(tip_digits & ~slot_set(x));
    // If the tip sees every z too, the wing holds each of its digits once.
    const Slots certain = links == tip_digits ? body.digits : slot_set(z);
    Found found;
    for (const int digit : each(certain)) {
        const Cells places = position.places(digit);
        const Cells losers = places & peers_of_all(places & (body.cells | cell_set(tip)));
        if (losers == 0) continue;
        if (!found)
            found = wing_of(body, tip, x, z, position.places(z) & (body.cells | cell_set(tip)));
        found->remove(losers, digit);
    }
    if (!found) return;
    if (links == tip_digits)
        found->reason = [cells = found->cells, certain] {
            return concat(cells_text(cells), " hold ", digits_text(certain), " once each");
        };
    keep_better(best, std::move(*found));
}

}  // namespace

Found wing(const Position& position, int cells) {
    const Cells tips = position.cells_with_at_most(2) & ~position.cells_with_at_most(1);
    Found best;
    for (int house = 0; house < house_count; ++house) {
        NineSets digits{};
        for (int place = 0; place < 9; ++place)
            digits[place] = position.live(cell_in(house, place));
        any_subset(digits, cells - 1, cells, [&](Subset subset) {
            Cells fitting = tips & ~cells_of(house);
            for (const int digit : each(~subset.covered & 0x1ff))
                fitting &= ~position.places(digit);
            if (fitting == 0 || size_of(subset.covered) != cells) return false;
            Body body{cells_at(item_of(house, 0), subset.chosen), subset.covered, cells - 1};
            for (const int place : each(subset.chosen))
                body.fullest = std::max(body.fullest, size_of(digits[place]));
            for (const int tip : each(fitting)) try_tip(position, body, tip, best);
            return false;
        });
    }
    return best;
}

}  // namespace gavotte::sudoku::logic
