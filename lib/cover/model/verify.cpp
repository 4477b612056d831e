// What can be said of a problem or a solution with no search.
#include <cover/why_none.hpp>
#include <gavotte/search.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>

#include "usage.hpp"

namespace gavotte {

using namespace detail;

Verification verify(const Problem& problem, const Solution& solution) {
    const Matrix& matrix = Matrix::of(problem);
    const auto named = [&](Index item) { return "the item " + in_quotes(matrix.item_names[item]); };
    Usage usage(matrix);
    std::vector<bool> seen(matrix.option_count());
    for (const auto [option] : solution) {
        if (option >= seen.size()) return {concat("option ", option, " is not in this problem")};
        if (seen[option]) return {concat("option ", option, " is chosen twice")};
        if (!matrix.has_primary_item(option))
            return {concat("option ", option, " has no primary item")};
        if (const Index item = usage.obstacle(option); item != none)
            return {concat("option ", option, " uses ", named(item),
                           matrix.items[item].primary ? " once too often"
                                                      : ", and clashes there with another option")};
        seen[option] = true;
        usage.add(option);
    }
    if (const Index item = usage.short_item(); item != none)
        return {concat(named(item), " is in ", counted(usage.uses(item), "option"), ", but needs ",
                       matrix.items[item].least)};
    return {};
}

std::optional<Item> uncoverable_item(const Problem& problem) {
    const Matrix& matrix = Matrix::of(problem);
    std::vector<Uses> options(matrix.item_count());
    for (const Matrix::Entry entry : matrix.entries) ++options[entry.item];
    for (Index item = 0; item < matrix.item_count(); ++item)
        if (options[item] < matrix.items[item].least) return Item{item};
    return std::nullopt;
}

std::string why_none(const Problem& problem) {
    const std::optional<Item> item = uncoverable_item(problem);
    if (!item) return "";
    const std::string name = in_quotes(problem.name(*item));
    const std::int64_t least = problem.multiplicity(*item).least;
    return least == 1 ? "no option covers the item " + name
                      : concat("the item ", name, " needs ", least, " options, and has fewer");
}

}  // namespace gavotte
