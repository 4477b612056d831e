#include "lesson.hpp"

#include <support/concat.hpp>
#include <support/escape.hpp>

namespace gavotte::cli {
namespace {

using sudoku::Geometry;

/// The items are the cells, then each digit of each group. An option starts with its cell and its
/// row's digit.
struct Terms {
    std::string cell(Item item) const {
        return sudoku::cell_name(static_cast<int>(item.index), geometry->side);
    }
    std::string digit(Item item) const {
        return sudoku::spelled(static_cast<int>(item.index) % geometry->side + 1, symbols);
    }
    bool is_cell(Item item) const { return static_cast<int>(item.index) < geometry->cell_count(); }

    Wording::Need need(Item item) const {
        if (is_cell(item)) return {cell(item), "digit"};
        return {geometry->groups[item.index / geometry->side - geometry->side].name, "place",
                "for " + digit(item)};
    }

    std::string cell_of(Option option) const { return cell(problem.entries(option)[0].item); }
    std::string digit_of(Option option) const { return digit(problem.entries(option)[1].item); }

    std::shared_ptr<const Geometry> geometry;
    std::string symbols;
    Problem problem;
};

std::string group_name(const sudoku::Group& group) {
    if (group.letter == 'd') return "diagonal × digit";
    if (group.letter == 'n' || group.letter == 'k')
        return group.letter == 'n' ? "knight's moves" : "king's moves";
    return group.name.substr(0, group.name.find(' ')) + " × digit";
}

}  // namespace

teach::Lesson sudoku_lesson(const sudoku::Record& puzzle, const sudoku::Rules& rules,
                            const Problem& problem) {
    const int side = puzzle.grid.side();
    const Terms terms{Geometry::of(side, rules), std::string(puzzle.symbols()), problem};
    const Geometry& geometry = *terms.geometry;
    teach::Lesson lesson{
        .title = "Sudoku as exact cover",
        .wording = {.item = [terms](Item item) { return terms.need(item); },
                    .option =
                        [terms](Option option) {
                            return concat(terms.digit_of(option), " in ", terms.cell_of(option));
                        },
                    .answer =
                        [terms](Option option, Item item) {
                            return terms.is_cell(item) ? terms.digit_of(option)
                                                       : terms.cell_of(option);
                        }},
        .picture =
            concat(R"({"kind":"sudoku","symbols":)",
                   json_array(side, [&](std::uint32_t d) { return json_string(terms.digit({d})); }),
                   R"(,"regions":)",
                   json_array(geometry.cell_count(),
                              [&](std::size_t cell) { return geometry.groups_of[cell][2]; }),
                   '}'),
        .groups = {{"cell", geometry.cell_count()}}};
    for (const sudoku::Group& group : geometry.groups) {
        if (group.number == 1) lesson.groups.emplace_back(group_name(group), 0);
        lesson.groups.back().second += side;
    }
    return lesson;
}

std::vector<Option> given_options(const sudoku::Grid& puzzle, const Problem& problem) {
    std::vector<Option> givens;
    for (std::uint32_t option = 0; option < problem.option_count(); ++option)
        if (puzzle.cells()[problem.entries({option})[0].item.index] != 0)
            givens.push_back({option});
    return givens;
}

}  // namespace gavotte::cli
