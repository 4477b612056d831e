#pragma once

#include <functional>
#include <utility>

namespace gavotte {

/// Lets a thread look for a reason to stop while it is searching. That serves a caller who cannot
/// request the stop from another thread: Python, for one, sees Ctrl-C only on its main thread.
///
/// While a Poll lasts, the thread that made it runs the action whenever it asks a Stopper, and
/// while it waits for other threads. That is very often, so the action must usually do nothing. It
/// must not throw.
class Poll {
public:
    explicit Poll(std::function<void()> action)
        : action_(std::move(action)), outer_(std::exchange(innermost(), this)) {}
    Poll(const Poll&) = delete;
    Poll& operator=(const Poll&) = delete;
    ~Poll() { innermost() = outer_; }

    /// Runs this thread's action, if it has one.
    static void run() {
        if (const Poll* const poll = innermost()) poll->action_();
    }

private:
    static const Poll*& innermost() {
        thread_local const Poll* poll = nullptr;
        return poll;
    }

    std::function<void()> action_;
    const Poll* outer_;
};

}  // namespace gavotte
