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

bool is_control(unsigned char code) { return code < ' ' || (code >= 0x7f && code < 0xa0); }

/// Appends the text. Each character below U+00A0, which includes all the controls, is left to
/// `append_code`, and each run of bytes that is not UTF-8 to `append_damaged`.
void append_escaped(std::string& out, std::string_view text, const auto& append_code,
                    const auto& append_damaged) {
    while (!text.empty()) {
        const bool is_ascii = (text[0] & 0x80) == 0;
        const std::string_view character = is_ascii ? text.substr(0, 1) : first_character(text);
        if (!is_ascii && !is_allowed(character))
            append_damaged(character);
        else if (is_ascii || character < "\u00a0")
            append_code(static_cast<unsigned char>(character.back()));
        else
            out += character;
        text.remove_prefix(character.size());
    }
}

void append_escaped(std::string& out, std::string_view text, const auto& append_code) {
    append_escaped(out, text, append_code, [&](std::string_view /*bytes*/) { out += "\ufffd"; });
}

}  // namespace

std::string xml_text(std::string_view text) {
    std::string out;
    append_escaped(out, text, [&](unsigned char c) {
        switch (c) {
            case '&': out += "&amp;"; break;
            case '<': out += "&lt;"; break;
            case '>': out += "&gt;"; break;
            case '"': out += "&quot;"; break;
            default: out += is_control(c) ? ' ' : static_cast<char>(c);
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
    append_escaped(out, text.substr(plain), [&](unsigned char c) {
        if (c == '"' || c == '\\')
            out += {'\\', static_cast<char>(c)};
        else if (c == '\n')
            out += "\\n";
        else if (is_control(c) || c == '<')
            out += concat("\\u00", hex[c / 16], hex[c % 16]);
        else
            out += static_cast<char>(c);
    });
}

std::string terminal_text(std::string_view text) {
    std::string out;
    const auto append_code = [&](unsigned char c) {
        out += is_control(c) && c != '\t' && c != '\n' ? '?' : static_cast<char>(c);
    };
    append_escaped(out, text, append_code, [&](std::string_view bytes) {
        for (const char byte : bytes) append_code(byte);
    });
    return out;
}

}  // namespace gavotte
