// Secondary items. Each row and column needs exactly one queen, but a diagonal may have none.
#include <gavotte/model.hpp>

#include <iostream>

int main() {
    constexpr int n = 8;
    using Line = std::pair<char, int>;
    using Square = std::pair<int, int>;
    gavotte::Model<Line, Square> model;
    for (int r = 0; r < n; ++r)
        for (int c = 0; c < n; ++c)
            model.add_option(
                {r, c}, {model.item({'-', r}), model.item({'I', c}),
                         model.secondary_item({'/', r + c}), model.secondary_item({'\\', r - c})});

    for (const auto& [row, column] : model.labels(*gavotte::solve(model).solution))
        std::cout << std::string(column, '.') << 'Q' << std::string(n - 1 - column, '.') << '\n';
    std::cout << gavotte::count(model).solutions << " solutions\n";
}
