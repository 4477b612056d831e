// The sections of an .sdk file. Only [Puzzle] holds givens; the others are a player's own work.
#include "layouts.hpp"
#include "read/cells.hpp"

namespace gavotte::sudoku {
namespace {

bool is_heading(std::string_view text) {
    const auto is_in_name = [](char mark) { return is_letter(mark) || mark == ' '; };
    return text.size() > 2 && text.front() == '[' && text.back() == ']' &&
           std::ranges::all_of(text.substr(1, text.size() - 2), is_in_name);
}

class Sections : public Layout {
public:
    Match read(std::string_view text, ReadContext& context, ParsedPuzzle& /*parsed*/) override {
        if (!text.starts_with('[') || !is_heading(text)) return Match::no;
        const bool is_puzzle = is_same_word(text, "[Puzzle]");
        has_sections_ |= is_puzzle || is_same_word(text, "[State]");
        if (!has_sections_) return Match::no;
        const bool is_players =
            is_among(text, "[State] [Solution] [PencilMarks] [Colours] [Colors]");
        for (context.lines.skip(); !is_puzzle && context.lines.peek(); context.lines.skip()) {
            const Line line = *context.lines.peek();
            if (is_heading(trim(line.text))) break;
            if (!is_players) context.skipped.add(line, context.on_note);
        }
        return Match::skipped;
    }

private:
    bool has_sections_ = false;
};

}  // namespace

std::unique_ptr<Layout> sections_layout() { return std::make_unique<Sections>(); }

}  // namespace gavotte::sudoku
