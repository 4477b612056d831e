#include "plane_matrix.hpp"

#include <tuple>
#include <utility>

namespace gavotte::detail {

PlaneMatrix::PlaneMatrix(const Matrix& matrix)
    : matrix_(matrix), number_of_(matrix.item_count() + matrix.colours.size(), none) {}

void PlaneMatrix::pack(std::span<const Index> live_options) {
    options = static_cast<Index>(live_options.size());
    number_uses(live_options);
    primary_rows.clear();
    rows.clear();
    for (const Index option : live_options) {
        for (const Matrix::Entry entry : matrix_.row(option)) {
            const Index use = rows.members.emplace_back(number_of_[name_of(entry)]);
            if (use < items) primary_rows.members.push_back(use);
        }
        primary_rows.end_list();
        rows.end_list();
    }
    fill_columns();
}

void PlaneMatrix::number_uses(std::span<const Index> live_options) {
    for (const Matrix::Entry use : found_) number_of_[name_of(use)] = none;
    found_.clear();
    const auto find = [&](Matrix::Entry use) {
        if (std::exchange(number_of_[name_of(use)], 0) == none) found_.push_back(use);
    };
    for (const Index option : live_options) {
        for (const Matrix::Entry entry : matrix_.row(option)) {
            find({entry.item, none});
            find(entry);
        }
    }
    std::ranges::sort(found_, {}, [&](Matrix::Entry use) {
        const Matrix::Column& item = matrix_.items[use.item];
        return std::tuple(!item.primary, item.coloured, use.item, name_of(use));
    });

    items = first_coloured = uses = 0;
    colourings.clear();
    for (const Matrix::Entry use : found_) {
        const Matrix::Column& item = matrix_.items[use.item];
        items += item.primary ? 1 : 0;
        first_coloured += item.coloured ? 0 : 1;
        if (item.coloured && use.colour == none && uses > first_coloured) colourings.end_list();
        if (item.coloured) colourings.members.push_back(uses);
        number_of_[name_of(use)] = uses++;
    }
    if (uses > first_coloured) colourings.end_list();
}

void PlaneMatrix::fill_columns() {
    std::vector<Index> next(uses);
    for (const Index use : rows.members) ++next[use];
    columns.clear();
    for (Index& size : next) {
        const Index start = columns.starts.back();
        columns.starts.push_back(start + size + size % 2);
        size = start;
    }
    columns.members.assign(columns.starts.back(), static_cast<Index>(zero()));
    for (Index option = 0; option < options; ++option)
        for (const Index use : rows[option]) columns.members[next[use]++] = option;
}

}  // namespace gavotte::detail
