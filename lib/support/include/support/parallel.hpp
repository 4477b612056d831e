#pragma once

#include <support/poll.hpp>
#include <support/system.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <thread>
#include <vector>

namespace gavotte {

/// The threads to use when `wanted` are asked for; 0 asks for one on each usable core.
inline unsigned thread_count(unsigned wanted) { return wanted != 0 ? wanted : usable_cores(); }

/// Calls `work(i)` for each i below `size`, on up to `threads` threads, the caller's among them.
/// While the caller waits for the last of the others, it calls `while_waiting` now and then.
template <class Work, class WhileWaiting = void (*)()>
void parallel_for(
    std::size_t size, unsigned threads, const Work& work,
    const WhileWaiting& while_waiting = [] {}) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < size; i = next++) work(i);
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(threads, size))
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others) {
        while (other.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            Poll::run();
            while_waiting();
        }
        other.get();
    }
}

}  // namespace gavotte
