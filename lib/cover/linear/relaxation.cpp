#include "relaxation.hpp"

namespace gavotte::detail {

// Options of one colour cannot share their item if they all hold another that takes only one
// option.
Relaxation::Relaxation(const Matrix& matrix, const Cells& cells)
    : matrix_(matrix), cells_(cells), is_ignored_(matrix.item_count()) {
    // By colour: such items of all its options so far.
    std::vector<std::optional<std::vector<Index>>> barriers(matrix.colours.size());
    for (Index option = 0; option < matrix.option_count(); ++option) {
        for (const auto [item, colour] : matrix.row(option)) {
            if (colour == none || is_ignored_[item]) continue;
            std::optional<std::vector<Index>>& common = barriers[colour];
            if (common) {
                std::erase_if(*common, [&](Index other) { return !matrix.holds(option, other); });
                is_ignored_[item] = static_cast<char>(common->empty());
                continue;
            }
            common.emplace();
            constexpr std::size_t most_looks = 20;
            for (const Matrix::Entry other :
                 matrix.row(option).first(std::min(matrix.row(option).size(), most_looks)))
                if (!matrix.items[other.item].coloured && matrix.items[other.item].most == 1)
                    common->push_back(other.item);
        }
    }
}

}  // namespace gavotte::detail
