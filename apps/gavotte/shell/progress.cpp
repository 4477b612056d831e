#include "progress.hpp"

#include <support/concat.hpp>

#include <algorithm>
#include <array>
#include <charconv>

#include "output.hpp"

namespace gavotte::cli {
namespace {

std::string three_digits(double number) {
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.begin(), text.end(), number, std::chars_format::general, 3).ptr};
}

}  // namespace

ProgressBar::ProgressBar(std::string_view noun, bool quiet) : noun_(noun) {
    if (!quiet && can_show_status())
        painter_ = std::jthread([this](const std::stop_token& stop) { draw(stop); });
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
    constexpr std::size_t width = 20;
    for (auto pause = 1000ms; rest(stop, pause); pause = 200ms) {
        const double seconds =
            std::chrono::duration<double>(Clock::now() - first_time_.load()).count();
        if (!has_begun_ || seconds < 0.2) continue;
        const double fraction = fraction_, gained = fraction - first_fraction_;
        const auto filled = static_cast<std::size_t>(fraction * width);
        std::string line;
        if (fraction > 0)
            line = concat('[', std::string(filled, '#'), std::string(width - filled, '.'), "] ",
                          static_cast<int>(100 * fraction), "%  ");
        line += concat(counted(done_.load(), noun_), ", ",
                       rounded_text(static_cast<double>(done_ - first_done_) / seconds), "/s");
        if (gained > 0)
            line += concat(", ", duration_text(seconds * (1 - fraction) / gained), " left");
        show_status(line);
    }
    show_status("");
}

std::string duration_text(double seconds) {
    constexpr std::array<std::pair<double, std::string_view>, 4> units{
        {{31'557'600, " years"}, {86'400, " days"}, {3600, " h"}, {60, " min"}}};
    for (const auto& [size, name] : units)
        if (seconds >= 2 * size) return concat(three_digits(seconds / size), name);
    return seconds < 0.9995 ? three_digits(1000 * seconds) + " ms" : three_digits(seconds) + " s";
}

std::string rounded_text(double number) {
    constexpr std::array<std::pair<double, char>, 3> units{{{1e9, 'G'}, {1e6, 'M'}, {1e3, 'k'}}};
    for (const auto& [size, name] : units)
        if (number >= 0.9995 * size && number < 999.5 * size)
            return three_digits(number / size) + name;
    return three_digits(number);
}

}  // namespace gavotte::cli
