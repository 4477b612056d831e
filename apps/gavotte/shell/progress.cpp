#include "progress.hpp"

#include <support/concat.hpp>
#include <support/numbers.hpp>

#include <algorithm>

#include "output.hpp"

namespace gavotte::cli {

std::string bar_text(double fraction) {
    constexpr std::size_t width = 20;
    const auto filled = static_cast<std::size_t>(fraction * width);
    return concat('[', std::string(filled, '#'), std::string(width - filled, '.'), ']');
}

ProgressBar::ProgressBar(std::string_view noun, bool quiet) : noun_(noun) {
    if (!quiet && can_show_status())
        drawer_ = std::jthread([this](const std::stop_token& stop) { draw(stop); });
}

void ProgressBar::update(std::uint64_t done, double fraction) {
    if (!has_begun_.exchange(true)) {
        first_time_ = Clock::now();
        first_done_ = done;
        first_fraction_ = fraction;
    }
    done_ = done;
    fraction_ = std::clamp(fraction, 0.0, 1.0);
}

void ProgressBar::draw(const std::stop_token& stop) {
    using namespace std::chrono_literals;
    for (auto pause = 1000ms; sleep_unless_stopped(stop, pause); pause = 200ms) {
        const double seconds =
            std::chrono::duration<double>(Clock::now() - first_time_.load()).count();
        if (!has_begun_ || seconds < 0.2) continue;
        const double fraction = fraction_, gained = fraction - first_fraction_;
        std::string line;
        if (fraction > 0)
            line = concat(bar_text(fraction), ' ', static_cast<int>(100 * fraction), "%  ");
        line += concat(counted(done_.load(), noun_), ", ",
                       rounded_text(static_cast<double>(done_ - first_done_) / seconds), "/s");
        if (gained > 0)
            line += concat(", ", duration_text(seconds * (1 - fraction) / gained), " left");
        show_status(line);
    }
    show_status("");
}

}  // namespace gavotte::cli
