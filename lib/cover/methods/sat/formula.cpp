#include "formula.hpp"

#include <stdexcept>

#include "model/usage.hpp"

namespace gavotte::detail {

Formula::Formula(const Matrix& matrix, const Subproblem& assumptions, Sink sink)
    : matrix_(matrix), sink_(std::move(sink)) {
    const Assumed assumed(matrix, assumptions);
    if (!assumed.is_possible) {
        clause({});
        return;
    }
    for (const Index option : assumed.taken) taken_.push_back({option});
    for (Index option = 0; option < matrix.option_count(); ++option)
        if (assumed.leaves_open(option)) open_.push_back(option);
    variables_ = static_cast<int>(open_.size());

    // All the options that give an item one colour make a single use of it.
    std::vector<Literals> uses(matrix.item_count());
    Literals colours(matrix.colours.size());
    for (int variable = 1; variable <= std::ssize(open_); ++variable) {
        for (const auto [item, colour] : matrix.row(open_[variable - 1])) {
            if (colour == none) {
                uses[item].push_back(variable);
            } else if (assumed.usage.uses(item) == 0) {
                if (colours[colour] == 0) uses[item].push_back(colours[colour] = new_variable());
                clause({-variable, colours[colour]});
            }
        }
    }
    for (Index item = 0; item < matrix.item_count(); ++item) {
        const Uses used = assumed.usage.uses(item);
        between(uses[item], matrix.items[item].least - used, matrix.items[item].most - used);
    }
}

void Formula::between(const Literals& literals, Uses least, Uses most) {
    const Uses size = std::ssize(literals);
    if (least > size) return clause({});
    if (least == 1) clause(literals);
    if (most == 1) at_most_one(literals);
    const Uses height = counter_height(size, least, most);
    if (height == 0) return;
    if ((counter_size_ += static_cast<std::size_t>(size * height)) > 10'000'000)
        throw std::length_error("the multiplicities are too big for the sat engine; use auto");

    // A counter: reached[k] says that at least k of the literals so far are true.
    const int truth = new_variable();
    clause({truth});
    Literals reached(height + 1, -truth);
    reached[0] = truth;
    for (const int literal : literals) {
        for (Uses k = height; k > 0; --k) {
            const int now = new_variable();
            clause({-reached[k], now});
            clause({-reached[k - 1], -literal, now});
            clause({-now, reached[k], literal});
            clause({-now, reached[k - 1]});
            reached[k] = now;
        }
    }
    if (least > 1) clause({reached[least]});
    if (most < height) clause({-reached[most + 1]});
}

// A clause for each pair of literals propagates best, but a long list has too many pairs. So there,
// each group of a few literals gets a new variable, which takes the group's place in the list.
void Formula::at_most_one(const Literals& literals) {
    constexpr std::size_t longest = 36, few = 5;
    Literals rest = literals;
    while (rest.size() > 1) {
        const std::size_t size =
            literals.size() > longest && rest.size() > few + 1 ? few : rest.size();
        Literals group(rest.end() - static_cast<std::ptrdiff_t>(size), rest.end());
        rest.resize(rest.size() - size);
        if (!rest.empty()) group.push_back(-rest.emplace_back(new_variable()));
        for (std::size_t i = 0; i < group.size(); ++i)
            for (std::size_t j = 0; j < i; ++j) clause({-group[j], -group[i]});
    }
}

void Formula::clause(std::span<const int> literals) {
    for (const int literal : literals) sink_(literal);
    sink_(0);
}

Solution Formula::solution(const std::function<bool(int)>& is_true) const {
    Solution solution{taken_};
    for (int variable = 1; variable <= std::ssize(open_); ++variable)
        if (is_true(variable)) solution.options.push_back({open_[variable - 1]});
    std::ranges::sort(solution.options);
    return solution;
}

// Only with multiplicities can one solution hold another.
void Formula::exclude(const Solution& solution) {
    for (int variable = 1; variable <= std::ssize(open_); ++variable) {
        if (std::ranges::binary_search(solution.options, Option{open_[variable - 1]}))
            sink_(-variable);
        else if (matrix_.has_multiplicities)
            sink_(variable);
    }
    sink_(0);
}

}  // namespace gavotte::detail
