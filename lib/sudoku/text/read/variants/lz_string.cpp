// lz-string is a kind of LZW. Each code stands for a phrase of UTF-16 units, and each phrase but
// the single units is an earlier one and the first unit that came after it.
#include <support/refuse.hpp>
#include <support/spelling.hpp>

#include "variants.hpp"

namespace gavotte::sudoku {
namespace {

class BitReader {
public:
    explicit BitReader(std::string_view base64) : text_(base64.substr(0, base64.find('='))) {}

    /// A character gives its high bit first, but a number starts with its low bit.
    std::size_t read(int bits) {
        constexpr std::string_view alphabet =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::size_t number = 0;
        for (int bit = 0; bit < bits; ++bit, ++read_) {
            if (read_ / 6 == text_.size()) refuse("the link is cut short");
            if (read_ % 6 == 0) six_ = alphabet.find(text_[read_ / 6]);
            if (six_ == std::string_view::npos)
                refuse("the link has the stray character ",
                       in_quotes(first_character(text_.substr(read_ / 6))));
            number |= (six_ >> (5 - read_ % 6) & 1) << bit;
        }
        return number;
    }

private:
    std::string_view text_;
    std::size_t read_ = 0, six_ = 0;
};

std::string to_utf8(const std::u16string& units) {
    std::string bytes = "\xfe\xff";  // says that UTF-16 follows, with the high byte first
    for (const char16_t unit : units)
        bytes += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    std::string text;
    Decoder().decode(bytes, text);
    return text.substr(3);  // less that mark
}

}  // namespace

std::string decompress_lz_string(std::string_view base64) {
    constexpr std::size_t most_units = 1'000'000, end_code = 2;
    struct Phrase {
        std::size_t start = 0, size = 0;  // in the output
    };
    std::vector<Phrase> phrases(end_code + 1);
    std::u16string output;
    BitReader bits(base64);
    for (Phrase last;;) {
        std::size_t code = bits.read(static_cast<int>(std::bit_width(phrases.size())));
        if (code == end_code) return to_utf8(output);
        Phrase next{output.size(), 1};
        if (code < end_code) {
            output += static_cast<char16_t>(bits.read(code == 0 ? 8 : 16));
            phrases.push_back(next);
        }
        if (last.size > 0) phrases.push_back({last.start, last.size + 1});
        if (code >= phrases.size()) refuse("the link is damaged");
        if (code > end_code) {
            next.size = phrases[code].size;
            for (std::size_t i = 0; i < next.size; ++i) output += output[phrases[code].start + i];
        }
        if (output.size() > most_units)
            refuse("the link expands past the limit of ", most_units, " characters");
        last = next;
    }
}

}  // namespace gavotte::sudoku
