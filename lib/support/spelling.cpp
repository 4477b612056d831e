#include <support/concat.hpp>
#include <support/spelling.hpp>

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

}  // namespace

std::string in_quotes(std::string_view text) {
    std::size_t size = std::min(text.size(), longest_shown);
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80) --size;
    std::string shown(text.substr(0, size));
    std::ranges::replace_if(
        shown, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
    return concat('\'', shown, size < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view word, std::span<const std::string_view> names) {
    if (word.size() > longest_shown) return "";
    const auto offer = [](std::string_view name) {
        return concat("; did you mean ", in_quotes(name), '?');
    };
    const auto longer = std::ranges::find_if(names, [&](auto n) { return n.starts_with(word); });
    if (word.size() >= 3 && longer != names.end()) return offer(*longer);

    std::size_t least = std::clamp<std::size_t>(word.size(), 1, word.size() / 3 + 2);
    std::string_view nearest;
    for (const std::string_view name : names) {
        if (name.size() >= word.size() + least || word.size() >= name.size() + least) continue;
        if (const std::size_t distance = edit_distance(word, name); distance < least) {
            least = distance;
            nearest = name;
        }
    }
    return nearest.empty() ? "" : offer(nearest);
}

}  // namespace gavotte
