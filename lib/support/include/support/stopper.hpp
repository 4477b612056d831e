#pragma once

#include <support/poll.hpp>

#include <chrono>
#include <exception>
#include <optional>
#include <stop_token>
#include <utility>

namespace gavotte {

/// Says when to give up: on request, or once a time limit has passed since its construction.
class Stopper {
public:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    Stopper() = default;
    Stopper(std::stop_token token, std::optional<Seconds> time_limit)
        : token_(std::move(token)),
          time_limit_(time_limit),
          start_(time_limit ? Clock::now() : Clock::time_point{}) {}

    bool requested() const {
        Poll::run();
        return token_.stop_requested() || (time_limit_ && expired());
    }

    const std::stop_token& token() const { return token_; }

    std::optional<Seconds> time_left() const {
        if (!time_limit_) return std::nullopt;
        return *time_limit_ - (Clock::now() - start_);
    }

private:
    bool expired() const { return time_left() <= Seconds::zero(); }

    std::stop_token token_;
    std::optional<Seconds> time_limit_;
    Clock::time_point start_;
};

/// What a StopCheck throws.
struct Stopped : std::exception {};

/// Ends work that is of no use until it is finished, such as building a big problem.
class StopCheck {
public:
    explicit StopCheck(Stopper stopper = {}) : stopper_(std::move(stopper)) {}

    /// Counts some small steps, and throws Stopped if it is time to give up. It looks only after
    /// many steps, so short work is always finished.
    void count(std::size_t steps = 1) {
        constexpr std::size_t steps_between_looks = 100'000;
        if ((steps_ += steps) < steps_between_looks) return;
        steps_ = 0;
        if (stopper_.requested()) throw Stopped();
    }

private:
    Stopper stopper_;
    std::size_t steps_ = 0;
};

}  // namespace gavotte
