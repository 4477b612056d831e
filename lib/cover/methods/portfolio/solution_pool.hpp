#pragma once

#include <set>

#include <gavotte/search.hpp>

namespace gavotte::detail {

/// The distinct solutions that several methods have found.
class SolutionPool {
public:
    /// Returns whether it is new.
    bool add(const Solution& solution) {
        const bool is_new = solutions_.insert(solution.options).second;
        options_ += is_new ? solution.options.size() : 0;
        return is_new;
    }

    bool holds(const Solution& solution) const { return solutions_.contains(solution.options); }
    std::size_t size() const { return solutions_.size(); }
    /// Whether it takes too much memory to grow any more.
    bool is_full() const { return options_ + 20 * size() > 1 << 23; }

    auto begin() const { return solutions_.begin(); }
    auto end() const { return solutions_.end(); }

private:
    std::set<std::vector<Option>> solutions_;
    std::size_t options_ = 0;  // of all those
};

}  // namespace gavotte::detail
