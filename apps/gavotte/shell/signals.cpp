#include "signals.hpp"

#include <cstdlib>
#include <thread>

#include "output.hpp"
#include "system.hpp"

namespace gavotte::cli {
namespace {

// A handler may not request a stop, which takes a lock. So a thread waits for the signals instead.
[[noreturn]] void watch(const std::stop_source& source, const Stopper& stopper) {
    using namespace std::chrono_literals;
    constexpr int most_stalled_ticks = 5;
    std::optional<Stopper::Clock::time_point> first_order;
    for (int stalled_ticks = 0; stalled_ticks < most_stalled_ticks;) {
        const os::Signal signal = os::next_signal(100ms);
        if (signal != os::Signal::none) std::stop_source(source).request_stop();
        if (signal == os::Signal::order) {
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

Stopper watch_for_stop(std::optional<Stopper::Seconds> time_limit) {
    os::hold_signals();
    const std::stop_source source;
    Stopper stopper(source.get_token(), time_limit);
    std::thread(watch, source, stopper).detach();
    return stopper;
}

}  // namespace gavotte::cli
