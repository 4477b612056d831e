#include "signals.hpp"

#include <csignal>
#include <cstdlib>
#include <thread>

#include "output.hpp"

namespace gavotte::cli {
namespace {

sigset_t stop_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGUSR1, SIGXCPU}) {
        struct sigaction action {};
        sigaction(number, nullptr, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&signals, number);
    }
    return signals;
}

// A handler may not request a stop, which takes a lock. So a thread waits for the signals instead.
[[noreturn]] void watch(sigset_t signals, const std::stop_source& source, const Stopper& stopper) {
    using namespace std::chrono_literals;
    constexpr timespec tick{.tv_sec = 0, .tv_nsec = 100'000'000};
    constexpr int most_stalled_ticks = 5;
    std::optional<Stopper::Clock::time_point> first_order;
    for (int stalled_ticks = 0; stalled_ticks < most_stalled_ticks;) {
        const int number = sigtimedwait(&signals, nullptr, &tick);
        if (number > 0) std::stop_source(source).request_stop();
        if (number == SIGINT || number == SIGTERM) {
            // `timeout` signals the process and then its group, which must count as one order.
            if (!first_order) first_order = Stopper::Clock::now();
            if (Stopper::Clock::now() - *first_order > 200ms)
                std::_Exit(static_cast<int>(Exit::stopped));
        }
        stalled_ticks = stopper.requested() && is_output_stalled() ? stalled_ticks + 1 : 0;
    }
    abandon_output();
}

}  // namespace

void hold_signals() {
    const sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

Stopper watch_for_stop(std::optional<Stopper::Seconds> time_limit) {
    hold_signals();
    const std::stop_source source;
    Stopper stopper(source.get_token(), time_limit);
    std::thread(watch, stop_signals(), source, stopper).detach();
    return stopper;
}

}  // namespace gavotte::cli
