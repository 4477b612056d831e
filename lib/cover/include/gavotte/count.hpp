#pragma once

#include <compare>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace gavotte {

/// A whole number, zero or more, of any size.
class Count {
public:
    Count(std::uint64_t value = 0);

    Count& operator+=(const Count& other);
    friend Count operator+(Count a, const Count& b) { return a += b; }

    friend bool operator==(const Count&, const Count&) = default;
    friend std::strong_ordering operator<=>(const Count& a, const Count& b);

    /// The decimal digits.
    std::string to_string() const;
    friend std::ostream& operator<<(std::ostream& out, const Count& count);

private:
    std::uint64_t low_;                // the last 18 decimal digits
    std::vector<std::uint64_t> high_;  // the others, in groups of 18, least significant first
};

}  // namespace gavotte
