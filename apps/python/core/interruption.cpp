#include "interruption.hpp"

#include <thread>

namespace gavotte::python {
namespace {

[[noreturn]] void wait_for_exit() {
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
}

/// Once Python is exiting, it ends any other thread that asks for the GIL, by unwinding its stack.
/// That would abort the process at the first destructor. So the thread waits for the exit instead,
/// as it does anyway from Python 3.14.
auto unless_exiting(const auto& enter_python) {
    try {
        return enter_python();
    } catch (...) {
        wait_for_exit();
    }
}

/// Python 3.14 does not hold back a thread that it has not met before, such as a worker. That would
/// then run in an interpreter that is being taken apart.
PyGILState_STATE take_gil() {
    const bool is_worker = PyGILState_GetThisThreadState() == nullptr;
    if (is_worker && Py_IsInitialized() == 0) wait_for_exit();
    const PyGILState_STATE state = PyGILState_Ensure();
    if (!is_worker || Py_IsInitialized() != 0) return state;
    PyEval_SaveThread();
    wait_for_exit();
}

}  // namespace

void handle_signals() {
    if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
}

WithoutGil::~WithoutGil() {
    unless_exiting([this] { PyEval_RestoreThread(state_); });
}

WithGil::WithGil() : state_(unless_exiting(take_gil)) {}

nanobind::object call_back(nanobind::handle function, const nanobind::tuple& arguments) {
    PyObject* const result =
        unless_exiting([&] { return PyObject_CallObject(function.ptr(), arguments.ptr()); });
    if (result == nullptr) throw nanobind::python_error();
    return nanobind::steal(result);
}

void Interruption::run_released(const std::function<void()>& work) {
    // A busy Python thread keeps the GIL for 5 ms when asked for it, so the looks must be rare.
    constexpr std::chrono::milliseconds between_looks(100);
    Stopper::Clock::time_point last_look = Stopper::Clock::now();
    std::exception_ptr raised;
    try {
        const WithoutGil released;
        const Poll poll([&] {
            if (raised || Stopper::Clock::now() - last_look < between_looks) return;
            const WithGil gil;
            if (PyErr_CheckSignals() != 0) {
                raised = std::make_exception_ptr(nanobind::python_error());
                source_.request_stop();
            }
            last_look = Stopper::Clock::now();
        });
        work();
    } catch (...) {
        if (!raised) throw;
    }
    if (raised) std::rethrow_exception(raised);
}

}  // namespace gavotte::python
