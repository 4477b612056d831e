#include <kit/test.hpp>
#include <support/concat.hpp>
#include <support/lines.hpp>

using namespace gavotte;
using namespace std::literals;

namespace {

/// Hands out `bytes` at most `piece` at a time, and takes them off the front.
Lines::Source in_pieces(std::string_view& bytes, std::size_t piece) {
    return [&bytes, piece](std::span<char> buffer) {
        const std::size_t size = bytes.copy(buffer.data(), std::min(piece, buffer.size()));
        bytes.remove_prefix(size);
        return size;
    };
}

/// All that is read, as "1[first]2[second]", and then "3: cause" if there is an error.
std::string transcript(std::string_view bytes, std::size_t piece, std::size_t longest_line) {
    Lines lines(in_pieces(bytes, piece), longest_line);
    std::string text;
    try {
        for (; const std::optional<Line> line = lines.peek(); lines.skip())
            text += concat(line->number, '[', line->text, ']');
    } catch (const InputError& error) {
        text += concat(error.line(), ": ", error.what());
    }
    return text;
}

void check(std::string_view bytes, std::string_view expected, std::size_t longest_line = 100) {
    for (std::size_t piece = 1; piece <= bytes.size() + 1; ++piece) {
        BOOST_TEST_INFO("in pieces of " << piece);
        BOOST_TEST(transcript(bytes, piece, longest_line) == expected);
    }
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const bool high : {big_endian, !big_endian})
            bytes += static_cast<char>(high ? unit >> 8 : unit);
    return bytes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reading_lines)

BOOST_AUTO_TEST_CASE(every_kind_of_line_end_counts_once) {
    for (const char* bytes : {"ab\n\nc\n", "ab\r\n\r\nc\r\n", "ab\r\rc\r", "ab\n\rc\r\n"})
        check(bytes, "1[ab]2[]3[c]");
}

BOOST_AUTO_TEST_CASE(the_last_line_needs_no_end) {
    check("ab\ncd", "1[ab]2[cd]");
    check("a", "1[a]");
}

BOOST_AUTO_TEST_CASE(an_empty_file_has_no_lines) {
    check("", "");
    check("\n", "1[]");
}

BOOST_AUTO_TEST_CASE(byte_order_marks_vanish_even_where_files_were_joined) {
    check("\ufeffab\r\n\ufeffcd\r\n", "1[ab]2[cd]");
}

BOOST_AUTO_TEST_CASE(no_break_spaces_become_plain_and_other_characters_stay) {
    check("1\u00a02\u30003 é数\n", "1[1 2 3 é数]");
}

BOOST_AUTO_TEST_CASE(utf16_is_read_in_either_byte_order_with_or_without_a_mark) {
    for (const bool big_endian : {false, true}) {
        check(utf16(u"\ufeffab\r\né数😀\r\n", big_endian), "1[ab]2[é数😀]");
        check(utf16(u"ab\rcd", big_endian), "1[ab]2[cd]");
        // Each of these has the byte of a line end in it.
        check(utf16(u"\ufeff\u010a\u0d0a\n", big_endian), "1[\u010a\u0d0a]");
    }
}

BOOST_AUTO_TEST_CASE(a_line_may_be_as_long_as_the_limit_but_no_longer) {
    check("12345\r\n12345", "1[12345]2[12345]", 5);
    for (const char* bytes : {"ab\n123456\ncd\n", "ab\n123456"})
        check(bytes, "1[ab]2: the line is longer than the limit of 5 bytes", 5);
}

BOOST_AUTO_TEST_CASE(an_endless_line_is_refused) {
    Lines lines(
        [](std::span<char> buffer) { return std::ranges::fill(buffer, 'x'), buffer.size(); },
        1 << 20);
    BOOST_CHECK_THROW(lines.peek(), InputError);
}

BOOST_AUTO_TEST_CASE(a_zero_byte_ends_the_text_after_the_lines_before_it) {
    check("ab\nc\0d\nef\n"sv, "1[ab]2: this is not a text file: it holds a zero byte");
}

BOOST_AUTO_TEST_CASE(looking_ahead_keeps_the_earlier_lines) {
    const std::string text = test::repeated("a line of some length\n", 50) + "last\n";
    for (std::size_t piece = 1; piece < 50; ++piece) {
        std::string_view bytes = text;
        Lines lines(in_pieces(bytes, piece), 100);
        const Line first = lines.peek().value();
        BOOST_TEST(lines.peek(50).value().text == "last");
        BOOST_TEST(!lines.peek(51));
        BOOST_TEST(first.text == "a line of some length");
    }
}

BOOST_AUTO_TEST_CASE(nothing_is_read_beyond_the_line_that_is_wanted) {
    for (std::string_view bytes : {"ab\ncd", "ab\rcd"}) {
        Lines lines(in_pieces(bytes, 1), 100);
        BOOST_TEST(lines.peek().value().text == "ab");
        BOOST_TEST(bytes == "cd");
    }
}

BOOST_AUTO_TEST_SUITE_END()
