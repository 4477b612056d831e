#include <support/concat.hpp>
#include <support/escape.hpp>
#include <support/text.hpp>

namespace gavotte {
namespace {

/// Whether the bytes are one character that XML allows, beyond ASCII.
bool is_allowed(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    const bool overlong =
        lead < 0xc2 || (lead == 0xe0 && bytes < "\xe0\xa0") || (lead == 0xf0 && bytes < "\xf0\x90");
    const bool reserved = (lead == 0xed && bytes >= "\xed\xa0") || bytes >= "\xf4\x90" ||
                          (lead == 0xef && bytes >= "\xef\xbf\xbe");
    return bytes.size() == size && !overlong && !reserved;
}

/// Appends the text, and lets `append_ascii` append each ASCII character.
void append_escaped(std::string& out, std::string_view text, const auto& append_ascii) {
    while (!text.empty()) {
        const bool is_ascii = (text[0] & 0x80) == 0;
        const std::string_view character = is_ascii ? text.substr(0, 1) : first_character(text);
        if (is_ascii)
            append_ascii(text[0]);
        else
            out += is_allowed(character) ? character : "\ufffd";
        text.remove_prefix(character.size());
    }
}

}  // namespace

std::string xml_text(std::string_view text) {
    std::string out;
    append_escaped(out, text, [&](char c) {
        switch (c) {
            case '&': out += "&amp;"; break;
            case '<': out += "&lt;"; break;
            case '>': out += "&gt;"; break;
            case '"': out += "&quot;"; break;
            default: out += c < ' ' ? ' ' : c;
        }
    });
    return out;
}

void append_json_text(std::string& out, std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    const auto is_plain = [](char c) {
        return c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '<';
    };
    const std::size_t plain = std::ranges::find_if_not(text, is_plain) - text.begin();
    out += text.substr(0, plain);
    append_escaped(out, text.substr(plain), [&](char c) {
        if (c == '"' || c == '\\')
            out += {'\\', c};
        else if (c == '\n')
            out += "\\n";
        else if (c < ' ' || c == '<')
            out += concat("\\u00", hex[c / 16], hex[c % 16]);
        else
            out += c;
    });
}

}  // namespace gavotte
