#include <iostream>

#include "commands.hpp"
#include "race.hpp"
#include "scratch_directory.hpp"
#include "table.hpp"

namespace bench {

void pack_benchmark(const Strings& arguments) {
    po::options_description options("options", 100);
    auto add = options.add_options();
    add("peer", po::value<Strings>()->value_name("NAME=COMMAND"),
        "also time this solver, with the problem of --distinct on standard input");
    add("rounds", po::value<long>()->value_name("N"), "take the best of N rounds (default: 1)");
    add("help,h", "print this help");
    const po::variables_map values = parse(options, arguments);
    if (values.contains("help")) {
        std::cout << "usage: gavotte-bench pack [PIECES@BOARD...] [OPTION...]\n\n"
                     "Counts packings on one thread, by default of the pentominoes, the hexiamonds "
                     "and the Bedlam cube.\n\n"
                  << options;
        return;
    }

    const ScratchDirectory scratch;
    const auto problem = scratch.file("problem.dlx"), output = scratch.file("stdout.txt"),
               errors = scratch.file("stderr.txt");
    const auto contestant = [&](const std::string& name, const Command& command) {
        return Contestant{name, [=] { return run_process(command, output, errors); }};
    };
    Table table{.header = {"seconds", "distinct", "all"}};
    for (const Entrant& peer : entrants(values, "peer")) table.header.push_back(peer.name);
    const Strings usual{"pentominoes@6x10", "pentominoes@3x4x5", "hexiamonds@6x6", "bedlam@4x4x4"};
    for (const std::string& puzzle : value_or(values, "file", usual)) {
        const std::size_t at = puzzle.find('@');
        if (at == std::string::npos) throw std::runtime_error(puzzle + " is not PIECES@BOARD");
        const auto pack = [&](Strings words) {
            words.insert(words.begin(),
                         {gavotte_program(), "pack", "--board", puzzle.substr(at + 1), "--pieces",
                          puzzle.substr(0, at), "--threads", "1"});
            return Command{words};
        };
        std::vector<Entrant> peers = entrants(values, "peer");
        try {
            run_process(pack({"--distinct", "--emit-dlx"}), problem, errors);
        } catch (const ProcessFailed&) {
            peers.clear();  // the search needs a filter, which a peer cannot apply
        }
        std::vector contestants{contestant("distinct", pack({"--count", "--distinct"})),
                                contestant("all", pack({"--count"}))};
        for (const Entrant& peer : peers)
            contestants.push_back(contestant(peer.name, {.words = peer.words, .input = problem}));

        const std::vector<Cost> costs = race(contestants, positive(values, "rounds", 1));
        Row& row = table.rows.emplace_back(Row{puzzle});
        for (std::size_t i = 0; i < costs.size(); ++i) {
            row.push_back(figure(costs[i].seconds, 3) +
                          (i > 0 ? " (" + speedup(costs[0], costs[i]) + ')' : ""));
        }
        row.resize(table.header.size(), "-");
    }
    std::cout << table;
}

}  // namespace bench
