#include <algorithm>
#include <optional>
#include <span>

#include "sudoku/modes.hpp"
#include "sudoku/puzzle_set.hpp"
#include "sudoku/track.hpp"

namespace bench::sudoku {
namespace {

std::string puzzles_per_second(const Settings& settings, const Cost& cost) {
    return figure(static_cast<double>(settings.puzzles) / cost.seconds);
}

Row header(const std::string& corner, const std::vector<Contestant>& contestants) {
    Row row{corner};
    for (const Contestant& contestant : contestants) row.push_back(contestant.name);
    return row;
}

}  // namespace

Table measure_throughput(const Settings& settings) {
    Table table;
    for (const std::string& file : settings.files) {
        const Track track(file, settings);
        const auto contestants = track.everyone(1);
        const auto costs = race(contestants, settings.rounds);

        table.header = header("puzzles/s", contestants);
        Row& row = table.rows.emplace_back(Row{set_name(file)});
        for (const Cost& cost : costs) row.push_back(puzzles_per_second(settings, cost));

        const auto peers = std::span(costs).last(settings.peers.size());
        if (peers.empty()) continue;
        const Cost best_peer = *std::ranges::min_element(peers, {}, &Cost::seconds);
        for (std::size_t i = 0; i < settings.instruction_sets.size(); ++i) {
            table.header.push_back(contestants[i].name + " / best peer");
            row.push_back(speedup(costs[i], best_peer));
        }
    }
    return table;
}

Table measure_threads(const Settings& settings) {
    Table table{.header = {"puzzles/s", "solver", "one thread", "two threads", "two / one"}};
    for (const std::string& file : settings.files) {
        const Track track(file, settings);
        const auto one = track.ours(1), two = track.ours(2);
        for (std::size_t i = 0; i < one.size(); ++i) {
            const auto costs = race({one[i], two[i]}, settings.rounds);
            table.rows.push_back(
                {set_name(file), one[i].name, puzzles_per_second(settings, costs[0]),
                 puzzles_per_second(settings, costs[1]), speedup(costs[1], costs[0])});
        }
    }
    return table;
}

Table measure_launch(const Settings& settings) {
    Table table{.header = {"launch to exit", "program", "ms", "ms more than `true`"}};
    for (const std::string& file : settings.files) {
        const Track track(file, settings);
        auto contestants = track.everyone(std::nullopt);
        contestants.push_back(track.peer({.name = "`true`", .words = {"true"}}));
        const auto costs = race(contestants, settings.rounds);
        for (std::size_t i = 0; i < costs.size(); ++i)
            table.rows.push_back({set_name(file), contestants[i].name,
                                  figure(1e3 * costs[i].seconds, 2),
                                  figure(1e3 * (costs[i].seconds - costs.back().seconds), 2)});
    }
    return table;
}

Table measure_memory(const Settings& settings) {
    const std::string corner =
        "peak MiB, " + figure(static_cast<double>(settings.puzzles)) + " puzzles";
    Table table;
    for (const std::string& file : settings.files) {
        const Track track(file, settings);
        const auto contestants = track.everyone(std::nullopt);
        table.header = header(corner, contestants);
        Row& row = table.rows.emplace_back(Row{set_name(file)});
        for (const Cost& cost : race(contestants, settings.rounds))
            row.push_back(figure(cost.peak_mib, 1));
    }
    return table;
}

}  // namespace bench::sudoku
