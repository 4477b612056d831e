#pragma once

#include <string>
#include <string_view>

namespace gavotte {

/// Turns the bytes of a text file, in pieces of any size, into UTF-8 with '\n' for line ends.
/// UTF-16 is told by its byte-order mark or by its zero bytes; other bytes pass as they are.
class Decoder {
public:
    /// Appends what `bytes` stand for to `text`. Empty `bytes` mark the end of the file.
    void decode(std::string_view bytes, std::string& text);

private:
    enum class Encoding { unknown, bytes, little_endian, big_endian };

    void decode_utf16(std::string& text);
    void unify_line_ends(std::string& text, std::size_t from);

    Encoding encoding_ = Encoding::unknown;
    std::string held_;  // bytes that mean nothing until more arrive
    bool after_return_ = false;
};

}  // namespace gavotte
