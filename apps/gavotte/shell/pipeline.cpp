#include "pipeline.hpp"

#include <utility>

namespace gavotte::cli {

void Pipeline::submit(std::unique_ptr<Job> job) {
    Lock lock(mutex_);
    if (has_work() && workers_.size() + 1 < threads_)
        workers_.emplace_back([this](const std::stop_token& stop) {
            Lock own_lock(mutex_);
            while (changed_.wait(own_lock, stop, [this] { return has_work(); }) &&
                   !stop.stop_requested())
                do_one(own_lock);
        });
    slots_.push_back({std::move(job)});
    changed_.notify_one();
    // The caller works only when enough is waiting to keep the other threads busy meanwhile.
    while (has_work() && slots_.size() - started_ > std::min(3 * (threads_ - 1), threads_ + 2))
        do_one(lock);
    help_until(lock, std::size_t{2} * threads_ + 8);
}

void Pipeline::deliver_all() {
    Lock lock(mutex_);
    help_until(lock, 0);
}

void Pipeline::help_until(Lock& lock, std::size_t most_left) {
    while (slots_.size() > most_left && !error_) {
        if (has_work())
            do_one(lock);
        else
            changed_.wait(lock);
    }
    if (error_) std::rethrow_exception(error_);
}

void Pipeline::do_one(Lock& lock) {
    Slot& slot = slots_[started_++];
    unlocked(lock, *slot.job, &Job::work);
    slot.done = true;
    if (std::exchange(delivering_, true)) return;
    for (; !slots_.empty() && slots_.front().done && !error_; --started_) {
        unlocked(lock, *slots_.front().job, &Job::deliver);
        slots_.pop_front();
    }
    delivering_ = false;
    changed_.notify_all();
}

void Pipeline::unlocked(Lock& lock, Job& job, void (Job::*step)()) {
    lock.unlock();
    std::exception_ptr error;
    try {
        (job.*step)();
    } catch (...) {
        error = std::current_exception();
    }
    lock.lock();
    if (!error_) error_ = error;
}

}  // namespace gavotte::cli
