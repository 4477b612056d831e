#include <sudoku_text/check.hpp>
#include <support/concat.hpp>
#include <support/text.hpp>

namespace gavotte::sudoku {
namespace {

std::optional<Verdict> claim_in(std::string_view text) {
    const auto says = [&](std::string_view words) {
        return !words.empty() && is_same_word(text, words);
    };
    if (says("Puzzle has no solution.") || says("Puzzle is not possible.")) return Verdict::none;
    for (const Judge& judge : judges) {
        if (says(judge.if_none) || says("invalid")) return Verdict::none;
        if (says(judge.if_several)) return Verdict::several;
    }
    return std::nullopt;
}

Verification check_claim(Verdict claim, Verdict truth) {
    if (claim == truth) return {};
    if (truth == Verdict::none) return {"the puzzle has no solution"};
    return {truth == Verdict::unique ? "the puzzle has exactly one solution"
                                     : "the puzzle has several solutions"};
}

Verification check_smallest(const Grid& solution, const Grid& smallest, std::string_view symbols) {
    const auto [own, right] = std::ranges::mismatch(solution.cells(), smallest.cells());
    if (own == solution.cells().end()) return {};
    const auto cell = static_cast<int>(own - solution.cells().begin());
    return {concat("this is a solution, but the smallest has ", spelled(*right, symbols), " in ",
                   cell_name(cell, solution.side()))};
}

}  // namespace

std::optional<Attempt> AttemptReader::next_for(const ParsedPuzzle& puzzle) {
    reader_.expected() = {.solutions = true};
    if (puzzle.error.empty()) {
        reader_.expected().side = puzzle.grid.side();
        reader_.expected().is_samurai = puzzle.is_samurai();
        if (puzzle.symbols() != "123456789") reader_.expected().symbols = puzzle.symbols();
    }
    return next();
}

std::optional<Attempt> AttemptReader::next() {
    Attempt attempt;
    if (reader_.read_on(attempt.parsed)) return attempt;
    for (; const std::optional<Line> line = lines_.peek(); lines_.skip()) {
        const std::string_view text = trim(line->text);
        attempt.claim = claim_in(text);
        if (attempt.claim) {
            attempt.parsed.line = line->number;
            lines_.skip();
            return attempt;
        }
        if (std::ranges::any_of(text, is_alphanumeric) || text.find('<') != std::string::npos)
            break;
    }
    return reader_.read(attempt.parsed) ? std::optional(attempt) : std::nullopt;
}

std::optional<Verification> check_attempt(const Attempt& attempt, const ParsedPuzzle& puzzle,
                                          const Settings& settings, const Judge* judge) {
    if (!attempt.parsed.error.empty()) return Verification{attempt.parsed.error};
    const Grid& grid = attempt.parsed.grid;
    const bool wants_unique = judge != nullptr && judge->has_words_for(Verdict::several);
    if (!attempt.claim) {
        const auto geometry = Geometry::of(puzzle.grid.side(), settings.rules);
        Verification verification = verify(puzzle.grid, grid, *geometry, puzzle.symbols());
        if (!verification || !(settings.smallest || wants_unique)) return verification;
    }

    const Answer truth = solve(puzzle.grid, settings);
    if (truth.verdict == Verdict::stopped) return std::nullopt;
    if (attempt.claim) return check_claim(*attempt.claim, truth.verdict);
    if (wants_unique && truth.verdict == Verdict::several)
        return Verification{
            concat("the puzzle has several solutions, so the judge wants ", judge->if_several)};
    return check_smallest(grid, truth.grid, puzzle.symbols());
}

}  // namespace gavotte::sudoku
