// The formats of the OR-Library, miniexact and dlx-cpp, each translated into Knuth's lines.
#include "other_formats.hpp"

#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include "dlx_builder.hpp"

namespace gavotte::text {
namespace {

/// The words of a file in which line ends mean nothing.
class WordStream {
public:
    /// Each character of `marks` is a word by itself.
    WordStream(Lines& lines, std::string_view format, std::string_view marks = "")
        : lines_(lines), format_(format), marks_(marks) {}

    /// The next word, which is empty at the end. It lasts until the next call.
    std::string_view peek() {
        for (rest_ = trim(rest_); rest_.empty(); rest_ = trim(lines_.peek()->text)) {
            if (std::exchange(is_in_line_, false)) lines_.skip();
            if (!lines_.peek()) return "";
            is_in_line_ = true;
            line_ = lines_.peek()->number;
        }
        const auto ends_word = [&](char c) {
            return is_space(c) || marks_.find(c) != std::string_view::npos;
        };
        return rest_.substr(
            0, std::max<std::ptrdiff_t>(std::ranges::find_if(rest_, ends_word) - rest_.begin(), 1));
    }

    std::string take() {
        std::string word(peek());
        rest_.remove_prefix(word.size());
        return word;
    }
    bool take_if(std::string_view word) { return peek() == word && !take().empty(); }

    std::uint64_t take_number(std::string_view what, std::uint64_t least, std::uint64_t most) {
        const std::optional<std::uint64_t> number = to_number<std::uint64_t>(peek());
        if (!number || *number < least || *number > most)
            fail(concat(what, " from ", least, " to ", most));
        take();
        return *number;
    }

    std::size_t line() const { return line_; }

