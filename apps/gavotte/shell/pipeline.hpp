#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace gavotte::cli {

/// Works on jobs side by side, and delivers them one at a time in the order they came. It holds
/// only a few for each thread. The caller's thread is one of the workers.
class Pipeline {
public:
    class Job {
    public:
        virtual ~Job() = default;
        virtual void work() = 0;
        virtual void deliver() = 0;
    };

    explicit Pipeline(unsigned threads) : threads_(threads) {}

    /// Both rethrow what a job has thrown; nothing is delivered after that.
    void submit(std::unique_ptr<Job> job);
    void deliver_all();

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Slot {
        std::unique_ptr<Job> job;
        bool done = false;
    };

    bool has_work() const { return started_ < slots_.size() && !error_; }
    void help_until(Lock& lock, std::size_t most_left);
    void do_one(Lock& lock);
    void unlocked(Lock& lock, Job& job, void (Job::*step)());

    unsigned threads_;
    /// It protects the slots and the three members after them. A job runs without it.
    std::mutex mutex_;
    std::condition_variable_any changed_;  // a job has been submitted, finished or delivered
    std::deque<Slot> slots_;
    std::size_t started_ = 0;  // how many of the slots have been taken up
    bool delivering_ = false;  // so that only one thread does
    std::exception_ptr error_;
    std::vector<std::jthread> workers_;  // besides the caller's thread, which alone uses this
};

}  // namespace gavotte::cli
