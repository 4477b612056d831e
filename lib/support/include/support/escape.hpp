// Users' text inside other languages. Bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <string>
#include <string_view>

namespace gavotte {

/// For XML and HTML, in an element or an attribute.
std::string xml_text(std::string_view text);

/// A JSON string with its quotes. It holds no '<', so it is also safe in a <script>.
std::string json_string(std::string_view text);

}  // namespace gavotte
