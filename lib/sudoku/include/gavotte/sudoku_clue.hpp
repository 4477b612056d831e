#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gavotte::sudoku {

/// A rule of variant Sudoku, such as a cage or a thermometer. docs/variants.md lists the rules.
/// Clues cannot be changed, and copies are cheap.
class Clue {
public:
    /// Rows and columns count from 0, as in a Grid.
    struct Cell {
        int row = 0, column = 0;
        friend auto operator<=>(Cell, Cell) = default;
    };

    /// Reads a clue as it is typed, where rows and columns count from 1: "cage 15 r1c1 r1c2". Both
    /// throw std::invalid_argument if there is no such rule, or it takes other numbers or cells.
    explicit Clue(std::string_view text);
    Clue(std::string_view rule, std::vector<int> numbers, std::vector<Cell> cells);

    // Rules of your own, for grids of up to `digits` digits. The functions are called only here.

    /// `holds` must be true of the digits of each cell and the next.
    static Clue relation(std::string name, std::vector<Cell> cells,
                         const std::function<bool(int, int)>& holds, int digits = 9);

    /// Gives the next state, or nothing if the digit is wrong. `place` counts the cells from 0.
    using Step =
        std::function<std::optional<std::int64_t>(std::int64_t state, int place, int digit)>;
    /// A machine that starts in state 0 and reads the cells' digits in order. `accepts` must be
    /// true of its last state. Throws std::invalid_argument if it reaches too many states.
    static Clue automaton(std::string name, std::vector<Cell> cells, const Step& step,
                          const std::function<bool(std::int64_t)>& accepts, int digits = 9);

    /// "cage", or the name of a rule of your own.
    const std::string& rule() const;
    const std::vector<int>& numbers() const;
    const std::vector<Cell>& cells() const;
    /// Whether relation() or automaton() has made it.
    bool is_custom() const;
    /// As it is typed. A rule of your own gives only its name and cells, and cannot be read back.
    std::string to_string() const;

    /// A rule of your own equals only its copies.
    friend bool operator==(const Clue& a, const Clue& b);

private:
    struct Data;
    explicit Clue(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
    friend class ClueBuilder;

    std::shared_ptr<const Data> data_;
};

}  // namespace gavotte::sudoku
