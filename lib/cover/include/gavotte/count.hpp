#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace gavotte {

/// A whole number, zero or more, of any size.
class Count {
public:
    Count() = default;
    /// Throws std::invalid_argument if the value is negative.
    Count(std::integral auto value) { assign(static_cast<std::uint64_t>(value), value < 0); }

    Count& operator+=(const Count& other);
    friend Count operator+(Count a, const Count& b) { return a += b; }

    friend bool operator==(const Count&, const Count&) = default;
    friend std::strong_ordering operator<=>(const Count& a, const Count& b);

    /// The value, if it fits.
    std::optional<std::uint64_t> to_uint64() const;
    /// The decimal digits.
    std::string to_string() const;
    friend std::ostream& operator<<(std::ostream& out, const Count& count);

private:
    void assign(std::uint64_t value, bool negative);

    std::uint64_t low_ = 0;            // the last 18 decimal digits
    std::vector<std::uint64_t> high_;  // the others, in groups of 18, least significant first
};

}  // namespace gavotte
