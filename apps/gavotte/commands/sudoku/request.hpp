#pragma once

#include "ask/run.hpp"
#include "formats/sudoku_writer.hpp"
#include "options/rule_options.hpp"
#include "options/search_options.hpp"

namespace gavotte::cli {

/// What the command line asks of `gavotte sudoku`.
class SudokuRequest : public RuleOptions {
public:
    explicit SudokuRequest(const Arguments& arguments);

    /// The request must outlive it.
    std::unique_ptr<SudokuWriter> make_writer() const;
    /// What a table calls its column of answers, or nothing if it has only the puzzles.
    std::string_view answer_name() const;
    /// The library's settings for a search that starts now.
    sudoku::Settings settings(const sudoku::Rules& own_rules, const Run& run,
                              unsigned threads) const;

    /// The one for --any, unless the lanes are asked for, which take none.
    std::optional<std::uint64_t> seed() const;
    /// Whether the lanes can take this puzzle.
    bool is_classic(const sudoku::ParsedPuzzle& puzzle) const {
        return puzzle.grid.side() == 9 && has_classic_rules_ && !puzzle.grid.has_pencil_marks() &&
               (!puzzle.extras || sudoku::is_classic(9, puzzle.rules(rules)));
    }
    /// Why the options do not fit a puzzle that is not classic, or nothing.
    std::string why_unfit(const sudoku::ParsedPuzzle& puzzle) const;

    SearchOptions search;
    /// For Mode::tool: --steps, --rate, or one of the tools for setters.
    std::optional<Flag> tool;
    const sudoku::Judge* judge = nullptr;
    /// Without one, each answer follows its puzzle's layout.
    std::optional<OutputFormat> format;
    /// Whether the smallest of several solutions is wanted above 9×9 too.
    bool smallest = false;
    /// For Mode::check.
    std::optional<std::string> answers_file;

private:
    void check_modes(const Arguments& arguments) const;
    void obey_judge();

    bool has_classic_rules_, hides_answers_ = false;
};

Syntax sudoku_syntax();
/// What `--judge list` prints.
std::string judge_list();

}  // namespace gavotte::cli
