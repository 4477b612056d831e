// A 0/1 matrix, as judges, spreadsheets and programs print it.
#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>
#include <support/text.hpp>

#include "matrix_literal.hpp"

namespace gavotte::text {
namespace {

using Fields = std::vector<std::string_view>;

/// The line less any comment, and less the quotes and brackets around it.
std::string_view content_of(std::string_view text) {
    const std::size_t hash = text.find('#');
    if (hash != std::string_view::npos && !starts_with_cell_error(text.substr(hash)))
        text = text.substr(0, hash);
    text = text.substr(0, std::min(text.find("//"), text.find('%')));
    text.remove_prefix(std::min(text.find_first_not_of(" \t\"'`[]{}()"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\"'[]{}(),;") + 1);
}

Fields fields_of(std::string_view line) {
    const bool is_markdown = line.starts_with('|');
    return split_at(content_of(line), is_markdown ? " \t|" : " \t,;\"'");
}

bool is_binary(std::string_view field) { return !bits_in(field).empty(); }

/// The 0s and 1s that the fields end with.
std::size_t cells_in(const Fields& fields) {
    std::size_t cells = 0;
    for (const std::string_view field : fields)
        cells = is_binary(field) ? cells + bits_in(field).size() : 0;
    return cells;
}

bool has_label(const Fields& row) {
    return row.size() > 1 && is_letter(row[0][0]) && !is_binary(row[0]) &&
           std::all_of(row.begin() + 1, row.end(), is_binary);
}

/// A title, or the names of the columns. A row with a slip in it still has some 0s and 1s.
bool is_heading(const Fields& fields) {
    const auto is_word = [](std::string_view field) {
        return std::ranges::count_if(field, is_digit) * 2 <= std::ssize(field) ||
               std::ranges::count_if(field, is_letter) > 2;
    };
    if (fields.size() > 2 && are_labels(fields)) return true;
    return std::ranges::any_of(fields, is_word) && !is_binary(fields[0]) &&
           !fields[0].starts_with('#') &&
           2 * std::ranges::count_if(fields, is_binary) < std::ssize(fields);
}

/// An empty field would shift the columns after it.
bool has_empty_field(std::string_view line) {
    bool is_filled = false;
    for (const char c : content_of(line)) {
        if ((c == ',' || c == ';') && !std::exchange(is_filled, false)) return true;
        is_filled |= std::string_view(",; \t\"'").find(c) == std::string_view::npos;
    }
    return false;
}

class MatrixReader {
public:
    MatrixReader(Lines& lines, const OnOption& on_option) : lines_(lines), matrix_(on_option) {}

    Problem read() {
        for (lines_.allow_pieces(); const std::optional<Line> line = lines_.peek();) {
            if (!starts_with_cell_error(trim(line->text)) && skip_commented_literal(lines_))
                continue;
            const bool may_open = std::ranges::any_of(std::string_view("[{("), [&](char c) {
                return line->text.find(c) != std::string_view::npos;
            });
            if (TextCursor cursor(lines_); may_open && seek_rows(cursor))
                read_literals(cursor);
            else if (const Fields fields = fields_of(without_number_sign(line->text));
                     !fields.empty())
                read_line(*line, fields);
            lines_.skip();
        }
        return matrix_.finish();
    }

private:
    void read_literals(TextCursor& cursor) {
        do {
            read_rows(cursor, matrix_);
            cursor.commit();
        } while (seek_rows(cursor));
        has_literals_ = true;
    }

    /// Among rows with labels, "#1" is one more label, and starts no comment.
    std::string_view without_number_sign(std::string_view text) {
        if (text.size() < 2 || text[0] != '#' || !is_digit(text[1])) return text;
        const Fields fields = fields_of(text.substr(1));
        if (fields.size() < 3 || cells_in(fields) + 1 < fields.size()) return text;
        if (const Fields next = fields_below(); matrix_.is_empty())
            has_labels_ |= has_label(next) && next.size() == fields.size();
        return has_labels_ ? text.substr(1) : text;
    }

    void read_line(const Line& line, Fields fields) {
        if (matrix_.is_empty()) {
            if (read_header(line, fields)) return;
            if (is_heading(fields) && !is_labelled_row(fields)) return note_heading(line, fields);
            has_labels_ |= is_labelled_row(fields);
            if (cells_in_heading_ > 1 && cells_in_heading_ == cells_in(fields))
                throw InputError(heading_line_,
                                 "this may be a row; take away the text before its 0s and 1s, or "
                                 "start it with #");
        } else if (has_literals_ && cells_in(fields) < fields.size() && is_heading(fields)) {
            return;  // the rest of a program
        }
        if (has_empty_field(line.text))
            throw InputError(line.number, "a field is empty; write 0 there");
        MatrixBuilder::Row row;
        for (const std::string_view field : std::span(fields).subspan(has_labels_ ? 1 : 0))
            row.add(field, line.number);
        if (row.columns == 0) throw InputError(line.number, "the row has only its label");
        matrix_.add(row, {trim(line.text), line.number});
    }

    /// One or two numbers are a header, unless they also make a row that is shaped like the next.
    bool read_header(const Line& line, const Fields& fields) {
        const auto first = to_number<std::size_t>(fields.front()),
                   last = to_number<std::size_t>(fields.back());
        if (has_header_ || has_labels_ || fields.size() > 2 || !first || !last ||
            has_empty_field(line.text))
            return false;
        if (std::ranges::all_of(fields, is_binary)) {
            const Fields next = fields_below();
            if (next.empty() || cells_in(next) == cells_in(fields) || *first == 0 ||
                (*first == 1 && *last == 0))
                return false;
            if (cells_in(next) != first && cells_in(next) != last && !is_heading(next))
                return false;
        } else if (fields.size() == 1 && fields[0].size() > 2 &&
                   fields[0].size() == cells_in(fields_below())) {
            return false;  // a row with a slip
        }
        matrix_.set_header(*first, fields.size() == 2 ? last : std::nullopt, line.number);
        return has_header_ = true;
    }

    /// Such as "A 1 0 1", above another.
    bool is_labelled_row(const Fields& fields) {
        const Fields next = has_label(fields) ? fields_below() : Fields();
        return has_label(next) && cells_in(next) == cells_in(fields);
    }

    /// An empty corner, as pandas writes, means that the first column holds labels.
    void note_heading(const Line& line, const Fields& fields) {
        const std::string_view text = line.text.substr(line.text.starts_with("\"\"") ? 2 : 0);
        has_labels_ =
            fields_below().size() == fields.size() + 1 &&
            (text.find_first_of(",;\t") == 0 || (text.starts_with(' ') && are_labels(fields)));
        cells_in_heading_ = cells_in(fields);
        heading_line_ = line.number;
    }

    Fields fields_below() {
        constexpr std::size_t farthest = 100;
        Fields fields;
        for (std::size_t ahead = 1; fields.empty() && ahead < farthest && lines_.peek(ahead);
             ++ahead)
            fields = fields_of(lines_.peek(ahead)->text);
        return fields;
    }

    Lines& lines_;
    MatrixBuilder matrix_;
    bool has_header_ = false, has_labels_ = false, has_literals_ = false;
    std::size_t heading_line_ = 0, cells_in_heading_ = 0;  // the last, and the 0s and 1s at its end
};

}  // namespace

Problem read_matrix(Lines& lines, const OnOption& on_option) {
    return MatrixReader(lines, on_option).read();
}

}  // namespace gavotte::text
