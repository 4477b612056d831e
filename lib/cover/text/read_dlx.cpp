// DLX text, and the choice of another format for text that is not that. A name may hold almost any
// character, so Knuth's reading always comes first: another is tried only if his fails.
#include <support/concat.hpp>
#include <support/text.hpp>

#include "dlx_builder.hpp"
#include "other_formats.hpp"

namespace gavotte::text {
namespace {

bool is_skipped(std::string_view text) { return text.empty() || text.starts_with('|'); }

/// The text before a comment: a word that starts with "//", and is not an item.
std::string_view before_comment(std::string_view text, const DlxBuilder& builder) {
    for (std::size_t at = text.find("//"); at != std::string_view::npos;
         at = text.find("//", at + 2)) {
        std::string_view rest = text.substr(at);
        const std::string_view word = pop_word(rest);
        if ((at == 0 || is_space(text[at - 1])) &&
            !builder.has_item(word.substr(0, word.find(':'))))
            return trim(text.substr(0, at));
    }
    return text;
}

/// Bounds after the name, as in name[1:3] or name:1;3, in Knuth's way.
std::string with_bounds_first(std::string_view token) {
    const bool in_brackets = token.ends_with(']');
    const std::size_t start = in_brackets ? token.rfind('[') : token.find(':');
    if (token.find(':') == std::string_view::npos || token.find('|') != std::string_view::npos ||
        start == std::string_view::npos || start == 0)
        return std::string(token);
    std::string bounds(token.substr(start + 1, token.size() - start - (in_brackets ? 2 : 1)));
    if (bounds.empty() || bounds.find_first_not_of("0123456789:;") != std::string::npos)
        return std::string(token);
    std::ranges::replace(bounds, ';', ':');
    return concat(bounds, '|', token.substr(0, start));
}

/// Reads Knuth's lines, with what other programs add to them: // comments, a \ that continues a
/// line, bounds after a name, and $ before a cost.
class LineReader {
public:
    enum class Items { as_knuth_has_them, with_additions };

    LineReader(const OnOption& on_option, Items items) : builder_(on_option), items_(items) {}

    Problem read(Lines& lines) {
        for (; const std::optional<Line> line = lines.peek(); lines.skip())
            add({trim(line->text), line->number});
        add_translated(lines.lines_read());
        return builder_.finish();
    }

private:
    void add(Line line) {
        const bool has_additions = builder_.has_items() || items_ == Items::with_additions;
        if (has_additions) line.text = before_comment(line.text, builder_);
        if (joined_.empty() ? is_skipped(line.text) : line.text.empty()) return;
        const bool continues =
            (line.text == "\\" || line.text.ends_with(" \\")) && !builder_.has_item("\\");
        const bool is_plain_option =
            builder_.has_items() && !continues && joined_.empty() && !has_dollar_cost(line.text);
        if (!has_additions || is_plain_option) return builder_.add(line);

        joined_ += concat(line.text.substr(0, line.text.size() - (continues ? 1 : 0)), ' ');
        if (joined_.size() > longest_line)
            throw InputError(line.number, concat("the line is longer than the limit of ",
                                                 longest_line, " bytes"));
        if (!continues) add_translated(line.number);
    }

    void add_translated(std::size_t line) {
        std::string text;
        for (const std::string_view word : words_of(joined_))
            (text += in_knuths_syntax(word)) += ' ';
        if (!text.empty()) builder_.add({trim(text), line});
        joined_.clear();
    }

    std::string in_knuths_syntax(std::string_view word) const {
        if (!builder_.has_items()) return with_bounds_first(word);
        return is_dollar_cost(word) ? concat('|', word.substr(1)) : std::string(word);
    }

    bool is_dollar_cost(std::string_view word) const {
        return word.starts_with('$') && to_number<Cost>(word.substr(1)) && !builder_.has_item(word);
    }

    bool has_dollar_cost(std::string_view text) const {
        return text.find('$') != std::string_view::npos &&
               std::ranges::any_of(words_of(text),
                                   [&](std::string_view word) { return is_dollar_cost(word); });
    }

    DlxBuilder builder_;
    Items items_;
    std::string joined_;  // a line, and those that have continued it so far
};

Problem read_knuth(Lines& lines, const OnOption& on_option) {
    return LineReader(on_option, LineReader::Items::as_knuth_has_them).read(lines);
}

Problem read_dialect(Lines& lines, const OnOption& on_option) {
    return LineReader(on_option, LineReader::Items::with_additions).read(lines);
}

bool is_dialect_word(std::string_view word) {
    return word.starts_with("//") || word == "\\" || with_bounds_first(word) != word;
}

/// Whether a file that starts with this line may be in another format.
bool is_doubtful(std::string_view line) {
    const std::vector<std::string_view> words = words_of(line);
    return is_miniexact(line) || is_header_of_counts(line) ||
           std::ranges::any_of(words, is_dialect_word);
}

/// Nothing, if the reader refuses the text.
std::optional<Problem> try_reader(Reader* read, std::string_view text) {
    try {
        Lines lines(text, longest_line);
        return read(lines, [](const Line& /*line*/, bool /*has_primary_item*/) {});
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool has_options(const std::optional<Problem>& problem) {
    return problem && problem->option_count() > 0;
}

/// Files of bare numbers look much alike, so a format is taken only if no other fits. It gives null
/// for a plain matrix too, which must be asked for.
Reader* reader_of_numbers(std::string_view first_line, std::string_view text) {
    const std::optional<Problem> matrix = try_reader(read_matrix, text),
                                 dlx_cpp = try_reader(read_dlx_cpp, text);
    if (has_options(try_reader(read_orlib, text))) return matrix || dlx_cpp ? nullptr : read_orlib;
    if (!has_options(dlx_cpp) || (matrix && matrix->item_count() != dlx_cpp->item_count()))
        return nullptr;
    // A plain matrix may start with its numbers of columns and rows.
    const std::vector<std::string_view> counts = words_of(first_line);
    return counts.size() == 2 && to_number<std::size_t>(counts[1]) == dlx_cpp->option_count()
               ? nullptr
               : read_dlx_cpp;
}

Reader* choose_reader(std::string_view first_line, std::string_view text) {
    const std::optional<Problem> knuth = try_reader(read_knuth, text);
    if (has_options(knuth)) return read_knuth;
    Reader* const other = is_miniexact(first_line)          ? read_miniexact
                          : is_header_of_counts(first_line) ? reader_of_numbers(first_line, text)
                                                            : read_dialect;
    // Without options, Knuth's reading stands only if the other is no better.
    return other != nullptr && (!knuth || has_options(try_reader(other, text))) ? other
                                                                                : read_knuth;
}

}  // namespace

Problem read_dlx(Lines& lines, const OnOption& on_option) {
    while (lines.peek() && is_skipped(trim(lines.peek()->text))) lines.skip();
    if (!lines.peek() || !is_doubtful(trim(lines.peek()->text)))
        return read_knuth(lines, on_option);

    // The text may be read more than once, so it is kept. Empty lines keep the others' numbers.
    const std::string first_line(trim(lines.peek()->text));
    std::string text(lines.peek()->number - 1, '\n');
    for (; const std::optional<Line> line = lines.peek(); lines.skip())
        (text += line->text) += '\n';

    Lines again(text, longest_line);
    return choose_reader(first_line, text)(again, on_option);
}

}  // namespace gavotte::text
