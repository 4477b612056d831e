// Users' text inside other languages. Bytes that are not UTF-8 become U+FFFD.
#pragma once

#include <support/concat.hpp>

namespace gavotte {

/// For XML and HTML, in an element or an attribute.
std::string xml_text(std::string_view text);

/// A JSON string with its quotes. It holds no '<', so it is also safe in a <script>.
std::string json_string(std::string_view text);

/// A JSON array of `element(0)` to `element(size - 1)`, which are numbers or JSON text.
std::string json_array(std::size_t size, const auto& element) {
    std::string text = "[";
    for (std::size_t i = 0; i < size; ++i) text += concat(i > 0 ? "," : "", element(i));
    return text + ']';
}

}  // namespace gavotte
