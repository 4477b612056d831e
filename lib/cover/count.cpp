#include <gavotte/count.hpp>

#include <algorithm>
#include <limits>
#include <ostream>
#include <stdexcept>

namespace gavotte {
namespace {

constexpr std::size_t group_digits = 18;
constexpr std::uint64_t base = 1'000'000'000'000'000'000;

/// Adds to a group of digits, and returns the carry.
std::uint64_t add_to(std::uint64_t& group, std::uint64_t amount) {
    group += amount;
    if (group < base) return 0;
    group -= base;
    return 1;
}

}  // namespace

void Count::assign(std::uint64_t value, bool negative) {
    if (negative) throw std::invalid_argument("a count cannot be negative");
    low_ = value % base;
    if (value >= base) high_.push_back(value / base);
}

Count& Count::operator+=(const Count& other) {
    std::uint64_t carry = add_to(low_, other.low_);
    for (std::size_t i = 0; carry != 0 || i < other.high_.size(); ++i) {
        if (i < other.high_.size()) carry += other.high_[i];
        if (i == high_.size()) high_.push_back(0);
        carry = add_to(high_[i], carry);
    }
    return *this;
}

std::strong_ordering operator<=>(const Count& a, const Count& b) {
    if (a.high_.size() != b.high_.size()) return a.high_.size() <=> b.high_.size();
    const auto [x, y] = std::mismatch(a.high_.rbegin(), a.high_.rend(), b.high_.rbegin());
    return x != a.high_.rend() ? *x <=> *y : a.low_ <=> b.low_;
}

std::optional<std::uint64_t> Count::to_uint64() const {
    if (*this > std::numeric_limits<std::uint64_t>::max()) return std::nullopt;
    return high_.empty() ? low_ : high_[0] * base + low_;
}

std::string Count::to_string() const {
    std::string text = std::to_string(low_);
    for (std::size_t i = 0; i < high_.size(); ++i) {
        text.insert(0, (i + 1) * group_digits - text.size(), '0');
        text.insert(0, std::to_string(high_[i]));
    }
    return text;
}

std::ostream& operator<<(std::ostream& out, const Count& count) { return out << count.to_string(); }

}  // namespace gavotte
