#include "row.hpp"

namespace gavotte::sudoku {
namespace {

/// U+2500 to U+257F.
bool draws_boxes(std::string_view mark) {
    return mark.starts_with("\xe2\x94") || mark.starts_with("\xe2\x95");
}

bool is_upright(std::string_view mark) {
    return std::string_view("|!│┃║┆┇┊┋╎╏").find(mark) != std::string_view::npos;
}

}  // namespace

Row::Row(const Line& line) : line_(line) {
    constexpr std::size_t longest = 4000;
    const std::string_view text = trim(line.text.substr(0, longest));
    const char* part = text.data();
    bool in_word = false;
    for (const std::string_view mark : marks_of(text)) {
        const bool is_bar = !is_alphanumeric(mark[0]) && is_upright(mark);
        if (is_bar && mark.data() != part) parts_.emplace_back(part, mark.data());
        if (is_bar) part = mark.data() + mark.size();
        has_corners_ |= !is_bar && (draws_boxes(mark) || mark == "+" || mark == "=");
        if (is_bar || is_space(mark[0])) {
            in_word = false;
            continue;
        }
        marks_.push_back(mark);
        if (std::exchange(in_word, true))
            words_.back() = {words_.back().data(), mark.data() + mark.size()};
        else
            words_.push_back(mark);
    }
    if (part != text.data() + text.size()) parts_.emplace_back(part, text.data() + text.size());
    // As numpy.savetxt writes them.
    const auto is_real = [](std::string_view word) {
        return word == "nan" || (word.size() > 2 && without_point(word) != word);
    };
    if (words_.size() > 3 && std::ranges::all_of(words_, is_real)) {
        std::ranges::transform(words_, words_.begin(), without_point);
        marks_ = words_;
    }
    kind_ = text.empty() ? Kind::empty : text.starts_with('#') ? Kind::text : classify();
}

Row::Kind Row::classify() const {
    const auto is_symbol = [](std::string_view mark) { return is_alphanumeric(mark[0]); };
    if (std::ranges::none_of(marks_, is_symbol)) {
        const bool uniform = std::ranges::count(marks_, blank()) == std::ssize(marks_);
        return uniform && !has_corners_ ? Kind::blanks : Kind::rule;
    }
    const auto is_entry = [](std::string_view word) { return word.size() == 2 && word[0] == 'u'; };
    if (look_like_digits(marks_) || (words_.size() == 9 && std::ranges::any_of(words_, is_entry)))
        return Kind::digits;
    return look_like_letters(marks_) ? Kind::letters : Kind::text;
}

std::string_view Row::blank() const {
    const auto found =
        std::ranges::find_if(marks_, [](std::string_view mark) { return is_blank(mark); });
    return found == marks_.end() ? "" : *found;
}

// As in "530 070 000". A row of numbers or of pencil marks has more words, or no blanks in them.
bool Row::is_grouped() const {
    const auto is_like_first = [&](std::string_view word) {
        return word.size() == words_[0].size();
    };
    const auto has_inner_blank = [](std::string_view word) {
        return word.find_first_of(".-_*?") != std::string::npos && word != "-1";
    };
    if (words_.size() <= 3) return true;
    return words_.size() <= 6 && words_[0].size() > 2 &&
           std::ranges::all_of(words_, is_like_first) &&
           (std::ranges::any_of(words_, has_inner_blank) || kind_ == Kind::letters ||
            marks_.size() > 16);
}

std::size_t Row::width() const {
    if (!cells_by_position(9).empty() &&
        (parts_.size() > 1 || line_.text.find("  ") != std::string::npos))
        return 9;
    return is_grouped() ? marks_.size() : words_.size();
}

Fields Row::cells(std::size_t side) const {
    if (words_.size() == side) return words_;
    if (marks_.size() == side && (is_grouped() || words_.size() + 1 < side)) return marks_;
    if (Fields cells = cells_by_position(side); !cells.empty()) return cells;
    return is_grouped() ? marks_ : words_;
}

Fields Row::cells_by_position(std::size_t side) const {
    const Fields parts = parts_.size() > 1 ? parts_ : Fields{line_.text};
    if (!blank().empty() || side % parts.size() != 0) return {};
    const std::size_t count = side / parts.size(), size = parts[0].size();
    const std::size_t pitch = size / count + (size == 2 * count - 1 && count > 1 ? 1 : 0);
    const bool fits =
        size == count || (parts.size() > 1 && (count == 1 || size == 3 * count ||
                                               size == 2 * count - 1 || size == 2 * count + 1));
    Fields cells;
    for (const std::string_view part : parts) {
        if (!fits || part.size() != size) return {};
        for (std::size_t i = 0; i < count; ++i) {
            cells.push_back(trim(part.substr(i * pitch, i + 1 < count ? pitch : size)));
            const bool is_off_pitch =
                size == 2 * count - 1 && i + 1 < count && part[2 * i + 1] != ' ';
            if ((cells.back().size() > 1 && count > 1) || is_off_pitch) return {};
        }
    }
    return cells;
}

}  // namespace gavotte::sudoku
