#pragma once

#include <cover/clause_learner.hpp>
#include <sudoku/encoding.hpp>

#include <set>

#include "masks/mask_search.hpp"

namespace gavotte::sudoku {

/// The search on masks, with clause learning beside it once it takes long. They take turns by
/// effort and not by the clock, so every run gives the same solutions in the same order.
class VariantSearch {
public:
    /// The settings must outlive it.
    VariantSearch(const Grid& puzzle, const Settings& settings, Stopper stopper);

    /// Finds another solution, unless there is none or the search is stopped. It calls `on_pause`
    /// many times a second.
    bool find_next(const std::function<void()>& on_pause);

    const Grid& solution() const { return solution_; }
    bool is_exhausted() const { return is_exhausted_; }
    std::uint64_t nodes() const { return masks_.nodes(); }
    /// The one that has found the latest solution, or that there is no other.
    std::string_view method() const { return method_; }

private:
    bool step_masks();
    bool take_learners_turn();
    bool start_learner();

    Grid puzzle_, solution_;
    const Settings& settings_;
    Stopper stopper_;
    MaskSearch masks_;
    std::uint64_t next_pause_ = 0;  // in the effort of the masks
    bool is_exhausted_ = false;
    std::string_view method_ = "masks";

    bool may_learn_ = ClauseLearner::is_available();
    std::shared_ptr<const Encoding> encoding_;
    std::optional<ClauseLearner> learner_;
    std::uint64_t learners_effort_ = 0;
    /// The solutions so far, for as long as both may find them.
    std::set<std::string> known_;
};

}  // namespace gavotte::sudoku
