#include "selection.hpp"

namespace gavotte::detail {

std::vector<Selection> parts_of(const Matrix& matrix, const Selection& whole) {
    // Union-find on the items that are kept.
    std::vector<Index> parent(matrix.item_count(), none);
    for (const Index item : whole.items) parent[item] = item;
    const auto root_of = [&](Index item) {
        while (parent[item] != item) item = parent[item] = parent[parent[item]];
        return item;
    };
    const auto joined_root = [&](Index option) {
        Index root = none;
        for (const Matrix::Entry entry : matrix.row(option)) {
            if (parent[entry.item] == none) continue;
            if (root == none) root = root_of(entry.item);
            parent[root_of(entry.item)] = root;
        }
        return root;
    };
    for (const Index option : whole.options) joined_root(option);

    std::vector<Selection> parts;
    std::vector<Index> part_of(matrix.item_count(), none);  // by root
    for (const Index item : whole.items) {
        Index& part = part_of[root_of(item)];
        if (part == none) {
            part = static_cast<Index>(parts.size());
            parts.emplace_back();
        }
        parts[part].items.push_back(item);
    }
    for (const Index option : whole.options) {
        Selection& part = parts[part_of[joined_root(option)]];
        part.options.push_back(option);
        if (std::ranges::binary_search(whole.required, option)) part.required.push_back(option);
    }
    std::ranges::stable_sort(parts, std::greater(),
                             [](const Selection& part) { return part.options.size(); });
    return parts;
}

}  // namespace gavotte::detail
