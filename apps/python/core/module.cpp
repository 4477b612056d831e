#include <gavotte/version.hpp>

#include "bindings.hpp"
#include "convert.hpp"

namespace gavotte::python {
namespace {

// The library's messages may quote bytes of a file that are not UTF-8.
void translate_error(const std::exception_ptr& thrown, void* /*unused*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        const nb::object type = nb::module_::import_("gavotte._errors").attr("ParseError");
        PyErr_SetObject(type.ptr(), type(error.line(), to_str(error.what())).ptr());
    } catch (const std::invalid_argument& error) {
        const nb::object worded = nb::module_::import_("gavotte._errors").attr("with_keywords");
        PyErr_SetObject(PyExc_ValueError, worded(to_str(error.what())).ptr());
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
    bind_pack(module);
}
