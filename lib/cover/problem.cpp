#include <gavotte/problem.hpp>
#include <support/concat.hpp>

#include <stdexcept>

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

namespace {

Item add_column(Matrix& matrix, Matrix::Column column) {
    const Item item{matrix.item_count()};
    if (!matrix.item_named.emplace(column.name, item.index).second)
        throw std::invalid_argument(concat("there is already an item named '", column.name, "'"));
    matrix.items.push_back(std::move(column));
    return item;
}

void check_option(const Matrix& matrix, std::span<const Item> items) {
    std::vector<Index> sorted;
    sorted.reserve(items.size());
    for (const Item item : items) sorted.push_back(matrix.checked(item));
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end())
        throw std::invalid_argument(concat("option ", matrix.option_count(), " holds the item '",
                                           matrix.items[*twice].name, "' twice"));
}

}  // namespace

Problem::Problem() : matrix_(std::make_shared<Matrix>()) {}

// Copies, and the searches that hold one, share the matrix until somebody changes it.
Matrix& Problem::edit() {
    if (matrix_.use_count() > 1) matrix_ = std::make_shared<Matrix>(*matrix_);
    return *matrix_;
}

Item Problem::add_item(std::string name) { return add_column(edit(), {std::move(name), true}); }

Item Problem::add_secondary_item(std::string name) {
    return add_column(edit(), {std::move(name), false});
}

Option Problem::add_option(std::span<const Item> items) {
    check_option(*matrix_, items);
    Matrix& matrix = edit();
    for (const Item item : items) matrix.entries.push_back(item.index);
    matrix.row_start.push_back(static_cast<Index>(matrix.entries.size()));
    return {matrix.option_count() - 1};
}

Option Problem::add_option(std::initializer_list<Item> items) {
    return add_option(std::span(items));
}

std::size_t Problem::item_count() const { return matrix_->item_count(); }
std::size_t Problem::option_count() const { return matrix_->option_count(); }

std::optional<Item> Problem::find_item(std::string_view name) const {
    const auto found = matrix_->item_named.find(std::string(name));
    if (found == matrix_->item_named.end()) return std::nullopt;
    return Item{found->second};
}

const std::string& Problem::name(Item item) const {
    return matrix_->items[matrix_->checked(item)].name;
}

bool Problem::is_primary(Item item) const { return matrix_->items[matrix_->checked(item)].primary; }

std::vector<Item> Problem::items(Option option) const {
    std::vector<Item> items;
    for (const Index item : matrix_->row(matrix_->checked(option))) items.push_back({item});
    return items;
}

}  // namespace gavotte
