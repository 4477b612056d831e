#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gavotte {

/// A whole number, zero or more, of any size.
class Count {
public:
    Count() = default;
    /// Throws std::invalid_argument if the value is negative.
    Count(std::integral auto value) : low_(static_cast<std::uint64_t>(value)) {
        if (value < 0) refuse_negative();
        if constexpr (sizeof(value) > sizeof(low_))
            if (value >> 64 != 0) high_.push_back(static_cast<std::uint64_t>(value >> 64));
    }
    /// Throws std::invalid_argument unless the text is decimal digits and nothing else.
    static Count from_string(std::string_view digits);
    /// From digits in base 2^64, the least significant first.
    static Count from_words(std::span<const std::uint64_t> words);

    Count& operator+=(const Count& other);
    Count& operator*=(const Count& other);
    friend Count operator+(Count a, const Count& b) { return a += b; }
    friend Count operator*(Count a, const Count& b) { return a *= b; }

    friend bool operator==(const Count&, const Count&) = default;
    friend std::strong_ordering operator<=>(const Count& a, const Count& b);

    /// The value, if it fits.
    std::optional<std::uint64_t> to_uint64() const;
    /// The nearest double, or infinity if the value is beyond them all.
    double to_double() const;
    /// The digits in base 2^64, the least significant first. Zero has one.
    std::vector<std::uint64_t> to_words() const;
    /// The decimal digits.
    std::string to_string() const;
    friend std::ostream& operator<<(std::ostream& out, const Count& count);

private:
    [[noreturn]] static void refuse_negative();

    // The digits in base 2^64. Nearly every count has just one, which needs no allocation.
    std::uint64_t low_ = 0;
    std::vector<std::uint64_t> high_;  // the least significant first; the last is never 0
};

}  // namespace gavotte
