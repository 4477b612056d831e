// Items and options. Arrange 1 1 2 2 ... n n so that k numbers stand between the two copies of k.
// Each number must be placed and each slot filled; an option places one number in two slots.
#include <gavotte/model.hpp>

#include <iostream>

struct Placement {
    int number, first, second;
};

int main() {
    constexpr int n = 4;
    gavotte::Model<std::pair<std::string, int>, Placement> model;
    for (int k = 1; k <= n; ++k)
        for (int first = 0, second = k + 1; second < 2 * n; ++first, ++second)
            model.add_option({k, first, second},
                             {model.item({"number", k}), model.item({"slot", first}),
                              model.item({"slot", second})});

    for (const gavotte::Solution& solution : gavotte::solutions(model)) {
        std::string slots(std::size_t{2} * n, ' ');
        for (const auto [number, first, second] : model.labels(solution))
            slots[first] = slots[second] = static_cast<char>('0' + number);
        std::cout << slots << '\n';
    }
}
