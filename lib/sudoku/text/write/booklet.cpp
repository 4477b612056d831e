// The browser breaks the pages, so the booklet suits any size of paper.
#include <gavotte/sudoku_steps.hpp>
#include <sudoku/reasoner.hpp>
#include <sudoku_text/booklet.hpp>
#include <sudoku_text/picture.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

namespace gavotte::sudoku {
namespace {

constexpr std::string_view booklet_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sudoku</title>
<style>
@page { margin: 12mm; @bottom-center { content: counter(page); font: 9pt sans-serif } }
body { max-width: 180mm; margin: auto; font: 11pt sans-serif; text-align: center; orphans: 1; widows: 1 }
h2 { margin: 0 0 2mm; font-size: 14pt }
figure { display: inline-block; vertical-align: top; width: 74mm; margin: 1mm 6mm 0; break-inside: avoid }
figure.large { width: 170mm }
figcaption { display: flex; justify-content: space-between; padding: 0 1.5mm }
svg { display: block; width: 100%; height: auto }
#answers { break-before: page; font-size: 9pt }
#answers figure { width: 54mm; margin: 1mm 2mm 0 }
#answers figure.large { width: 84mm }
@media screen { section { margin: 8mm 0 } figure { max-width: 90vw } }
</style>
)";

/// Stands between the two figures of an entry.
constexpr char before_answer = '\t';

std::string figure_of(const Grid& puzzle, std::size_t number, std::string_view label,
                      std::string_view picture) {
    return concat("<figure", puzzle.side() > 12 ? R"( class="large")" : "", "><figcaption><b>",
                  number, "</b> <span>", label, "</span></figcaption>", picture, "</figure>");
}

std::string grade_of(const Grid& puzzle, const Rules& rules, Verdict verdict) {
    if (verdict == Verdict::several) return "not unique";
    if (verdict == Verdict::none) return "no solution";
    if (verdict != Verdict::unique) return "";
    const Difficulty grade = difficulty(puzzle, rules);
    // The last grade is too wide to say much.
    const bool is_rated = grade == Difficulty::expert && is_classic(puzzle.side(), rules);
    return concat(name_of(grade), is_rated ? ", " + rate(puzzle).to_string() : "");
}

}  // namespace

std::string booklet_entry(std::size_t number, const Grid& puzzle, const Answer& answer,
                          const Rules& rules, std::string_view symbols) {
    std::string entry = figure_of(puzzle, number, grade_of(puzzle, rules, answer.verdict),
                                  picture_of(puzzle, puzzle, rules, symbols));
    if (answer.solved())
        entry +=
            before_answer + figure_of(puzzle, number,
                                      answer.verdict == Verdict::several ? "one of several" : "",
                                      picture_of(puzzle, answer.grid, rules, symbols));
    return entry + '\n';
}

std::string booklet_of(std::string_view entries, bool has_answers) {
    std::string puzzles, answers;
    for (const std::string_view entry : split_at(entries, "\n")) {
        const std::size_t middle = entry.find(before_answer);
        puzzles += concat(entry.substr(0, middle), '\n');
        if (has_answers && middle != std::string_view::npos)
            answers += concat(entry.substr(middle + 1), '\n');
    }
    if (!answers.empty())
        answers = concat("<section id=\"answers\">\n<h2>Answers</h2>\n", answers, "</section>\n");
    return concat(booklet_head, "<section id=\"puzzles\">\n", puzzles, "</section>\n", answers,
                  "</html>\n");
}

}  // namespace gavotte::sudoku
