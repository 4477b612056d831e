#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace gavotte::detail {

/// The number of an item, an option, an entry or a colour.
using Index = std::uint32_t;
constexpr Index none = std::numeric_limits<Index>::max();

/// Distinct names, numbered from 0. Reading a big problem is mostly looking up names, and this open
/// table misses the cache half as often as a std::unordered_map does.
class Names {
public:
    Index size() const { return static_cast<Index>(names_.size()); }
    const std::string& operator[](Index number) const { return names_[number]; }

    /// The number of a name, or `none`.
    Index find(std::string_view name) const { return slots_[slot_of(name)]; }

    /// The number of a name, which is added if it is new.
    Index add(std::string_view name) {
        Index& slot = slots_[slot_of(name)];
        if (slot != none) return slot;
        names_.emplace_back(name);
        slot = size() - 1;
        if (2 * names_.size() > slots_.size()) {
            slots_.assign(4 * slots_.size(), none);
            for (Index number = 0; number < size(); ++number)
                slots_[slot_of(names_[number])] = number;
        }
        return size() - 1;
    }

private:
    std::size_t slot_of(std::string_view name) const {
        for (std::size_t slot = std::hash<std::string_view>{}(name);; ++slot) {
            slot &= slots_.size() - 1;
            if (slots_[slot] == none || names_[slots_[slot]] == name) return slot;
        }
    }

    std::vector<std::string> names_;
    std::vector<Index> slots_ = std::vector<Index>(16, none);
};

}  // namespace gavotte::detail