    [[noreturn]] void fail(std::string_view wanted) {
        const std::string found = peek().empty() ? "the end of the file" : in_quotes(peek());
        throw InputError(line_, concat(format_, " has ", wanted, " here, not ", found));
    }

private:
    Lines& lines_;
    std::string_view format_, marks_, rest_;
    std::size_t line_ = 1;
    bool is_in_line_ = false;
};

/// "1 2 3 "
std::string numbers_from(std::uint64_t first, std::uint64_t count) {
    std::string text;
    for (std::uint64_t number = first; number < first + count; ++number)
        text += concat(number, ' ');
    return text;
}

constexpr auto most_cost = static_cast<std::uint64_t>(std::numeric_limits<Cost>::max());

// ---- miniexact

/// p xcc 2 1    2 3 -1 0    1 3 -1 $5 0
void read_numbered_items(WordStream& words, DlxBuilder& builder) {
    if (!words.take_if("xc") && !words.take_if("xcc")) words.fail("xc or xcc");
    const std::uint64_t primary = words.take_number("a number of primary items", 1, most_items);
    const std::uint64_t secondary =
        words.take_number("a number of secondary items", 0, most_items - primary);
    builder.add({concat(numbers_from(1, primary), "| ", numbers_from(primary + 1, secondary)),
                 words.line()});
    while (!words.peek().empty()) {
        std::string option;
        do {
            option += concat(' ', words.take_number("an item", 1, primary + secondary));
            if (words.peek().starts_with('-')) option += ':' + words.take().substr(1);
            if (words.take_if("$"))
                option += concat(" |", words.take_number("a cost", 0, most_cost));
        } while (!words.take_if("0"));
        builder.add({trim(option), words.line()});
    }
}

std::string take_name(WordStream& words, std::string_view wanted) {
    if (words.peek().empty() || words.peek().find_first_of("<>[]:;$|") != std::string_view::npos)
        words.fail(wanted);
    return words.take();
}

/// < a b:2 c:1;3 > [ x ]    a x:red $5;    b c;
void read_named_items(WordStream& words, DlxBuilder& builder) {
    if (!words.take_if("<")) words.fail("'<' or 'p'");
    std::string items;
    do {
        const std::string name = take_name(words, "an item or '>'");
        if (words.take_if(":")) {
            append(items, words.take_number("a bound", 0, most_cost));
            if (words.take_if(";") || words.take_if(":"))
                items += concat(':', words.take_number("a bound", 1, most_cost));
            items += '|';
        }
        items += name + ' ';
    } while (!words.take_if(">"));
    const std::size_t line = words.line();
    items += '|';
    if (words.take_if("["))
        while (!words.take_if("]")) items += ' ' + take_name(words, "an item or ']'");
    builder.add({items, line});

    while (!words.peek().empty()) {
        const std::size_t first_line = words.line();
        std::string option;
        do {
            option += ' ' + take_name(words, "an item");
            if (words.take_if(":")) option += ':' + take_name(words, "a colour");
            if (words.take_if("$"))
                option += concat(" |", words.take_number("a cost", 0, most_cost));
        } while (!words.take_if(";") && !words.peek().empty());
        builder.add({trim(option), first_line});
    }
}

// ---- dlx-cpp

/// Only a flag tells that program whether its rows are 0s and 1s, so here the first row does.
bool is_dense(std::span<const std::string_view> row, std::size_t columns) {
    return row.size() == columns && std::ranges::all_of(row, [](std::string_view word) {
               return word == "0" || word == "1";
           });
}

std::string columns_in(std::span<const std::string_view> row) {
    std::string columns;
    for (std::size_t column = 0; column < row.size(); ++column)
        if (row[column] == "1") columns += concat(column, ' ');
    return columns;
}

}  // namespace

bool is_miniexact(std::string_view first_line) {
    const std::vector<std::string_view> words = words_of(first_line);
    return first_line.starts_with('<') ||
           (words.size() > 1 && words[0] == "p" && is_among(words[1], "xc xcc"));
}

bool is_header_of_counts(std::string_view first_line) {
    const std::vector<std::string_view> words = words_of(first_line);
    const auto is_count = [](std::string_view word) {
        return to_number<std::size_t>(word).has_value();
    };
    return !words.empty() && words.size() <= 2 && std::ranges::all_of(words, is_count);
}

Problem read_miniexact(Lines& lines, const OnOption& on_option) {
    WordStream words(lines, "miniexact's format", "<>[]:;$");
    DlxBuilder builder(on_option);
    words.take_if("p") ? read_numbered_items(words, builder) : read_named_items(words, builder);
    return builder.finish();
}

// The numbers of rows and of columns. Then for each column its cost, its number of rows, and those
// rows from 1. Their rows are our items.
Problem read_orlib(Lines& lines, const OnOption& on_option) {
    WordStream words(lines, "the OR-Library format");
    DlxBuilder builder(on_option);
    const std::uint64_t items = words.take_number("a number of rows", 1, most_items);
    const std::uint64_t options = words.take_number("a number of columns", 0, most_options);
    builder.add({numbers_from(1, items), words.line()});
    for (std::uint64_t left = options; left > 0; --left) {
        const std::uint64_t cost = words.take_number("a cost", 0, most_cost);
        const std::size_t line = words.line();
        std::string option;
        for (std::uint64_t rows = words.take_number("a number of rows", 1, items); rows > 0; --rows)
            option += concat(words.take_number("a row", 1, items), ' ');
        builder.add({concat(option, '|', cost), line});
    }
    if (!words.peek().empty())
        words.fail(concat("its end, after ", counted(options, "column"), ','));
    return builder.finish();
}

// The secondary columns are the leftmost, and columns are numbered from 0.
Problem read_dlx_cpp(Lines& lines, const OnOption& on_option) {
    const auto next_line = [&] {
        while (lines.peek() && trim(lines.peek()->text).empty()) lines.skip();
        return lines.peek();
    };
    const Line header = next_line().value_or(Line{"", 1});
    std::string_view counts = header.text;
    const std::size_t columns = to_number<std::size_t>(pop_word(counts)).value_or(0);
    const std::size_t secondary = to_number<std::size_t>(pop_word(counts)).value_or(0);
    if (!is_header_of_counts(header.text) || secondary >= columns || columns > most_items)
        throw InputError(header.number,
                         concat("dlx-cpp's format starts with a number of columns from 1 to ",
                                most_items, ", and perhaps a smaller number of secondary ones"));
    DlxBuilder builder(on_option);
    builder.add(
        {concat(numbers_from(secondary, columns - secondary), "| ", numbers_from(0, secondary)),
         header.number});
    std::optional<bool> has_dense_rows;
    for (lines.skip(); const std::optional<Line> line = next_line(); lines.skip()) {
        const std::vector<std::string_view> row = words_of(line->text);
        if (!has_dense_rows) has_dense_rows = is_dense(row, columns);
        if (*has_dense_rows && !is_dense(row, columns))
            throw InputError(line->number,
                             concat("the row needs ", columns, " 0s and 1s, as the first has"));
        builder.add(
            {trim(*has_dense_rows ? columns_in(row) : std::string(line->text)), line->number});
    }
    return builder.finish();
}

}  // namespace gavotte::text
