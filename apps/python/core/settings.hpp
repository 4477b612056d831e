// From Python's keywords to the settings of a search.
#pragma once

#include <gavotte/search.hpp>
#include <teach/lessons.hpp>

#include "convert.hpp"

namespace gavotte::python {

/// What Python searches: a problem, and what a puzzle may add to that.
struct FilteredProblem {
    Problem problem;
    /// For Settings::filter, besides the user's own.
    std::function<bool(const Solution&)> filter{};
};

/// The callbacks among the keywords are borrowed, so Python must keep those while it searches.
Settings settings_for(const FilteredProblem& problem, const Keywords& keywords,
                      std::stop_token stop);

/// The page of a lesson, as HTML.
nb::str page_for(const FilteredProblem& problem, const teach::Lesson& lesson,
                 const Keywords& keywords);

}  // namespace gavotte::python
