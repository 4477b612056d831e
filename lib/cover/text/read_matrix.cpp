// A 0/1 matrix, as judges, spreadsheets and programs print it.
#include <cover/readers.hpp>
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/text.hpp>

#include <algorithm>

namespace gavotte::text {
namespace {

using Fields = std::vector<std::string_view>;

/// Where a comment starts. A spreadsheet's #REF! or #N/A is a bad cell, not a comment.
std::size_t comment_in(std::string_view text) {
    const std::size_t hash = text.find('#');
    const std::string_view word = text.substr(std::min(hash, text.size()), 3);
    const bool is_error =
        word.size() == 3 && is_letter(word[1]) && std::ranges::equal(word, word, {}, to_upper);
    return std::min(is_error ? std::string_view::npos : hash, text.find("//"));
}

/// The line less any comment, and less the quotes and brackets around it.
std::string_view content_of(std::string_view text) {
    text = text.substr(0, comment_in(text));
    text.remove_prefix(std::min(text.find_first_not_of(" \t\"'`[]{}()"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\"'[]{}(),;") + 1);
}

Fields fields_of(std::string_view text) {
    Fields fields = split_at(content_of(text), " \t,;\"'");
    // Programs print 1 as "1.0" or "1e+00".
    for (std::string_view& field : fields) {
        const bool is_real = field.size() > 1 && (field[1] == '.' || to_upper(field[1]) == 'E');
        if (is_real && to_number<double>(field) == field[0] - '0') field = field.substr(0, 1);
    }
    return fields;
}

bool is_binary(std::string_view field) {
    return field.find_first_not_of("01") == std::string_view::npos;
}

/// A title, or the names of the columns. A row with a slip in it still has some 0s and 1s.
bool is_heading(const Fields& fields) {
    const auto is_word = [](std::string_view field) {
        return std::ranges::count_if(field, is_digit) * 2 <= std::ssize(field);
    };
    return std::ranges::any_of(fields, is_word) && !is_binary(fields[0]) &&
           2 * std::ranges::count_if(fields, is_binary) < std::ssize(fields);
}

/// Refuses what would shift the columns: an empty field, or several rows on one line.
void check_fields(const Line& line) {
    const std::string_view text = content_of(line.text);
    if (text.find_first_of("[{(") != std::string_view::npos ||
        (line.text.starts_with('[') && text.find(';') != std::string_view::npos))
        throw InputError(line.number, "the line holds several rows; give each a line of its own");
    bool is_filled = false;
    for (const char c : text) {
        if ((c == ',' || c == ';') && !std::exchange(is_filled, false))
            throw InputError(line.number, "a field is empty; write 0 there");
        is_filled |= std::string_view(",; \t\"'").find(c) == std::string_view::npos;
    }
}

/// Moves to the next line that has fields, and returns them; there are none at the end.
Fields next_fields(Lines& lines) {
    constexpr std::ptrdiff_t deepest = 16;
    for (std::ptrdiff_t depth = 0; const std::optional<Line> line = lines.peek(); lines.skip()) {
        if (Fields fields = fields_of(line->text); !fields.empty()) return fields;
        depth += std::ranges::count(line->text, '[') - std::ranges::count(line->text, ']');
        if (depth > deepest)
            throw InputError(line->number, concat("arrays nest more than ", deepest, " deep"));
    }
    return {};
}

std::size_t cells_in(const Fields& fields) {
    std::size_t cells = 0;
    for (const std::string_view field : fields) cells += field.size();
    return cells;
}

struct Header {
    std::size_t rows, columns, line;
};

/// Two numbers are a header, unless they also make a row that is shaped like the next one.
std::optional<Header> read_header(Lines& lines) {
    Fields first = next_fields(lines);
    for (; !first.empty() && is_heading(first); first = next_fields(lines)) lines.skip();
    if (first.size() != 2) return std::nullopt;
    check_fields(*lines.peek());
    const auto rows = to_number<std::size_t>(first[0]), columns = to_number<std::size_t>(first[1]);
    if (!rows || !columns) return std::nullopt;
    const Header header{*rows, *columns, lines.peek()->number};

    if (is_binary(first[0]) && is_binary(first[1])) {
        constexpr std::size_t farthest = 100;
        Fields second;
        for (std::size_t i = 1; second.empty() && i < farthest && lines.peek(i); ++i)
            second = fields_of(lines.peek(i)->text);
        if (second.empty() || cells_in(second) == cells_in(first)) return std::nullopt;
    }
    lines.skip();
    return header;
}

/// The columns that hold a 1.
std::vector<Item> read_row(const Fields& fields, std::size_t line) {
    std::vector<Item> ones;
    std::uint32_t column = 0;
    for (const std::string_view field : fields) {
        if (!is_binary(field))
            throw InputError(line, concat("column ", column + 1, " is ", in_quotes(field),
                                          "; a matrix holds only 0 and 1"));
        for (const char cell : field) {
            if (cell == '1') ones.push_back({column});
            ++column;
        }
    }
    return ones;
}

void add_columns(Problem& problem, std::size_t columns, std::size_t line) {
    if (columns > most_items)
        throw InputError(line, concat("the matrix passes the limit of ", most_items, " columns"));
    while (problem.item_count() < columns) problem.add_item(concat('c', problem.item_count() + 1));
}

}  // namespace

Problem read_matrix(Lines& lines, const OnOption& on_option) {
    const std::optional<Header> header = read_header(lines);
    Problem problem;
    for (Fields fields = next_fields(lines); !fields.empty(); fields = next_fields(lines)) {
        const Line line{trim(lines.peek()->text), lines.peek()->number};
        check_fields(line);
        const std::vector<Item> ones = read_row(fields, line.number);
        const std::size_t cells = cells_in(fields);
        if (problem.option_count() == 0 && !(header && cells != header->columns))
            add_columns(problem, cells, line.number);
        if (cells != problem.item_count())
            throw InputError(line.number, concat("the row has ", counted(cells, "column"), ", but ",
                                                 header ? "the header says " : "the first has ",
                                                 header ? header->columns : problem.item_count()));
        try {
            problem.add_option(ones);
        } catch (const std::length_error& error) {
            throw InputError(line.number, error.what());
        }
        on_option(line, !ones.empty());
        lines.skip();
    }
    if (problem.option_count() == 0) throw InputError(1, "there is no row of 0s and 1s");
    if (header && header->rows != problem.option_count())
        throw InputError(header->line, concat("the header says ", counted(header->rows, "row"),
                                              ", but there are ", problem.option_count()));
    return problem;
}

}  // namespace gavotte::text
