// A search as JSON lines. docs/teaching.md has the format.
#pragma once

#include <gavotte/events.hpp>

namespace gavotte::teach {

/// In the order of Event::Kind.
inline constexpr std::string_view event_names[]{
    "assume", "choose",  "dead_end", "try",      "skip", "undo",   "solution", "filtered",
    "cover",  "uncover", "purify",   "unpurify", "hide", "unhide", "unlink",   "relink"};

std::string trace_heading(const Problem& problem);
std::string trace_line(const Event& event);
std::string trace_ending(bool stopped);

/// Whether a file that starts with this text is a trace.
bool starts_trace(std::string_view text);

}  // namespace gavotte::teach
