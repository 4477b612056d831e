#include <cover/source.hpp>
#include <gavotte/search.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "matrix_literal.hpp"
#include "other_formats.hpp"

namespace gavotte::text {
namespace {

constexpr std::size_t most_warnings = 20;
constexpr std::string_view matrix_hint = " (for a 0/1 matrix, add --from matrix)";

/// What may be behind an error in DLX text, going by how the file starts.
std::string_view likely_mistake(Lines& lines) {
    const auto holds_only = [&](std::size_t ahead, const char* marks) {
        const std::optional<Line> line = lines.peek(ahead);
        return line && !line->text.empty() &&
               line->text.find_first_not_of(marks) == std::string_view::npos;
    };
    if (!lines.peek()) return "";
    if (holds_only(0, "0123456789 \t,;") && holds_only(1, "01 \t,;")) return matrix_hint;
    const std::string_view first = trim(lines.peek()->text);
    if (is_header_of_counts(first))
        return " (if the file is not DLX text, name its format: --from orlib, dlx-cpp or matrix)";
    if (first.starts_with("p cnf")) return " (this is DIMACS CNF, for a SAT solver)";
    if (first.starts_with("<?xml")) return " (this is XML)";
    try {
        if (TextCursor cursor(lines); !first.starts_with('|') && seek_rows(cursor))
            return matrix_hint;
    } catch (const InputError&) {
        return "";  // the reader will say what is wrong, if anything is
    }
    return first.starts_with("# ") ? " (a comment starts with '|')" : "";
}

/// An item that looks like the start of a comment, and is in no option.
std::optional<std::string> comment_among_items(const Problem& problem) {
    const std::optional<Item> bare = uncoverable_item(problem);
    if (!bare || !problem.name(*bare).starts_with("//")) return std::nullopt;
    return problem.name(*bare);
}

}  // namespace

std::string Source::Warning::message(std::string_view file) const {
    return concat(file, line == 0 ? "" : concat(':', line), ": warning: ", text);
}

Source::Source(Lines& lines, Reader* read) {
    std::size_t never_chosen = 0;
    const auto keep = [&](const Line& line, bool has_primary_item) {
        texts_ += line.text;
        starts_.push_back(texts_.size());
        if (!has_primary_item && ++never_chosen <= most_warnings)
            warnings_.push_back(
                {line.number, concat("option ", starts_.size() - 1,
                                     " has no primary item, so it is never chosen")});
    };
    const std::string_view hint = read == read_dlx ? likely_mistake(lines) : "";
    try {
        problem_ = read(lines, keep);
    } catch (const InputError& error) {
        throw InputError(error.line(), concat(error.what(), hint));
    }
    // A matrix on one line would pass for a line of items.
    if (hint == matrix_hint && problem_.option_count() == 0)
        throw InputError(1, concat("there is no option", hint));
    if (const std::optional<std::string> item = comment_among_items(problem_))
        warnings_.push_back({0, concat(in_quotes(*item),
                                       " is read as an item, and so are the words after it; "
                                       "start a comment with '|', on a line of its own")});
    if (never_chosen > most_warnings)
        warnings_.push_back({0, concat("no primary item in ",
                                       counted(never_chosen - most_warnings, "more option"))});
}

}  // namespace gavotte::text
