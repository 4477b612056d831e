#include <gavotte/problem.hpp>
#include <support/numbers.hpp>
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include <cmath>

#include "matrix.hpp"

namespace gavotte {

using detail::Index;
using detail::Matrix;

Index Matrix::checked(Item item) const {
    if (item.index < item_count()) return item.index;
    throw std::invalid_argument(concat("item ", item.index, " is not in this problem, which has ",
                                       counted(item_count(), "item")));
}

Index Matrix::checked(Option option) const {
    if (option.index < option_count()) return option.index;
    throw std::invalid_argument(concat("option ", option.index,
                                       " is not in this problem, which has ",
                                       counted(option_count(), "option")));
}

Problem Matrix::as_problem() && {
    Problem problem;
    problem.edit() = std::move(*this);
    return problem;
}

namespace {

void check_size(std::size_t size, std::size_t most, std::string_view what) {
    if (size > most)
        throw std::length_error(concat("the problem passes the limit of ", most, ' ', what));
}

Item add_column(Matrix& matrix, std::string_view name, Matrix::Column column) {
    check_size(matrix.items.size() + 1, most_items, "items");
    if (matrix.item_names.add(name) != matrix.item_count())
        refuse("there is already an item named ", in_quotes(name));
    matrix.items.push_back(column);
    return {matrix.item_count() - 1};
}

Item item_of(Item item) { return item; }
Item item_of(const Entry& entry) { return entry.item; }
std::string_view colour_of(Item /*item*/) { return {}; }
std::string_view colour_of(const Entry& entry) { return entry.colour; }

template <class Part>
void check_row(const Matrix& matrix, std::span<const Part> parts) {
    const Index option = matrix.option_count();
    check_size(std::size_t{option} + 1, most_options, "options");
    check_size(matrix.entries.size() + parts.size(), most_entries, "entries");
    std::vector<Index> items;
    items.reserve(parts.size());
    for (const Part& part : parts) {
        const Index item = items.emplace_back(matrix.checked(item_of(part)));
        if (!colour_of(part).empty() && matrix.items[item].primary)
            refuse("option ", option, " colours the primary item ",
                   in_quotes(matrix.item_names[item]), "; only secondary items take colours");
    }
    std::ranges::sort(items);
    if (const auto twice = std::ranges::adjacent_find(items); twice != items.end())
        refuse("option ", option, " holds the item ", in_quotes(matrix.item_names[*twice]),
               " twice");
}

template <class Part>
Option add_row(Matrix& matrix, std::span<const Part> parts, Cost cost) {
    check_row(matrix, parts);
    if (cost < 0) refuse("option ", matrix.option_count(), " has the negative cost ", cost);
    for (const Part& part : parts) {
        Matrix::Entry entry{item_of(part).index, detail::none};
        if (!colour_of(part).empty()) {
            entry.colour = matrix.colours.add(concat(entry.item, ':', colour_of(part)));
            matrix.items[entry.item].coloured = true;
        }
        matrix.entries.push_back(entry);
    }
    matrix.row_start.push_back(static_cast<Index>(matrix.entries.size()));
    matrix.costs.push_back(cost);
    return {matrix.option_count() - 1};
}

}  // namespace

Cost detail::whole_cost(long double cost) {
    if (!(std::abs(cost) < 0x1p63L) || std::trunc(cost) != cost)
        refuse("a cost must be a whole number below 2^63, not ",
               with_digits(static_cast<double>(cost), 17), "; scale or round the costs");
    return static_cast<Cost>(cost);
}

Problem::Problem() : matrix_(std::make_shared<Matrix>()) {}

// Copies, and the searches that hold one, share the matrix until somebody changes it. use_count()
// alone does not synchronise with a thread that has just dropped its copy. Making a new pointer
// first does, so our writes cannot race with that thread's last reads.
Matrix& Problem::edit() {
    if (std::shared_ptr<Matrix>(matrix_).use_count() > 2)
        matrix_ = std::make_shared<Matrix>(*matrix_);
    return *matrix_;
}

Item Problem::add_item(std::string_view name, Multiplicity multiplicity) {
    const auto [least, most] = multiplicity;
    if (least < 0 || least > most)
        refuse("the item ", in_quotes(name), " cannot be used ", least, " to ", most,
               " times; that needs 0 <= least <= most");
    const Item item = add_column(edit(), name, {least, most});
    matrix_->has_multiplicities |= multiplicity != Multiplicity();
    return item;
}

Item Problem::add_secondary_item(std::string_view name) {
    return add_column(edit(), name, {.least = 0, .primary = false});
}

Option Problem::add_option(std::initializer_list<Entry> entries, Cost cost) {
    return add_option(std::span(entries), cost);
}

Option Problem::add_option(std::span<const Entry> entries, Cost cost) {
    return add_row(edit(), entries, cost);
}

Option Problem::add_option(std::span<const Item> items, Cost cost) {
    return add_row(edit(), items, cost);
}

std::size_t Problem::item_count() const { return matrix_->item_count(); }
std::size_t Problem::option_count() const { return matrix_->option_count(); }

std::optional<Item> Problem::find_item(std::string_view name) const {
    const Index item = matrix_->item_names.find(name);
    if (item == detail::none) return std::nullopt;
    return Item{item};
}

std::string Problem::name(Item item) const { return matrix_->item_names[matrix_->checked(item)]; }

bool Problem::is_primary(Item item) const { return matrix_->items[matrix_->checked(item)].primary; }

Multiplicity Problem::multiplicity(Item item) const {
    const Matrix::Column& column = matrix_->items[matrix_->checked(item)];
    return {column.least, column.most};
}

std::vector<Entry> Problem::entries(Option option) const {
    std::vector<Entry> entries;
    for (const auto [item, colour] : matrix_->row(matrix_->checked(option)))
        entries.emplace_back(
            Item{item},
            std::string(colour == detail::none ? "" : matrix_->suffix(colour).substr(1)));
    return entries;
}

Cost Problem::cost(Option option) const { return matrix_->costs[matrix_->checked(option)]; }

}  // namespace gavotte
