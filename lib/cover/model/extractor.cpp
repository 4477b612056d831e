#include "extractor.hpp"

#include <support/concat.hpp>

namespace gavotte::detail {

Problem Extractor::extract(std::span<const Index> items, std::span<const Index> options,
                           std::span<const Index> required) {
    Matrix part;
    const auto add_item = [&](std::string_view name, Matrix::Column column) {
        part.has_multiplicities |= column.primary && !column.ordinary();
        part.items.push_back({column.least, column.most, column.primary});
        return part.item_names.add(name);
    };
    for (const Index item : items)
        new_item_[item] = add_item(matrix_.item_names[item], matrix_.items[item]);

    for (const Index option : options) {
        if (std::ranges::binary_search(required, option)) {
            std::string name = concat("take", option + 1);
            while (part.item_names.find(name) != none) name += '_';
            part.entries.push_back({add_item(name, {}), none});
        }
        for (const auto [old_item, colour] : matrix_.row(option)) {
            const Index item = new_item_[old_item];
            if (item == none) continue;
            part.entries.push_back({item, none});
            if (colour == none) continue;
            part.entries.back().colour = part.colours.add(concat(item, matrix_.suffix(colour)));
            part.items[item].coloured = true;
        }
        part.row_start.push_back(static_cast<Index>(part.entries.size()));
        part.costs.push_back(matrix_.costs[option]);
    }
    for (const Index item : items) new_item_[item] = none;
    return std::move(part).as_problem();
}

}  // namespace gavotte::detail
