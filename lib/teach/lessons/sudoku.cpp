#include <sudoku/geometry.hpp>
#include <support/concat.hpp>
#include <support/json_writer.hpp>
#include <teach/lessons.hpp>

namespace gavotte::teach {
namespace {

using sudoku::Geometry;

/// Names the items and the options of a Sudoku's encoding. The items are the cells, then each digit
/// of each group. An option starts with its cell and its row's digit.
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

std::string grid_picture(const Terms& terms) {
    const Geometry& geometry = *terms.geometry;
    std::string picture;
    JsonWriter json(picture);
    json.object([&] {
        json.member("kind", "sudoku");
        json.key("symbols").array([&] {
            for (int digit = 1; digit <= geometry.side; ++digit)
                json.value(sudoku::spelled(digit, terms.symbols));
        });
        // After its row and its column, a cell's third group is its box or region.
        json.key("regions").array(geometry.groups_of,
                                  [&](const std::vector<int>& groups) { json.value(groups[2]); });
    });
    return picture;
}

}  // namespace

Lesson sudoku_lesson(const sudoku::Grid& puzzle, const sudoku::Rules& rules,
                     std::string_view symbols, const Problem& problem) {
    const int side = puzzle.side();
    const Terms terms{Geometry::of(side, rules), std::string(symbols), problem};
    const Geometry& geometry = *terms.geometry;
    Lesson lesson{.title = "Sudoku as exact cover",
                  .wording = {.item = [terms](Item item) { return terms.need(item); },
                              .option =
                                  [terms](Option option) {
                                      return concat(terms.digit_of(option), " in ",
                                                    terms.cell_of(option));
                                  },
                              .answer =
                                  [terms](Option option, Item item) {
                                      return terms.is_cell(item) ? terms.digit_of(option)
                                                                 : terms.cell_of(option);
                                  }},
                  .picture = grid_picture(terms),
                  .groups = {{"cell", geometry.cell_count()}},
                  .givens = given_options(puzzle, problem)};
    for (const sudoku::Group& group : geometry.groups) {
        if (group.number == 1) lesson.groups.emplace_back(group_name(group), 0);
        lesson.groups.back().second += side;
    }
    return lesson;
}

std::vector<Option> given_options(const sudoku::Grid& puzzle, const Problem& problem) {
    std::vector<Option> givens;
    for (const Option option : problem.options())
        if (puzzle.cells()[problem.entries(option)[0].item.index] != 0) givens.push_back(option);
    return givens;
}

}  // namespace gavotte::teach
