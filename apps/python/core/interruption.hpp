// Long work that lets other Python threads run, and that Ctrl-C ends.
#pragma once

#include <support/stopper.hpp>

#include <nanobind/nanobind.h>

namespace gavotte::python {

/// Runs Python's handlers for any signals that have come, and throws what they raise. It needs the
/// GIL.
void handle_signals();

// nanobind's own guards for the GIL, and its calls, would abort the process if Python exited while
// a daemon thread was searching. WithoutGil, WithGil and call_back() do not.

/// Releases this thread's GIL while it lasts.
class WithoutGil {
public:
    WithoutGil() : state_(PyEval_SaveThread()) {}
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil();

private:
    PyThreadState* state_;
};

/// Holds the GIL while it lasts. Any thread may make one, such as a worker that calls a filter.
class WithGil {
public:
    WithGil();
    WithGil(const WithGil&) = delete;
    WithGil& operator=(const WithGil&) = delete;
    ~WithGil() { PyGILState_Release(state_); }

private:
    PyGILState_STATE state_;
    Poll idle_{[] {}};  // hides the search's own poll, which would take the GIL again
};

/// Calls a Python function during a search. It needs the GIL.
nanobind::object call_back(nanobind::handle function, const nanobind::tuple& arguments);

/// Stops a search when one of Python's signal handlers raises, as the one for Ctrl-C does.
class Interruption {
public:
    /// For the settings of the search.
    std::stop_token token() const { return source_.get_token(); }

    /// Gives what `work` does, which runs without the GIL. If a handler raises meanwhile, that is
    /// thrown instead.
    auto run(const auto& work) {
        std::optional<decltype(work())> result;
        run_released([&] { result.emplace(work()); });
        return std::move(*result);
    }

private:
    void run_released(const std::function<void()>& work);

    std::stop_source source_;
};

}  // namespace gavotte::python
