#pragma once

#include <gavotte/search.hpp>

#include <map>

#include "model/matrix.hpp"

namespace gavotte::detail {

/// The cheapest solutions so far, up to a number. Among equals, the earlier come first.
class Shortlist {
public:
    /// The problem must outlive it.
    Shortlist(const Problem& problem, std::uint64_t capacity,
              const std::vector<Solution>& solutions = {});

    void add(Solution solution);
    /// Adds those that it does not hold yet.
    void merge(const std::vector<Solution>& others);

    bool is_full() const { return by_cost_.size() == capacity_; }
    WideCost highest_cost() const { return by_cost_.rbegin()->first; }
    std::vector<Solution> solutions() const;
    /// A solution whose cost does not fit a Cost is left out of a ranking that is not complete, and
    /// makes a complete one throw std::overflow_error.
    Ranking ranking(bool is_complete, std::uint64_t nodes) const;

private:
    const Problem& problem_;
    std::uint64_t capacity_;
    std::multimap<WideCost, Solution> by_cost_;
};

}  // namespace gavotte::detail
