#pragma once

#include <gavotte/search.hpp>
#include <teach/page.hpp>

#include <functional>

namespace gavotte::cli {

/// Of a solution's text. For JSON, that is just some members of an object: `"ids":[1,2]`. A
/// document is printed by its command, and nothing else may be.
enum class Shape { line, block, json, document };

/// One exact-cover problem, with the means to tell its answers in a command's own terms.
struct Subject {
    /// What messages call it.
    std::string name;
    Problem problem;
    std::function<bool(const Solution&)> filter{};

    Shape shape = Shape::line;
    /// Appends a solution.
    std::function<void(std::string& out, const Solution&)> write{};
    /// Why there is no solution, if the command can tell.
    std::function<std::string()> why_none{};
    /// Whether a count of 0 gets that note too.
    bool explains_zero = false;
    /// Whether "no solution" also stands in place of the answer.
    bool prints_none = false;
    /// What a judge wants printed then. It counts as an answer.
    std::string_view verdict_if_none{};

    /// For those who watch the search: its words and picture, and options that need no explaining.
    std::function<teach::Lesson()> lesson{};
    std::vector<Option> givens{};
};

}  // namespace gavotte::cli
