#include <support/concat.hpp>
#include <support/escape.hpp>
#include <support/text.hpp>

namespace gavotte {
namespace {

/// Whether the bytes are one character that XML allows, beyond ASCII.
bool is_sound(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    const bool overlong =
        lead < 0xc2 || (lead == 0xe0 && bytes < "\xe0\xa0") || (lead == 0xf0 && bytes < "\xf0\x90");
    const bool reserved = (lead == 0xed && bytes >= "\xed\xa0") || bytes >= "\xf4\x90" ||
                          (lead == 0xef && bytes >= "\xef\xbf\xbe");
    return bytes.size() == size && !overlong && !reserved;
}

std::string escaped(std::string_view text, const auto& escape_ascii) {
    std::string result;
    while (!text.empty()) {
        const bool is_ascii = (text[0] & 0x80) == 0;
        const std::string_view character = is_ascii ? text.substr(0, 1) : first_character(text);
        if (is_ascii)
            result += escape_ascii(text[0]);
        else
            result += is_sound(character) ? character : "\ufffd";
        text.remove_prefix(character.size());
    }
    return result;
}

}  // namespace

std::string xml_text(std::string_view text) {
    return escaped(text, [](char c) -> std::string {
        if (c == '&') return "&amp;";
        if (c == '<') return "&lt;";
        if (c == '>') return "&gt;";
        if (c == '"') return "&quot;";
        return {c < ' ' ? ' ' : c};
    });
}

std::string json_string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    const std::string inside = escaped(text, [&](char c) -> std::string {
        if (c == '"' || c == '\\') return {'\\', c};
        if (c == '\n') return "\\n";
        if (c < ' ' || c == '<') return concat("\\u00", hex[c / 16], hex[c % 16]);
        return {c};
    });
    return concat('"', inside, '"');
}

}  // namespace gavotte
