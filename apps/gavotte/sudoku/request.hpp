#pragma once

#include <sudoku_text/judges.hpp>
#include <support/stopper.hpp>

#include "rule_options.hpp"
#include "shell/search_options.hpp"

namespace gavotte::cli {

/// What the command line asks of `gavotte sudoku`.
struct SudokuRequest : RuleOptions {
    SearchOptions search;
    /// Without one, each answer follows its puzzle's layout.
    std::optional<sudoku::Format> format;
    const sudoku::Judge* judge = nullptr;
    bool smallest = false, hint = false;
    std::optional<std::string> answers_file;

    /// The library's settings for a search that starts now.
    sudoku::Settings settings(const sudoku::Rules& own_rules, const Stopper& stopper,
                              unsigned threads) const;

    /// Whether the lanes can take this puzzle.
    bool is_classic(const sudoku::Record& record) const {
        return record.grid.side() == 9 && has_classic_rules_ && !record.grid.has_pencil_marks() &&
               (!record.particulars || sudoku::is_classic(9, record.rules(rules)));
    }
    /// Gives a record an error if the options do not fit it.
    void vet(sudoku::Record& record) const;

    explicit SudokuRequest(const Arguments& arguments);

private:
    bool has_classic_rules_;
};

Syntax sudoku_syntax();
/// What `--judge list` prints.
std::string judge_list();

}  // namespace gavotte::cli
