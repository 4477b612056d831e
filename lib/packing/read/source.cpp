// Tells words from pictures, and keeps the lines of a picture until its grid is known.
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "pictures.hpp"
#include "readers.hpp"

namespace gavotte::packing {

Source Source::of_lines(const std::string& name, Lines& lines) {
    constexpr std::size_t most_mib = 16;
    return within(name, [&] {
        Source source{name};
        for (std::size_t bytes = 0; const std::optional<Line> line = lines.peek(); lines.skip()) {
            if ((bytes += line->text.size() + 4) > most_mib << 20)
                throw InputError(line->number,
                                 concat("the file passes the limit of ", most_mib, " MiB"));
            source.lines.push_back({std::string(line->text), line->number});
        }
        return source;
    });
}

Source Source::of_text(const std::string& name, std::string_view text) {
    Lines lines(text, longest_line);
    return of_lines(name, lines);
}

bool wins_over_file(std::string_view word) {
    return (is_board_size(word) && is_digit(word[0])) || word == "tetrominoes" ||
           word == "pentominoes" || word == "hexominoes" || word == "soma";
}

Source board_source(const std::string& name, std::string_view text) {
    const std::string_view word = trim(text);
    if (is_board_size(word)) return Source::of_word(word);
    if (word.find_first_of("\n[(") == std::string_view::npos &&
        std::ranges::count_if(marks_in(word), is_small_letter) > 3)
        throw SourceError(
            name,
            {0, in_quotes(word) + " is neither a picture nor a size such as 6x10 or hexagon:4"});
    return Source::of_text(name, text);
}

std::vector<Source> piece_sources(const std::string& name, std::string_view text) {
    const std::vector<std::string_view> words = split_at(trim(text), ", ");
    const auto is_word = [](std::string_view word) {
        return is_set_name(word) ||
               (std::ranges::all_of(word, is_letter) && marks_in(word).size() > 3);
    };
    if (words.empty() || !std::ranges::all_of(words, is_word)) return {Source::of_text(name, text)};
    std::vector<Source> sources;
    for (const std::string_view word : words) {
        if (!is_set_name(word))
            throw SourceError(name, {0, concat("no set is called ", in_quotes(word),
                                               suggestion(word, set_names()))});
        sources.push_back(Source::of_word(word));
    }
    return sources;
}

}  // namespace gavotte::packing
