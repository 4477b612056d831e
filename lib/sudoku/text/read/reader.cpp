#include <support/concat.hpp>
#include <support/spelling.hpp>
#include <support/spreadsheet.hpp>

#include "data/rule_keys.hpp"
#include "layouts/layouts.hpp"
#include "line_of_cells.hpp"
#include "samurai.hpp"
#include "variants/variants.hpp"

namespace gavotte::sudoku {
namespace {

/// A line of a program or of YAML may set a rule: "diagonal = True", "cages: [".
void note_rule_in(const Line& line, const ReadContext& context) {
    constexpr std::size_t longest_name = 30;
    if (line.text.empty() || !is_letter(line.text[0])) return;
    const std::size_t sign = line.text.substr(0, longest_name).find_first_of(":=");
    if (sign == std::string_view::npos) return;
    const std::string_view name = trim(line.text.substr(0, sign));
    if (name.find('\t') != std::string_view::npos || !names_rule(as_key(name))) return;
    const std::string value = as_key(line.text.substr(sign + 1, longest_name));
    if (!is_among(value, "false no off none null 0") && !looks_like_variant(line.text))
        context.note(line.number, ignored_rule_note(name));
}

}  // namespace

LayoutReader::LayoutReader(Lines& lines, Expected expected, OnNote on_note)
    : context_(new ReadContext{lines, std::move(expected), std::move(on_note)}) {
    lines.allow_pieces();
    for (MakeLayout* const make : layouts) layouts_.push_back(make());
}

LayoutReader::~LayoutReader() = default;

Expected& LayoutReader::expected() { return context_->expected; }

bool LayoutReader::read(ParsedPuzzle& parsed) {
    ReadContext& context = *context_;
    bool is_found = read_on(parsed);
    while (!is_found) {
        const std::optional<Line> line = context.lines.peek();
        if (!line && !read_at_end(parsed)) return false;
        is_found = !line || try_layouts(*line, parsed);
    }
    if (parsed.error.empty() && (context.expected.side == 0 || context.expected.is_samurai))
        recognise_samurai(parsed);
    if (context.awaited) std::exchange(context.awaited, {})->apply_to(parsed);
    context.last_format = parsed.format;
    if (parsed.error.empty()) context.last_side = parsed.grid.side();
    return true;
}

// Rules that no grid follows are a puzzle with no givens, unless they may belong to the last grid.
bool LayoutReader::read_at_end(ParsedPuzzle& parsed) {
    ReadContext& context = *context_;
    if (!context.awaited) {
        parsed = std::exchange(first_title_, {});
        return !parsed.error.empty() && !context.last_format;
    }
    if (context.last_format)
        context.awaited->fail(context.awaited->line,
                              "no grid follows these rules; put the rules first, and then the grid "
                              "or the word 'empty'");
    read_empty_grid(0, context, parsed);
    return true;
}

bool LayoutReader::read_on(ParsedPuzzle& parsed) {
    return last_layout_ != nullptr && last_layout_->read_on(*context_, parsed);
}

std::size_t LayoutReader::read_plain_lines(std::vector<Grid>& grids, std::size_t most) {
    ReadContext& context = *context_;
    const std::span<const Line> lines = context.lines.at_hand();
    if (lines.empty() || last_layout_ == nullptr || context.last_format != Format::line ||
        context.last_side != 9 || !allows_classic(context.expected))
        return 0;
    // The last line is only looked at, in case it belongs to the one before.
    const std::span<const Line> offered = lines.first(std::min(lines.size(), most + 1));
    context.lines.skip(last_layout_->read_plain_lines(offered, grids));
    return lines[0].number;
}

// Returns whether `parsed` is ready. Either way, it moves past the line.
bool LayoutReader::try_layouts(const Line& line, ParsedPuzzle& parsed) {
    const std::string_view text = trim(line.text);
    // A row of a spreadsheet may be all tabs.
    if (text.empty() && line.text.find('\t') == std::string::npos) {
        context_->lines.skip();
        return false;
    }
    const bool may_be_comment = text.starts_with('#') && !starts_with_cell_error(text);
    parsed.line = line.number;
    note_rule_in({text, line.number}, *context_);
    for (const std::unique_ptr<Layout>& layout : layouts_) {
        if (may_be_comment && !layout->reads_comments()) continue;
        const Match match = layout->read(text, *context_, parsed);
        if (match == Match::no) continue;
        last_layout_ = layout.get();
        if (match == Match::title) return take_title(parsed, false);
        return match == Match::puzzle;
    }
    context_->lines.skip();
    return !may_be_comment && skip_text({text, line.number}, parsed);
}

// Returns whether the text is a damaged puzzle, which `parsed` then describes.
bool LayoutReader::skip_text(const Line& line, ParsedPuzzle& parsed) {
    constexpr int most_in_title = 24;  // digits
    const std::string_view text = line.text;
    const bool has_wide_digits = text.find("\xef\xbc") != std::string::npos;
    if ((std::ranges::none_of(text, is_alphanumeric) && !has_wide_digits) ||
        (context_->last_format && text == "end") || is_remark(text))
        return false;
    if (context_->awaited && std::ranges::count_if(text, is_digit) <= most_in_title) {
        context_->awaited->fail(
            line.number,
            concat(in_quotes(text),
                   " is neither a rule that gavotte has nor a grid; a comment starts with '#'"));
        return false;
    }
    parsed.error = why_no_puzzle(text);
    if (take_title(parsed, starts_with_cell_error(text) ||
                               std::ranges::count_if(text, is_digit) > most_in_title))
        return true;
    context_->skipped.add(line, context_->on_note);
    return false;
}

// Text is a title, except in a table or a list of one-line puzzles, where each line has its answer.
// Returns whether the error that `parsed` has stands.
bool LayoutReader::take_title(ParsedPuzzle& parsed, bool is_damaged) {
    if (is_damaged || context_->is_in_table || context_->last_format == Format::line) return true;
    if (first_title_.error.empty()) first_title_ = parsed;
    parsed = {};
    return false;
}

void read_empty_grid(int side, const ReadContext& context, ParsedPuzzle& parsed) {
    if (side == 0) side = context.expected.side != 0 ? context.expected.side : 9;
    take_variant([&] { return Variant{grid_of_side(side)}; }, context, parsed);
    parsed.format = Format::grid;
}

std::vector<ParsedPuzzle> read_embedded(std::string_view text, std::size_t line,
                                        Expected expected) {
    std::vector<ParsedPuzzle> puzzles(1);
    if (text.size() != 81 || !read_classic_line(text, expected, puzzles[0])) {
        Lines lines(text, longest_line);
        expected.is_embedded = true;
        LayoutReader reader(lines, std::move(expected));
        try {
            while (reader.read(puzzles.back())) puzzles.emplace_back();
            puzzles.pop_back();
        } catch (const InputError& error) {
            puzzles.back().error = error.what();
        }
    }
    for (ParsedPuzzle& puzzle : puzzles) {
        puzzle.line = line;
        puzzle.format = Format::line;
    }
    return puzzles;
}

}  // namespace gavotte::sudoku
