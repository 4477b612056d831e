#include <support/decoder.hpp>

#include <array>

namespace gavotte {
namespace {

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array lead{0x00, 0xc0, 0xe0, 0xf0};
    int more = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    text += static_cast<char>(lead[more] | code >> 6 * more);
    while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3f));
}

}  // namespace

void Decoder::decode(std::string_view bytes, std::string& text) {
    const std::size_t from = text.size();
    if (encoding_ == Encoding::bytes) {
        text += bytes;
    } else {
        held_ += bytes;
        if (encoding_ == Encoding::unknown && held_.size() < 2) {
            if (bytes.empty()) encoding_ = Encoding::bytes;
        } else if (encoding_ == Encoding::unknown) {
            encoding_ = Encoding::bytes;
            if (held_.starts_with("\xff\xfe") || held_[1] == 0) encoding_ = Encoding::little_endian;
            if (held_.starts_with("\xfe\xff") || held_[0] == 0) encoding_ = Encoding::big_endian;
        }
        if (encoding_ == Encoding::bytes) text += held_;
        if (encoding_ > Encoding::bytes) decode_utf16(text);
    }
    unify_line_ends(text, from);
}

void Decoder::decode_utf16(std::string& text) {
    const std::size_t high = encoding_ == Encoding::little_endian ? 1 : 0;
    const auto unit = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(held_[at + high]) << 8 |
               static_cast<unsigned char>(held_[at + 1 - high]);
    };
    std::size_t at = 0;
    for (; at + 2 <= held_.size(); at += 2) {
        char32_t code = unit(at);
        if (code >= 0xd800 && code < 0xdc00) {
            if (at + 4 > held_.size()) break;
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10) + (unit(at) & 0x3ff);
        }
        append_utf8(text, code);
    }
    held_.erase(0, at);
}

void Decoder::unify_line_ends(std::string& text, std::size_t from) {
    if (from == text.size()) return;
    std::size_t to = from;
    if (after_return_ && text[from] == '\n') ++from;
    after_return_ = text.back() == '\r';
    while (from < text.size()) {
        const std::size_t end = std::min(text.find('\r', from), text.size());
        if (to != from) std::string::traits_type::move(&text[to], &text[from], end - from);
        to += end - from;
        if (end == text.size()) break;
        text[to++] = '\n';
        from = end + (text[end + 1] == '\n' ? 2 : 1);
    }
    text.resize(to);
}

}  // namespace gavotte
