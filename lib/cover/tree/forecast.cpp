#include "forecast.hpp"

#include <utility>

namespace gavotte::detail {

void Forecast::refine() {
    constexpr double endless = 1e30;
    go_to(beam_[visited_]);
    const auto branches = static_cast<Index>(cursor_.branches().size());
    for (Index rank = 0; rank < branches; ++rank) children_.push_back({visited_, rank});
    this_pass_ += weight_ * branches;
    copied_ += 100 + here_.size() + branches;
    if (++visited_ < beam_.size()) return;
    children_.empty() || weight_ > endless ? start_pass() : choose_beam();
    children_.clear();
    visited_ = 0;
}

// One pass may be several times too high, so it counts in full only if another bears it out.
double Forecast::nodes() const {
    std::array passes{this_pass_, last_pass_, pass_before_};
    std::ranges::sort(passes);
    return std::max(passes[1], passes[2] / 4);
}

void Forecast::go_to(const Route& route) {
    const auto shared = std::ranges::mismatch(here_, route).in1 - here_.begin();
    for (; std::ssize(here_) > shared; here_.pop_back()) cursor_.ascend();
    while (here_.size() < route.size())
        cursor_.descend(cursor_.branches(), here_.emplace_back(route[here_.size()]));
}

// Each child is kept with the chance that leaves just enough room (Knuth's Algorithm 3.4.2S).
void Forecast::choose_beam() {
    const std::size_t size = std::min(width_, children_.size());
    std::vector<Route> next;
    for (std::size_t i = 0; next.size() < size; ++i)
        if (random_.below(children_.size() - i) < size - next.size())
            next.emplace_back(beam_[children_[i].parent]).push_back(children_[i].rank);
    weight_ *= static_cast<double>(children_.size()) / static_cast<double>(size);
    beam_ = std::move(next);
}

void Forecast::start_pass() {
    pass_before_ = std::exchange(last_pass_, std::exchange(this_pass_, 0));
    width_ *= 2;
    beam_.assign(1, {});
    weight_ = 1;
}

}  // namespace gavotte::detail
