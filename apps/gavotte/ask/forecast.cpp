#include "forecast.hpp"

#include <support/concat.hpp>

#include <charconv>
#include <cmath>

#include "shell/progress.hpp"

namespace gavotte::cli {
namespace {

std::string with_digits(double number, int digits) {
    std::array<char, 32> text{};
    return {
        text.data(),
        std::to_chars(text.begin(), text.end(), number, std::chars_format::general, digits).ptr};
}

std::string three_digits(double number) { return with_digits(number, 3); }

std::string line(std::string_view name, Guess guess, std::string (*text)(double)) {
    if (guess.value == 0) return concat(name, "none met by the probes, but there may be some\n");
    return concat(name, "about ", text(guess.value), ", likely ", text(guess.low), " to ",
                  text(guess.high), '\n');
}

std::string members(std::string_view name, Guess guess) {
    const auto plain = [](double number) {
        return std::isfinite(number) ? with_digits(number, 9) : "null";
    };
    return concat('"', name, R"(":)", plain(guess.value), R"(,")", name, R"(_low":)",
                  plain(guess.low), R"(,")", name, R"(_high":)", plain(guess.high), ',');
}

}  // namespace

std::string forecast_text(const Estimate& estimate) {
    if (estimate.probes == 0)
        return concat("nodes      exactly ", with_digits(estimate.nodes.value, 15),
                      "\nsolutions  exactly ", with_digits(estimate.solutions.value, 15),
                      "\ntime       ", duration_text(estimate.seconds.value), '\n');
    return concat(line("nodes      ", estimate.nodes, three_digits),
                  line("solutions  ", estimate.solutions, three_digits),
                  line("time       ", estimate.seconds, duration_text), "from ",
                  counted(estimate.probes, "random probe"),
                  "; a few huge subtrees that none has met could add much more\n");
}

std::string forecast_json(const Estimate& estimate) {
    return concat(R"({"status":"estimated",)", members("nodes", estimate.nodes),
                  members("solutions", estimate.solutions), members("seconds", estimate.seconds),
                  R"("probes":)", estimate.probes, "}\n");
}

}  // namespace gavotte::cli
