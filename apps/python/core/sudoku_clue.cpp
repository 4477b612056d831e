#include <gavotte/sudoku_clue.hpp>

#include <nanobind/stl/function.h>

#include "bindings.hpp"
#include "convert.hpp"

namespace gavotte::python {
namespace {

using sudoku::Clue;
using Places = std::vector<std::pair<int, int>>;

std::vector<Clue::Cell> to_cells(const Places& places) {
    std::vector<Clue::Cell> cells;
    for (const auto& [row, column] : places) cells.push_back({row, column});
    return cells;
}

Places places_of(const Clue& clue) {
    Places places;
    for (const auto [row, column] : clue.cells()) places.emplace_back(row, column);
    return places;
}

}  // namespace

// The library calls a user's functions only while it makes the clue, so they have the GIL.
void bind_sudoku_clue(nb::module_& module) {
    nb::class_<Clue>(module, "Clue")
        .def(nb::init<std::string_view>())
        .def("rule", &Clue::rule)
        .def("numbers", &Clue::numbers)
        .def("cells", places_of)
        .def("is_custom", &Clue::is_custom)
        .def("text", &Clue::to_string)
        .def("equals", [](const Clue& a, const Clue& b) { return a == b; });
    module.def("named_clue",
               [](std::string_view rule, std::vector<int> numbers, const Places& places) {
                   return Clue(rule, std::move(numbers), to_cells(places));
               });
    module.def("relation", [](std::string name, const Places& places,
                              const std::function<bool(int, int)>& holds, int digits) {
        return Clue::relation(std::move(name), to_cells(places), holds, digits);
    });
    module.def("automaton", [](std::string name, const Places& places, const Clue::Step& step,
                               const std::function<bool(std::int64_t)>& accepts, int digits) {
        return Clue::automaton(std::move(name), to_cells(places), step, accepts, digits);
    });
}

}  // namespace gavotte::python
