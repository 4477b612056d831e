// A variant as one string or link:   .Cage~7~R1C1~R1C2   G<<L<K<L<^G>^...   2x3:a5d4_6a5g...
#include <support/concat.hpp>

#include "layouts.hpp"
#include "read/cells.hpp"
#include "read/variants/variants.hpp"

namespace gavotte::sudoku {
namespace {

/// The variant that the line holds, perhaps after a name and a tab, or before a remark.
std::string_view variant_in(std::string_view line) {
    for (const std::string_view field : split_at(line, "\t")) {
        const std::string_view text = trim(field);
        std::string_view rest = text;
        const std::string_view word = pop_word(rest);
        if (is_iss_string(text)) return trim(text.substr(0, text.find(" #")));
        // Some mail programs turn the '+' of a link into a space.
        if (is_link(word)) return text;
        if (is_variant_string(word)) return word;
        if (word.size() >= smallest_grid) break;
    }
    return "";
}

/// It never waits long, since the answer to the line before may be awaited.
std::optional<Line> next_with_text(Lines& lines) {
    using namespace std::chrono_literals;
    for (; const std::optional<Line> line = lines.glance(25ms); lines.skip())
        if (const std::string_view text = trim(line->text); !text.empty() && text[0] != '#')
            return line;
    return std::nullopt;
}

bool is_grid_next(Lines& lines) {
    const std::optional<Line> line = next_with_text(lines);
    if (!line) return false;
    const std::string_view text = trim(line->text);
    return !is_letter(text[0]) && variant_in(text).empty();
}

struct IssLine {
    std::string text;
    std::size_t number;
    bool is_indented;

    /// Whether it is a single clue, or a few givens.
    bool is_small() const {
        constexpr int few_givens = 9;
        return split_at(text, ".").size() == 1 &&
               (!text.starts_with(".~") || std::ranges::count(text, '~') <= few_givens);
    }
    /// Such as ".AntiKnight" or ".Shape~6x6", which is no puzzle by itself.
    bool is_mere_rule() const {
        return is_small() && text.find("~R") == std::string::npos &&
               text.find("~r") == std::string::npos;
    }
};

/// ISS lets one puzzle take many lines, but a file may also list a puzzle on each.
bool are_one_puzzle(const std::deque<IssLine>& lines) {
    const auto is_piece = [&](const IssLine& line) {
        return line.is_mere_rule() || line.is_indented != lines[0].is_indented;
    };
    return 2 * std::ranges::count_if(lines, &IssLine::is_small) > std::ssize(lines) ||
           std::ranges::any_of(lines, is_piece);
}

class VariantStrings : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& parsed) override {
        if (starts_with_cells(text) || text.starts_with("{\"")) return Match::no;
        const std::string_view variant = variant_in(text);
        if (variant.empty()) return Match::no;
        if (variant == text && is_iss_string(text)) return read_iss_lines(context, parsed);
        read_variant_string(variant, context, parsed);
        // A short link above a grid only says where that is from.
        const bool may_be_title = !parsed.error.empty() && is_link(variant) && variant.size() < 100;
        context.lines.skip();
        return may_be_title && is_grid_next(context.lines) ? Match::title : Match::puzzle;
    }

    bool read_on(ReadContext& context, ParsedPuzzle& parsed) override {
        if (held_.empty()) return false;
        parsed.line = held_.front().number;
        read_variant_string(held_.front().text, context, parsed);
        held_.pop_front();
        return true;
    }

private:
    Match read_iss_lines(ReadContext& context, ParsedPuzzle& parsed) {
        gather(context.lines);
        const bool are_pieces = are_one_puzzle(held_);
        if (!are_pieces && held_.size() != 1)
            return read_on(context, parsed) ? Match::puzzle : Match::skipped;
        std::string joined;
        for (const IssLine& line : std::exchange(held_, {})) joined += line.text;
        read_variant_string(joined, context, parsed);
        if (!parsed.error.empty() || parsed.grid != Grid(parsed.grid.side())) return Match::puzzle;
        const bool is_above_grid = is_grid_next(context.lines);
        if (is_above_grid && are_pieces) {
            AwaitedGrid& awaited = context.await_grid(parsed.line);
            awaited.rules = parsed.rules(awaited.rules);
            parsed = {};
            return Match::skipped;
        }
        if (is_above_grid || context.last_format.value_or(Format::line) != Format::line)
            context.note(parsed.line,
                         "these rules are taken for a puzzle with no givens; to add them to a "
                         "grid, put them above it, one on each line");
        return Match::puzzle;
    }

    void gather(Lines& lines) {
        constexpr std::size_t most_lines = 2 * most_clues;
        for (std::size_t bytes = 0; held_.size() < most_lines && bytes < longest_line;
             lines.skip()) {
            const std::optional<Line> line = next_with_text(lines);
            if (!line) return;
            const std::string_view text = trim(line->text);
            const bool goes_on =
                !held_.empty() && (text.starts_with('~') || held_.back().text.ends_with('~') ||
                                   (held_.back().text.ends_with('.') &&
                                    is_iss_string(concat('.', text)) && text[0] != '.'));
            if (goes_on)
                held_.back().text += text;
            else if (is_iss_string(text) && variant_in(text) == text)
                held_.push_back({std::string(text), line->number, is_space(line->text[0])});
            else
                return;
            bytes += text.size();
        }
    }

    std::deque<IssLine> held_;
};

}  // namespace

std::unique_ptr<Layout> variant_strings_layout() { return std::make_unique<VariantStrings>(); }

}  // namespace gavotte::sudoku
