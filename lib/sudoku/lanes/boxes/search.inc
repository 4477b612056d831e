// One puzzle at a time, depth first.

#include "state.inc"

#include "deduce.inc"
#include "guess.inc"

class Search {
public:
    Search(const Limits& limits, Order order) : limits_(limits), order_(order) {}

    State& root() { return stack_[0]; }

    /// Adds the solutions below the root to a finding.
    [[gnu::noinline]] void explore(Finding& finding) {
        for (int top = 0; top >= 0 && !limits_.is_reached_by(finding);) {
            if (must_stop() || limits_.is_lost(finding)) {
                finding.stopped = true;
                return;
            }
            const Result result = deduce(stack_[top]);
            if (result == Result::stalled) {
                guess(stack_[top + 1], stack_[top]);
                finding.nodes += 2;
                ++top;
                continue;
            }
            if (result == Result::solved && ++finding.solutions == 1 && finding.example != nullptr)
                stack_[top].write(*finding.example);
            --top;
        }
    }

private:
    /// `first` gets the lowest digit of a cell, and `rest` keeps the others.
    void guess(State& first, State& rest) const {
        const int cell = order_ == Order::best ? best_cell(rest) : first_open_cell(rest);
        GAVOTTE_UNROLL
        for (int i = 0; i < 9; ++i) first.places[i] = rest.places[i];
        const int place = slot_of(cell / side, cell % side) / 16;
        const Boxes digits = rest.places[place], here = equal(cells_at(place), splat(cell));
        // `here` is -1 in the cell's lane, and n & (n - 1) is n without its lowest bit.
        first.places[place] = digits & ~(here & (digits - splat(1)));
        rest.places[place] = digits & (digits + here);
    }

    bool must_stop() {
        constexpr unsigned steps_between_checks = 512;
        if (!is_stopped_ && steps_++ % steps_between_checks == 0)
            is_stopped_ = limits_.should_stop();
        return is_stopped_;
    }

    State stack_[cell_count + 1];  // each guess solves a cell
    const Limits limits_;
    Order order_;
    unsigned steps_ = 0;
    bool is_stopped_ = false;
};
