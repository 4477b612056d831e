#include <support/concat.hpp>

#include <array>
#include <charconv>

namespace gavotte {

void TextPart::append_to(std::string& out) const {
    if (kind_ == Kind::text) {
        out += text_;
        return;
    }
    std::array<char, 20> digits;
    const char* const end =
        kind_ == Kind::signed_number
            ? std::to_chars(digits.data(), digits.data() + digits.size(),
                            static_cast<std::int64_t>(number_))
                  .ptr
            : std::to_chars(digits.data(), digits.data() + digits.size(), number_).ptr;
    out.append(digits.data(), end - digits.data());
}

std::string join_parts(std::initializer_list<TextPart> parts) {
    std::string text;
    for (const TextPart& part : parts) part.append_to(text);
    return text;
}

}  // namespace gavotte
