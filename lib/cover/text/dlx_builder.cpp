#include "dlx_builder.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

namespace gavotte::text {

using detail::Index;
using detail::Matrix;

template <class... Parts>
void DlxBuilder::fail(const Parts&... parts) const {
    throw InputError(line_.number, concat(parts...));
}

void DlxBuilder::add(const Line& line) {
    line_ = line;
    try {
        has_items() ? read_option() : read_items();
    } catch (const std::length_error& error) {
        fail(error.what());
    }
}

Problem DlxBuilder::finish() const {
    if (!has_items()) fail("there is no line of items");
    return problem_;
}

void DlxBuilder::read_items() {
    bool primary = true;
    std::string_view rest = line_.text;
    for (auto token = pop_word(rest); !token.empty(); token = pop_word(rest)) {
        if (token.starts_with('|')) {
            if (!std::exchange(primary, false)) fail("the items have a second '|'");
            token.remove_prefix(1);
        }
        if (!token.empty()) read_item(token, primary);
    }
    if (!has_items() || !problem_.is_primary({0})) fail("there is no primary item");
    last_option_of_.assign(problem_.item_count(), detail::none);
}

void DlxBuilder::read_item(std::string_view token, bool primary) {
    const std::size_t bar = token.find('|');
    const std::string_view name = bar == std::string_view::npos ? token : token.substr(bar + 1);
    if (name.empty() || name.find_first_of(":|") != std::string_view::npos)
        fail(in_quotes(token), " is not an item; write NAME, 2|NAME or 1:3|NAME, with no ':' ",
             "or '|' in the name, and a space before the '|' that starts the secondary items");
    if (problem_.find_item(name)) fail("the item ", in_quotes(name), " is listed twice");
    if (primary)
        problem_.add_item(name,
                          bar == std::string_view::npos ? Multiplicity() : read_bounds(token));
    else if (bar == std::string_view::npos)
        problem_.add_secondary_item(name);
    else
        fail(in_quotes(token), " has bounds, which only primary items take");
}

Multiplicity DlxBuilder::read_bounds(std::string_view token) const {
    const std::string_view bounds = token.substr(0, token.find('|'));
    const std::size_t colon = bounds.find(':');
    const std::string_view upper = bounds.substr(colon == std::string_view::npos ? 0 : colon + 1);
    const auto most = bounds.ends_with(':') && upper.empty() ? Multiplicity::at_least(0).most
                                                             : to_number<std::int64_t>(upper);
    const auto least = colon == 0 ? 0 : to_number<std::int64_t>(bounds.substr(0, colon));
    if (!least || !most || *least < 0 || *least > *most)
        fail(in_quotes(token), " has bad bounds; write u:v|NAME with whole numbers, ",
             "0 <= u <= v, or u:|NAME for at least u, or put a space before the '|'");
    return {*least, *most};
}

void DlxBuilder::read_option() {
    entries_.clear();
    Cost cost = 0;
    std::string_view rest = line_.text;
    for (auto token = pop_word(rest); !token.empty(); token = pop_word(rest)) {
        if (token.starts_with('|'))
            cost = add_cost(cost, token);
        else
            read_entry(token);
    }
    const Option option = problem_.add_option(entries_, cost);
    on_option_(line_, Matrix::of(problem_).has_primary_item(option.index));
}

void DlxBuilder::read_entry(std::string_view token) {
    const Matrix& matrix = Matrix::of(problem_);
    const std::string_view name = token.substr(0, token.find(':'));
    const Index item = matrix.item_names.find(name);
    if (item == detail::none) fail_unknown(name);
    if (std::exchange(last_option_of_[item], matrix.option_count()) == matrix.option_count())
        fail("the option holds the item ", in_quotes(name), " twice");
    Entry& entry = entries_.emplace_back(Item{item});
    if (name.size() == token.size()) return;
    entry.colour = token.substr(name.size() + 1);
    if (entry.colour.empty()) fail(in_quotes(token), " has no colour after its ':'");
    if (matrix.items[item].primary)
        fail(in_quotes(token), " colours a primary item; only those after the '|' take colours");
}

Cost DlxBuilder::add_cost(Cost sum, std::string_view token) const {
    constexpr Cost most = std::numeric_limits<Cost>::max();
    const std::optional<Cost> cost = to_number<Cost>(token.substr(1));
    if (!cost || token[1] == '-')
        fail(in_quotes(token), " is not a cost; write |N with a whole number from 0 to ", most,
             "; shift or scale other numbers, and give a comment a line of its own");
    if (*cost > most - sum) fail("with ", in_quotes(token), " the cost passes ", most);
    return sum + *cost;
}

void DlxBuilder::fail_unknown(std::string_view name) const {
    const detail::Names& items = Matrix::of(problem_).item_names;
    std::vector<std::string_view> names;
    for (Index item = 0; item < items.size(); ++item) names.emplace_back(items[item]);
    fail("there is no item ", in_quotes(name),
         name.find('|') != std::string_view::npos ? "; a cost needs a space before its '|'"
                                                  : suggestion(name, names));
}

}  // namespace gavotte::text
