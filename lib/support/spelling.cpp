#include <support/concat.hpp>
#include <support/escape.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace gavotte {
namespace {

constexpr std::size_t longest_shown = 60;

/// The changes of one character, and swaps of two, that turn `a` into `b`. Letter case is free.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return std::tolower(static_cast<unsigned char>(a[i - 1])) ==
               std::tolower(static_cast<unsigned char>(b[j - 1]));
    };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (same(i, j) ? 0 : 1)});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
                row[j] = std::min(row[j], two_above[j - 2] + 1);
        }
    }
    return row.back();
}

/// All options start with the same dashes, which would make any two of them seem near.
std::string_view without_dashes(std::string_view word) {
    return word.substr(std::min(word.find_first_not_of('-'), word.size()));
}

}  // namespace

std::string in_quotes(std::string_view text) {
    const std::string_view start = characters_within(text, longest_shown);
    std::string shown = terminal_text(start);
    std::ranges::replace_if(
        shown, [](char c) { return c == '\t' || c == '\n'; }, '?');
    return concat('\'', shown, start.size() < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view word, std::span<const std::string_view> names) {
    if (word.size() > longest_shown) return "";
    const auto offer = [](std::string_view name) {
        return concat("; did you mean ", in_quotes(name), '?');
    };
    word = without_dashes(word);
    const auto longer = std::ranges::find_if(
        names, [&](std::string_view name) { return without_dashes(name).starts_with(word); });
    if (word.size() >= 3 && longer != names.end()) return offer(*longer);

    // A name is near if one character in three, at most, is wrong.
    std::size_t least = std::min<std::size_t>(word.size() / 3, 3) + 1;
    std::string_view nearest;
    for (const std::string_view name : names) {
        const std::string_view bare = without_dashes(name);
        if (bare.size() >= word.size() + least || word.size() >= bare.size() + least) continue;
        if (const std::size_t distance = edit_distance(word, bare); distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest.empty() ? "" : offer(nearest);
}

}  // namespace gavotte
