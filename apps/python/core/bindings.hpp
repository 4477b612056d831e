// The parts of gavotte._core. gavotte/_core.pyi describes what they give to Python.
#pragma once

#include <nanobind/nanobind.h>

namespace gavotte::python {

void bind_problem(nanobind::module_& module);
void bind_build(nanobind::module_& module);
void bind_search(nanobind::module_& module);
void bind_sudoku_puzzle(nanobind::module_& module);
void bind_sudoku_batch(nanobind::module_& module);
void bind_sudoku_clue(nanobind::module_& module);
void bind_sudoku_tools(nanobind::module_& module);
void bind_pack(nanobind::module_& module);

}  // namespace gavotte::python
