#include <gavotte/count.hpp>
#include <support/refuse.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>
#include <support/word.hpp>

#include <algorithm>
#include <cmath>
#include <ostream>

namespace gavotte {

// ---- Arithmetic

Count& Count::operator+=(const Count& other) {
    DoubleWord carry = DoubleWord{low_} + other.low_;
    low_ = static_cast<Word>(carry);
    carry >>= 64;
    for (std::size_t i = 0; carry != 0 || i < other.high_.size(); ++i, carry >>= 64) {
        if (i < other.high_.size()) carry += other.high_[i];
        if (i == high_.size()) high_.push_back(0);
        high_[i] = static_cast<Word>(carry += high_[i]);
    }
    return *this;
}

Count& Count::operator*=(const Count& other) {
    const std::vector<Word> a = to_words(), b = other.to_words();
    std::vector<Word> product(a.size() + b.size());
    for (std::size_t i = 0; i < a.size(); ++i) {
        DoubleWord carry = 0;
        for (std::size_t j = 0; j < b.size(); ++j, carry >>= 64)
            product[i + j] = static_cast<Word>(carry += DoubleWord{a[i]} * b[j] + product[i + j]);
        product[i + b.size()] = static_cast<Word>(carry);
    }
    return *this = from_words(product);
}

std::strong_ordering operator<=>(const Count& a, const Count& b) {
    if (a.high_.size() != b.high_.size()) return a.high_.size() <=> b.high_.size();
    const auto [x, y] = std::mismatch(a.high_.rbegin(), a.high_.rend(), b.high_.rbegin());
    return x != a.high_.rend() ? *x <=> *y : a.low_ <=> b.low_;
}

// ---- To and from binary

void Count::refuse_negative() { refuse("a count cannot be negative"); }

Count Count::from_words(std::span<const std::uint64_t> words) {
    while (!words.empty() && words.back() == 0) words = words.first(words.size() - 1);
    if (words.empty()) return {};
    Count count = words.front();
    count.high_.assign(words.begin() + 1, words.end());
    return count;
}

std::vector<std::uint64_t> Count::to_words() const {
    std::vector<Word> words(1 + high_.size(), low_);
    std::ranges::copy(high_, words.begin() + 1);
    return words;
}

std::optional<std::uint64_t> Count::to_uint64() const {
    return high_.empty() ? std::optional(low_) : std::nullopt;
}

// The top two words hold more bits than a double does. One more bit says whether any lower word has
// a 1, which decides a tie in the rounding.
double Count::to_double() const {
    if (high_.empty()) return static_cast<double>(low_);
    const std::vector<Word> words = to_words();
    const std::size_t lower = words.size() - 2;
    const bool has_more =
        std::any_of(words.begin(), words.end() - 2, [](Word w) { return w != 0; });
    const DoubleWord top = DoubleWord{words.back()} << 64 | words[lower] | (has_more ? 1 : 0);
    return std::scalbln(static_cast<double>(top), static_cast<long>(64 * lower));
}

// ---- To and from decimal, in groups of as many digits as a word can hold

constexpr std::size_t digits_in_group = 19;
constexpr Word group_base = 10'000'000'000'000'000'000U;

Count Count::from_string(std::string_view digits) {
    if (digits.empty() || !std::ranges::all_of(digits, is_digit))
        refuse(in_quotes(digits), " is not a count; write decimal digits and nothing else");
    Count count;
    for (std::size_t size = (digits.size() - 1) % digits_in_group + 1; !digits.empty();
         size = digits_in_group) {
        count = count * group_base + *to_number<Word>(digits.substr(0, size));
        digits.remove_prefix(size);
    }
    return count;
}

std::string Count::to_string() const {
    if (high_.empty()) return std::to_string(low_);
    std::string text;
    std::vector<Word> words = to_words();
    while (words.size() > 1) {
        DoubleWord remainder = 0;
        for (std::size_t i = words.size(); i-- > 0; remainder %= group_base) {
            remainder = remainder << 64 | words[i];
            words[i] = static_cast<Word>(remainder / group_base);
        }
        if (words.back() == 0) words.pop_back();
        const std::string group = std::to_string(static_cast<Word>(remainder));
        text.insert(0, group).insert(0, digits_in_group - group.size(), '0');
    }
    return text.insert(0, std::to_string(words.front()));
}

std::ostream& operator<<(std::ostream& out, const Count& count) { return out << count.to_string(); }

}  // namespace gavotte
