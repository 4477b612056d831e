#include "signals.hpp"

#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "exit.hpp"

namespace gavotte::cli {

namespace {

sigset_t stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

}  // namespace

void hold_signals() {
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

// A handler may not request a stop, which takes a lock. So a thread waits for the signals instead.
std::stop_token stop_on_signal() {
    hold_signals();
    std::stop_source source;
    std::thread([signals = stop_signals(), source]() mutable {
        using Clock = std::chrono::steady_clock;
        int signal = 0;
        sigwait(&signals, &signal);
        source.request_stop();
        // `timeout` signals the process and then its group, which must count as one request.
        const Clock::time_point settled = Clock::now() + std::chrono::milliseconds(200);
        while (Clock::now() < settled) sigwait(&signals, &signal);
        std::_Exit(static_cast<int>(Exit::stopped));
    }).detach();
    return source.get_token();
}

}  // namespace gavotte::cli
