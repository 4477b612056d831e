#pragma once

#include <sudoku/geometry.hpp>
#include <sudoku/named_rules.hpp>

namespace gavotte::sudoku {

/// What a named rule is written with. It turns one clue into constraints of a geometry.
class ClueBuilder {
public:
    using Cells = std::span<const int>;
    using Holds = std::function<bool(int, int)>;

    /// Adds the constraints of the rules' clues. Throws std::invalid_argument if one does not fit.
    static void add_clues(const Rules& rules, Geometry& geometry);

    // ---- The clue and the grid

    const std::vector<int>& numbers() const { return clue_.numbers(); }
    /// The clue's first number, or this one if it has none.
    int number(int usual = 0) const { return numbers().empty() ? usual : numbers()[0]; }
    const Board& board() const { return geometry_; }
    std::span<const Group> houses() const { return geometry_.houses(); }
    /// The cells that share an edge with this one.
    std::vector<int> neighbours(int cell) const;
    /// The puzzle's clues of these rules, which have spaces between them.
    std::vector<Clue> clues_of(std::string_view rules) const;
    int number_of(Clue::Cell cell) const { return cell.row * geometry_.side + cell.column; }

    // ---- Constraints

    void distinct(Cells group);
    /// They are distinct, and `allows` the set of their digits.
    void cage(Cells group, const std::function<bool(Mask)>& allows);
    void sum(const Terms& terms, int total);
    void equal_totals(Cells left, Cells right);
    void relate(int first, int second, const Holds& holds);
    /// Relates each cell of the clue to the one that comes so many steps later.
    void relate_along(const Holds& holds, std::size_t steps = 1);
    /// Relates all neighbours, but for those that a clue of these rules joins.
    void relate_neighbours(std::string_view unless_rules, const Holds& holds);
    void automaton(Cells line, const Clue::Step& step,
                   const std::function<bool(std::int64_t)>& accepts);
    void automaton(Cells line, Automaton automaton);

    /// The clue's.
    std::vector<int> cells;
    int size = 0;
    /// The grid's.
    int digits;

private:
    ClueBuilder(const Clue& clue, const Rules& rules, Geometry& geometry);
    void add_group(Cells group, std::optional<std::vector<Mask>> sets);
    void relate(int first, int second, Relation relation);

    const Clue& clue_;
    const Rules& rules_;
    Geometry& geometry_;
    std::string name_;
};

struct Clue::Data {
    std::string rule;
    std::vector<int> numbers;
    std::vector<Cell> cells;
    std::function<void(ClueBuilder&)> add;
    bool is_custom = false;
};

}  // namespace gavotte::sudoku
