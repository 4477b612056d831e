#pragma once

#include <string>
#include <string_view>

namespace gavotte::teach {

/// One HTML page that needs no other file, for the JSON of a Recording. `command` is what has made
/// it.
std::string page_of(std::string_view recording, std::string_view command);

/// Whether a file that starts with this text is a page that some version has written.
bool starts_page(std::string_view text);

}  // namespace gavotte::teach
