// Colours. A word across and a word down may share a cell if they give it the same letter.
#include <gavotte/model.hpp>

#include <iostream>

int main() {
    constexpr int n = 3;
    const std::vector<std::string> words{"ape", "bee", "cow", "end", "oak", "one",
                                         "ore", "pea", "ten", "too", "tub", "urn"};
    gavotte::Model<std::string, std::string> model;
    for (const bool across : {true, false}) {
        for (int line = 0; line < n; ++line) {
            for (const std::string& word : words) {
                std::vector<gavotte::Entry> entries{
                    model.item((across ? "across" : "down") + std::to_string(line)),
                    model.secondary_item(word)};  // no word is used twice
                for (int i = 0; i < n; ++i) {
                    const int cell = across ? line * n + i : i * n + line;
                    entries.push_back(model.secondary_item(std::to_string(cell)).coloured(word[i]));
                }
                model.add_option(word, entries);
            }
        }
    }

    const std::vector<std::string> chosen = model.labels(gavotte::solve(model).solution.value());
    for (int row = 0; row < n; ++row) std::cout << chosen[row] << '\n';
}
