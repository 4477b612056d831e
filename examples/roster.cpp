// Multiplicities and costs. Each day needs two people, and each person works two or three days.
// An option is one person on one day, and costs what that person dislikes it.
#include <gavotte/model.hpp>

#include <array>
#include <iostream>

struct Person {
    std::string name;
    std::array<gavotte::Cost, 5> dislike;
};

int main() {
    const std::array<std::string, 5> days{"Mon", "Tue", "Wed", "Thu", "Fri"};
    const std::array<Person, 4> people{{{"cook", {1, 1, 2, 5, 9}},
                                        {"baker", {1, 2, 1, 6, 8}},
                                        {"porter", {4, 3, 3, 1, 2}},
                                        {"waiter", {2, 6, 7, 3, 5}}}};

    gavotte::Model<std::string, std::string> model;
    for (std::size_t d = 0; d < days.size(); ++d)
        for (const auto& [name, dislike] : people)
            model.add_option(days[d] + ' ' + name,
                             {model.item(days[d], 2), model.item(name, {2, 3})}, dislike[d]);

    const auto [solution, cost] = gavotte::cheapest(model).solutions.at(0);
    for (const std::string& shift : model.labels(solution)) std::cout << shift << '\n';
    std::cout << "cost " << cost << '\n';
}
