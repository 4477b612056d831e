// Takes out of a file of pictures all that is neither a picture nor a heading.
#include <support/text.hpp>

#include <utility>

#include "pictures.hpp"

namespace gavotte::packing {
namespace {

/// '#' also draws a cell, so it starts a comment only if words follow: "# left side".
std::string_view without_comment(std::string_view text) {
    text = text.substr(0, trim(text).starts_with('%') ? 0 : text.find("//"));
    const std::size_t hash = text.rfind('#');
    if (hash == std::string_view::npos || text.find('[', hash) != std::string_view::npos)
        return text;
    const bool has_words = std::ranges::count_if(marks_in(text.substr(hash)), is_letter) >= 2;
    return has_words && (hash == 0 || is_space(text[hash - 1])) ? text.substr(0, hash) : text;
}

/// A line of a program that only opens or closes an array, such as `board = [` or `]);`; or
/// Markdown's fence.
bool is_array_frame(std::string_view text) {
    text = trim(text);
    if (text.empty() || text.starts_with("```")) return !text.empty();
    const bool opens = text.ends_with('[') || text.ends_with('{');
    return opens ? text.find_first_not_of("[{( ") == std::string_view::npos ||
                       text.find('=') != std::string_view::npos
                 : (text[0] == ']' || text[0] == '}') &&
                       text.find_first_not_of("]});,") == std::string_view::npos;
}

bool opens_array(std::string_view text) {
    text = trim(text);
    return text.starts_with("[[") || text.starts_with("{{") || text.ends_with('[') ||
           text.ends_with('{');
}

/// "# 3" is a comment too. So is a lone "#" among comments, if the cells are drawn with other
/// marks.
void drop_short_comments(std::vector<TextLine>& lines) {
    const auto is_short_comment = [](const TextLine& line) {
        return line.text.starts_with("# ") &&
               to_number<int>(trim(std::string_view(line.text).substr(1)));
    };
    const auto draws_with_hash = [&](const TextLine& line) {
        return line.text.find('#') != std::string::npos && !is_short_comment(line) &&
               line.text != "#";
    };
    const bool has_hashes = std::ranges::any_of(lines, draws_with_hash);
    std::vector<TextLine> kept;
    bool follows_number = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool is_among_comments = lines[at].text == "#" && !has_hashes &&
                                       lines[at].number > (at > 0 ? lines[at - 1].number : 0) + 1 &&
                                       at + 1 < lines.size() &&
                                       lines[at + 1].number > lines[at].number + 1;
        if (is_short_comment(lines[at]) && !(has_hashes && lines[at].text == "# 0")) {
            follows_number = true;
        } else if (!is_among_comments) {
            kept.push_back(lines[at]);
            kept.back().follows_number |= std::exchange(follows_number, false);
        }
    }
    lines = std::move(kept);
}

}  // namespace

std::vector<TextLine> lines_without_comments(TextLines lines) {
    constexpr std::size_t shortest_rule = 20;
    std::vector<TextLine> kept;
    bool follows_number = false;
    for (const TextLine& line : lines) {
        const std::string_view text = without_comment(line.text);
        // Each inner array is a layer or a piece, as if an empty line stood before it.
        if (opens_array(text) && !kept.empty() && kept.back().text.find(',') != std::string::npos)
            kept.push_back({"", line.number});
        if ((text.size() < line.text.size() && trim(text).empty()) || is_array_frame(text)) {
            follows_number |= trim(text).empty() && std::ranges::any_of(line.text, is_digit);
            continue;
        }
        const bool is_rule =
            text.size() >= shortest_rule && text.find_first_not_of("= ") == std::string_view::npos;
        kept.push_back(
            {is_rule ? "" : std::string(text.substr(0, text.find_last_not_of(" \t") + 1)),
             line.number, std::exchange(follows_number, false)});
    }
    drop_short_comments(kept);
    return kept;
}

}  // namespace gavotte::packing
