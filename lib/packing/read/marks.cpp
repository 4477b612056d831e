#include "marks.hpp"

#include <support/spelling.hpp>
#include <support/text.hpp>

namespace gavotte::packing {
namespace {

/// Whether it draws with none but these, in either case.
bool has_only(const TextLine& line, std::string_view capitals) {
    return std::ranges::all_of(marks_in(line.text), [&](char mark) {
        return capitals.find(to_upper(mark)) != std::string_view::npos;
    });
}

}  // namespace

std::string take_colour_line(std::vector<TextLine>& lines) {
    for (TextLine& line : lines) {
        const std::vector<std::string_view> words = split_at(line.text, " \t,:=");
        if (words.size() < 2 || !is_among(words[0], "colours colors")) continue;
        std::string letters;
        for (const std::string_view word : std::span(words).subspan(1)) {
            if (word.size() != 1 || !is_letter(word[0]))
                throw InputError(
                    line.number,
                    in_quotes(word) + " is not a colour; give each a letter, as in: colours R G B");
            letters += to_upper(word[0]);
        }
        line.text.clear();
        return letters;
    }
    return "";
}

bool is_chequered(TextLines lines) {
    const auto has_both = [](const TextLine& line) {
        return has_only(line, "BW") && !has_only(line, "B") && !has_only(line, "W");
    };
    return !any_holds(lines, "#") && std::ranges::any_of(lines, has_both);
}

std::vector<TextLine> with_one_mark(TextLines lines, std::string_view colours) {
    const bool has_triangles = any_holds(lines, "^");
    std::vector<TextLine> plain(lines.begin(), lines.end());
    for (TextLine& line : plain) {
        if (!colours.empty() && has_only(line, colours))
            std::ranges::replace_if(line.text, is_letter, colours[0]);
        else if (has_triangles && has_only(line, "^V") && trim(line.text) != "V")
            std::ranges::replace_if(line.text, is_letter, '^');
    }
    return plain;
}

}  // namespace gavotte::packing
