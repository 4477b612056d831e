#include <cover/source.hpp>
#include <support/concat.hpp>

namespace gavotte::text {
namespace {

constexpr std::size_t most_warnings = 20;

/// What may be behind an error in DLX text, going by how the file starts.
std::string_view likely_mistake(Lines& lines) {
    const auto holds_only = [&](std::size_t ahead, const char* marks) {
        const std::optional<Line> line = lines.peek(ahead);
        return line && !line->text.empty() &&
               line->text.find_first_not_of(marks) == std::string_view::npos;
    };
    if (holds_only(0, "0123456789 \t,;") && holds_only(1, "01 \t,;"))
        return " (for a 0/1 matrix, add --from matrix)";
    const std::string_view first = lines.peek() ? lines.peek()->text : "";
    return first.starts_with("# ") || first.starts_with("//") ? " (a comment starts with '|')" : "";
}

}  // namespace

Source::Source(Lines& lines, Notation notation, const std::string& name) {
    std::size_t never_chosen = 0;
    const auto keep = [&](const Line& line, bool can_be_chosen) {
        texts_ += line.text;
        starts_.push_back(texts_.size());
        if (!can_be_chosen && ++never_chosen <= most_warnings)
            warnings_.push_back(concat(name, ':', line.number, ": warning: option ",
                                       starts_.size() - 1,
                                       " has no primary item, so it is never chosen"));
    };
    const std::string_view hint = notation == Notation::dlx ? likely_mistake(lines) : "";
    try {
        problem_ = (notation == Notation::dlx ? read_dlx : read_matrix)(lines, keep);
    } catch (const InputError& error) {
        throw InputError(error.line(), concat(error.what(), hint));
    }
    if (never_chosen > most_warnings)
        warnings_.push_back(concat(name, ": warning: no primary item in ",
                                   counted(never_chosen - most_warnings, "more option")));
}

}  // namespace gavotte::text
