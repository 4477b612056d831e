#include <gavotte/version.hpp>
#include <support/concat.hpp>

#include "bindings.hpp"
#include "convert.hpp"

namespace gavotte::python {
namespace {

// The library's messages may quote bytes of a file that are not UTF-8.
void translate_error(const std::exception_ptr& thrown, void* /*unused*/) {
    const auto errors = [] { return nb::module_::import_("gavotte._errors"); };
    const auto worded = [&](std::string_view text) {
        return errors().attr("with_keywords")(to_str(text));
    };
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        const nb::object type = errors().attr("ParseError");
        const std::string message = concat("line ", error.line(), ": ", error.what());
        PyErr_SetObject(type.ptr(), type(worded(message), error.line()).ptr());
    } catch (const std::invalid_argument& error) {
        PyErr_SetObject(PyExc_ValueError, worded(error.what()).ptr());
    }
}

}  // namespace
}  // namespace gavotte::python

NB_MODULE(_core, module) {
    using namespace gavotte::python;
    // Python need not free every object before it exits.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate_error);
    module.attr("version") = gavotte::version();

    bind_problem(module);
    bind_build(module);
    bind_search(module);
    bind_sudoku_puzzle(module);
    bind_sudoku_batch(module);
    bind_sudoku_clue(module);
    bind_sudoku_tools(module);
    bind_pack(module);
}
