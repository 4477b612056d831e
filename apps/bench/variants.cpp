#include <cmath>
#include <fstream>
#include <iostream>
#include <sstream>

#include "commands.hpp"
#include "race.hpp"
#include "scratch_directory.hpp"
#include "table.hpp"

namespace bench {
namespace {

struct NamedPuzzle {
    std::string name, text;
};

std::vector<NamedPuzzle> read_tables(const Strings& paths) {
    std::vector<NamedPuzzle> puzzles;
    for (const std::string& path : paths) {
        std::ifstream file(path);
        std::string line;
        if (!std::getline(file, line)) throw std::runtime_error("cannot read " + path);
        while (std::getline(file, line)) {
            std::istringstream fields(line);
            auto& [name, text] = puzzles.emplace_back();
            std::getline(std::getline(fields, name, '\t'), text, '\t');
        }
    }
    return puzzles;
}

class VariantsBenchmark {
public:
    explicit VariantsBenchmark(const po::variables_map& values)
        : peers_(entrants(values, "peer")),
          rounds_(positive(values, "rounds", 1)),
          limit_(positive(values, "seconds", 60)) {}

    Table run(const std::vector<NamedPuzzle>& puzzles) const {
        Table table{.header = {"ms", "gavotte"}};
        std::vector<Contestant> contestants{{"gavotte", [this] { return run_ours(); }}};
        for (const Entrant& peer : peers_) {
            table.header.insert(table.header.end(), {peer.name, "speed-up"});
            contestants.push_back({peer.name, [&] { return run_peer(peer); }});
        }
        std::vector<Cost> totals(contestants.size()), means(contestants.size(), Cost{1});
        for (const auto& [name, text] : puzzles) {
            std::ofstream(input_) << text << '\n';
            const std::vector<Cost> costs = race(contestants, rounds_);
            table.rows.push_back(row_of(name, costs));
            for (std::size_t i = 0; i < costs.size(); ++i) {
                totals[i].seconds += costs[i].seconds;
                means[i].seconds *=
                    std::pow(costs[i].seconds, 1 / static_cast<double>(puzzles.size()));
            }
        }
        table.rows.push_back(row_of("in all", totals));
        table.rows.push_back(row_of("geometric mean", means));
        return table;
    }

private:
    Cost run_ours() const {
        constexpr int no_solution = 1, stopped = 3;
        try {
            return run_process({{gavotte_program(), "sudoku", "--count", "--limit", "2",
                                 "--threads", "1", "--time-limit", std::to_string(limit_), input_}},
                               output_, errors_);
        } catch (const ProcessFailed& failure) {
            if (failure.status != no_solution && failure.status != stopped) throw;
            return failure.status == stopped ? too_long() : failure.cost;
        }
    }

    // A peer times itself, since the launch of its runtime may take longer than the puzzle.
    Cost run_peer(const Entrant& peer) const {
        if (!run_within(limit_, {peer.with("{in}", input_).words}, output_, errors_))
            return too_long();
        double milliseconds = 0;
        if (!(std::ifstream(output_) >> milliseconds))
            throw std::runtime_error(peer.name + " has not printed its milliseconds");
        return {milliseconds / 1000};
    }

    Cost too_long() const { return {static_cast<double>(limit_)}; }

    Row row_of(const std::string& name, const std::vector<Cost>& costs) const {
        Row row{name};
        for (const Cost& cost : costs) {
            const bool was_cut = cost.seconds == too_long().seconds;
            row.push_back((was_cut ? ">" : "") + figure(1000 * cost.seconds, 1));
            if (&cost != costs.data()) row.push_back(speedup(costs[0], cost));
        }
        return row;
    }

    std::vector<Entrant> peers_;
    std::size_t rounds_, limit_;
    ScratchDirectory scratch_;
    std::filesystem::path input_ = scratch_.file("puzzle.txt"),
                          output_ = scratch_.file("stdout.txt"),
                          errors_ = scratch_.file("stderr.txt");
};

}  // namespace

void variants_benchmark(const Strings& arguments) {
    po::options_description options("options", 100);
    auto add = options.add_options();
    add("peer", po::value<Strings>()->value_name("NAME=COMMAND"),
        "also time this solver, which reads the file {in}, and prints the milliseconds that it "
        "took; may be repeated");
    add("seconds", po::value<long>()->value_name("N"), "stop a run after this long (default: 60)");
    add("rounds", po::value<long>()->value_name("N"), "take the best of N rounds (default: 1)");
    add("help,h", "print this help");
    const po::variables_map values = parse(options, arguments);
    if (values.contains("help")) {
        std::cout << "usage: gavotte-bench variants TABLE... [OPTION...]\n\n"
                     "Searches variant Sudoku for two solutions, one by one, on one thread, from "
                     "launch to exit.\n"
                     "A TABLE has a header, and then a name, a tab and a puzzle on each line.\n\n"
                  << options;
        return;
    }
    if (!values.contains("file")) throw std::runtime_error("name a table; see --help");
    std::cout << VariantsBenchmark(values).run(read_tables(values["file"].as<Strings>()));
}

}  // namespace bench
