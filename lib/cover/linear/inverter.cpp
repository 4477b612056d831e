#include "inverter.hpp"

#include <cmath>
#include <utility>

namespace gavotte::detail {

// The inverse first repeats the eliminations, and then substitutes backwards.
std::optional<Inverter::Result> Inverter::invert(std::span<const Index> options,
                                                 const std::vector<bool>& is_open) {
    constexpr std::uint64_t most_work = 100'000'000;
    load(options, is_open);
    Result result{.options = std::vector<Index>(matrix_.item_count(), none)};
    std::vector<Pivot> pivots;
    for (Pivot pivot = choose_pivot(); pivot.column != none; pivot = choose_pivot()) {
        if (work_ > most_work) return std::nullopt;
        eliminate(pivot);
        result.inverse.add_step({pivot.term.row, 1}, multipliers_);
        result.options[pivot.term.row] = options[pivot.column];
        pivots.push_back(pivot);
    }
    for (auto pivot = pivots.rbegin(); pivot != pivots.rend(); ++pivot)
        result.inverse.add_step(pivot->term, columns_[pivot->column].finished);
    return result;
}

void Inverter::load(std::span<const Index> options, const std::vector<bool>& is_open) {
    work_ = matrix_.item_count();
    rows_.resize(matrix_.item_count());
    change_.resize(matrix_.item_count());
    if (columns_.size() < options.size()) columns_.resize(options.size());
    for (Row& row : rows_) row.columns.clear();
    for (std::vector<Index>* list : {&waiting_, &lone_columns_, &lone_rows_}) list->clear();

    for (Index number = 0; number < options.size(); ++number) {
        Column& column = columns_[number];
        column.open.clear();
        column.finished.clear();
        column.is_done = false;
        for (const Matrix::Entry entry : matrix_.row(options[number])) {
            (is_open[entry.item] ? column.open : column.finished).push_back({entry.item, 1});
            if (is_open[entry.item]) rows_[entry.item].columns.push_back(number);
        }
        work_ += 10 + 2 * matrix_.row(options[number]).size();
        waiting_.push_back(number);
        if (column.open.size() == 1) lone_columns_.push_back(number);
    }
    for (Index row = 0; row < rows_.size(); ++row) {
        rows_[row].count = static_cast<Index>(rows_[row].columns.size());
        if (rows_[row].count == 1) lone_rows_.push_back(row);
    }
}

// ---- Choosing

// A pivot that is alone in its column or its row changes no other column, so those come first.
Inverter::Pivot Inverter::choose_pivot() {
    for (; !lone_columns_.empty(); lone_columns_.pop_back())
        if (const Pivot pivot = best_pivot_in(lone_columns_.back()); pivot.column != none)
            return pivot;
    for (; !lone_rows_.empty(); lone_rows_.pop_back()) {
        if (rows_[lone_rows_.back()].count != 1) continue;
        for (const Index column : rows_[lone_rows_.back()].columns)
            if (const Pivot pivot = best_pivot_in(column);
                pivot.column != none && rows_[pivot.term.row].count == 1)
                return pivot;
    }

    std::erase_if(waiting_, [&](Index column) { return columns_[column].is_done; });
    work_ += waiting_.size() / 2;
    Pivot best;
    std::size_t least_fill = SIZE_MAX, shortest = SIZE_MAX;
    for (const Index column : waiting_) {
        const std::size_t length = columns_[column].open.size();
        if (length > shortest) continue;
        const Pivot pivot = best_pivot_in(column);
        if (pivot.column == none) continue;
        shortest = length;
        work_ += length;
        const std::size_t fill = (length - 1) * (rows_[pivot.term.row].count - 1);
        if (fill >= least_fill) continue;
        least_fill = fill;
        best = pivot;
        if (fill <= 1) break;
    }
    return best;
}

// The term with the shortest row, among those that are big enough to divide by safely.
Inverter::Pivot Inverter::best_pivot_in(Index column) const {
    double least = 1e-8;
    for (const Term term : columns_[column].open)
        least = std::max(least, std::abs(term.value) / 10);
    Pivot best;
    for (const Term term : columns_[column].open)
        if (std::abs(term.value) >= least &&
            (best.column == none || rows_[term.row].count < rows_[best.term.row].count))
            best = {column, term};
    return best;
}

// ---- Eliminating

void Inverter::eliminate(Pivot pivot) {
    multipliers_.clear();
    for (const auto [row, value] : columns_[pivot.column].open) {
        if (row == pivot.term.row) continue;
        multipliers_.push_back({row, value / pivot.term.value});
        leave(row);
    }
    columns_[pivot.column].open.clear();
    columns_[pivot.column].is_done = true;
    rows_[pivot.term.row].count = 0;

    for (const Index other : rows_[pivot.term.row].columns) {
        Column& column = columns_[other];
        const auto term = std::ranges::find(column.open, pivot.term.row, &Term::row);
        work_ += 2 + column.open.size();
        if (term == column.open.end()) continue;
        column.finished.push_back(std::exchange(*term, column.open.back()));
        column.open.pop_back();
        if (!multipliers_.empty()) subtract_multipliers(other, column.finished.back().value);
        if (column.open.size() == 1) lone_columns_.push_back(other);
    }
}

void Inverter::subtract_multipliers(Index column, double times) {
    std::vector<Term>& terms = columns_[column].open;
    work_ += 2 * multipliers_.size();
    for (const auto [row, value] : multipliers_) change_[row] = -times * value;
    for (Term& term : terms) term.value += std::exchange(change_[term.row], 0);
    for (const Term multiplier : multipliers_) {
        if (change_[multiplier.row] == 0) continue;
        terms.push_back({multiplier.row, std::exchange(change_[multiplier.row], 0)});
        rows_[multiplier.row].columns.push_back(column);
        ++rows_[multiplier.row].count;
    }
    std::erase_if(terms, [&](Term term) {
        if (BasisInverse::cleaned(term.value) != 0) return false;
        leave(term.row);
        return true;
    });
}

void Inverter::leave(Index row) {
    if (--rows_[row].count == 1) lone_rows_.push_back(row);
}

}  // namespace gavotte::detail
