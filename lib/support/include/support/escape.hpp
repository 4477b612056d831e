// Users' text inside other languages. In XML and JSON, bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <string>
#include <string_view>

namespace gavotte {

/// For XML and HTML, in an element or an attribute.
std::string xml_text(std::string_view text);

/// Appends the inside of a JSON string. It holds no '<', so it is also safe in a <script>.
void append_json_text(std::string& out, std::string_view text);

/// For a terminal: with '?' for each control character but a tab or a line end. Other bytes that
/// are not UTF-8 stay, since they may be in the terminal's own encoding.
std::string terminal_text(std::string_view text);

}  // namespace gavotte
