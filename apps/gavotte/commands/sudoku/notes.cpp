#include "notes.hpp"

#include <support/concat.hpp>

#include "shell/output.hpp"

namespace gavotte::cli {
namespace {

constexpr std::size_t most_told = 20;

struct NoteText {
    /// What starts one note, and what the summary calls the others.
    std::string_view one, rest;
};

constexpr std::array<NoteText, 6> note_texts{{
    {"", "invalid"},
    {"no solution: no givens clash, but ", "no solution"},
    {"not unique: ", "not unique"},
    {"stopped before the answer was known", "stopped"},
    {"", "skipped"},
    {"", "written in digits"},
}};

}  // namespace

void Notes::add(std::string_view file, const Note& note) {
    if (quiet_ && note.kind != Note::Kind::invalid) return;
    const auto kind = static_cast<std::size_t>(note.kind);
    if (++counts_[kind] <= most_told)
        tell(concat(file, ':', note.line, ": ", note_texts[kind].one,
                    note.find_cause ? note.find_cause() : note.cause));
}

void Notes::sum_up() const {
    for (std::size_t kind = 0; kind < counts_.size(); ++kind)
        if (counts_[kind] > most_told)
            tell(concat("gavotte: ", note_texts[kind].rest, ": ",
                        counted(counts_[kind] - most_told, "more puzzle"), ", ", counts_[kind],
                        " in all"));
}

}  // namespace gavotte::cli
