#include <cmath>
#include <fstream>
#include <iostream>
#include <map>
#include <span>

#include "commands.hpp"
#include "race.hpp"
#include "scratch_directory.hpp"
#include "table.hpp"

namespace bench {
namespace {

namespace fs = std::filesystem;

constexpr auto introduction = R"(usage: gavotte-bench cover FILE... [OPTION...]

Counts the solutions of each DLX file, on one thread. The result is a Markdown table of seconds,
and of speed against the best peer, or else against the first column.

)";

constexpr auto examples = R"(
examples:
  gavotte-bench cover *.dlx --counts counts.tsv --peer DLX2=dlx2 --peer SSXCC=ssxcc
  gavotte-bench cover *.dlx --ours 'one=--threads 1' --ours 'two=--threads 2'
)";

po::options_description visible_options() {
    po::options_description options("options", 100);
    auto add = options.add_options();
    add("peer", po::value<Strings>()->value_name("NAME=COMMAND"),
        "also time this solver, with the problem on standard input and no shell; one that refuses "
        "a problem is left out there; may be repeated");
    add("ours", po::value<Strings>()->value_name("NAME=WORDS"),
        "time `gavotte solve --count` with these options; may be repeated");
    add("simd", po::value<std::string>()->value_name("A,B"), "time each of these instruction sets");
    add("counts", po::value<Strings>()->value_name("TSV"),
        "check our counts against these lines of FILE and COUNT; may be repeated");
    add("seconds", po::value<long>()->value_name("N"), "stop a peer after this long (default: 60)");
    add("rounds", po::value<long>()->value_name("N"), "take the best of N rounds (default: 1)");
    add("help,h", "print this help");
    return options;
}

class CoverBenchmark {
public:
    explicit CoverBenchmark(const po::variables_map& values)
        : peers_(entrants(values, "peer")),
          rounds_(positive(values, "rounds", 1)),
          seconds_(positive(values, "seconds", 60)) {
        std::vector<Entrant> ours = entrants(values, "ours");
        if (ours.empty()) ours.push_back({"gavotte", {"--threads", "1"}});
        for (const Entrant& entrant : ours)
            for (const std::string& simd : instruction_sets(values)) enter(entrant, simd);
        for (const std::string& path : value_or(values, "counts", Strings{})) {
            std::ifstream table(path);
            if (!table) throw std::runtime_error("cannot read " + path);
            for (std::string file, count; table >> file >> count;) counts_[file] = count;
        }
    }

    Table run(const Strings& files) const {
        Table table{.header = {"seconds"}};
        for (const auto& [name, command] : ours_) table.header.push_back(name);
        for (const Entrant& peer : peers_) table.header.push_back(peer.name);
        for (const auto& [name, command] : ours_) table.header.push_back(name + ", speed");

        std::vector<double> logarithms(ours_.size());
        for (const fs::path file : files) {
            const std::vector<Cost> costs = race(contestants(file), rounds_);
            Row& row = table.rows.emplace_back(Row{file.stem()});
            for (const Cost& cost : costs) row.push_back(seconds_text(cost));
            const auto peers = std::span(costs).last(peers_.size());
            const Cost base =
                peers.empty() ? costs[0] : std::ranges::min(peers, {}, &Cost::seconds);
            for (std::size_t i = 0; i < ours_.size(); ++i) {
                row.push_back((was_cut(base) ? ">" : "") + speedup(costs[i], base));
                logarithms[i] += std::log(base.seconds / costs[i].seconds);
            }
        }
        Row& mean = table.rows.emplace_back(table.header.size() - ours_.size());
        mean[0] = "geometric mean";
        for (const double sum : logarithms)
            mean.push_back(figure(std::exp(sum / static_cast<double>(files.size())), 2) + 'x');
        return table;
    }

private:
    void enter(const Entrant& entrant, const std::string& simd) {
        Command command{{gavotte_program(), "solve", "--count"}, {"GAVOTTE_SIMD=" + simd}};
        command.words.insert(command.words.end(), entrant.words.begin(), entrant.words.end());
        if (simd.empty()) command.environment.clear();
        ours_.emplace_back(simd.empty() ? entrant.name : entrant.name + ' ' + simd, command);
    }

    std::vector<Contestant> contestants(const fs::path& file) const {
        std::vector<Contestant> all;
        for (const auto& our : ours_)
            all.push_back({our.first, [=, this] { return run_and_check(our.second, file); }});
        for (const Entrant& peer : peers_)
            all.push_back({peer.name, [=, this] { return run_peer(peer, file); }});
        return all;
    }

    Cost run_and_check(Command command, const fs::path& file) const {
        command.input = file;
        const Cost cost = run_process(command, output_, errors_);
        std::string count;
        std::ifstream(output_) >> count;
        if (const auto known = counts_.find(file.filename());
            known != counts_.end() && known->second != count)
            throw std::runtime_error(file.string() + " has " + known->second + " solutions, not " +
                                     count);
        return cost;
    }

    Cost run_peer(const Entrant& peer, const fs::path& file) const {
        constexpr int timed_out = 124;  // from here on, the statuses are those of `timeout`
        Command command{.words = {"timeout", std::to_string(seconds_)}, .input = file};
        command.words.insert(command.words.end(), peer.words.begin(), peer.words.end());
        try {
            return run_process(command, "/dev/null", errors_);
        } catch (const ProcessFailed& failure) {
            if (failure.status > timed_out) throw;
            return {failure.status == timed_out ? static_cast<double>(seconds_) : INFINITY};
        }
    }

    bool was_cut(const Cost& cost) const { return cost.seconds == static_cast<double>(seconds_); }

    std::string seconds_text(const Cost& cost) const {
        if (std::isinf(cost.seconds)) return "-";
        return was_cut(cost) ? '>' + figure(cost.seconds) : figure(cost.seconds, 3);
    }

    std::vector<std::pair<std::string, Command>> ours_;
    std::vector<Entrant> peers_;
    std::size_t rounds_, seconds_;
    std::map<std::string, std::string> counts_;
    ScratchDirectory scratch_;
    fs::path output_ = scratch_.file("stdout.txt"), errors_ = scratch_.file("stderr.txt");
};

}  // namespace

void cover_benchmark(const Strings& arguments) {
    const po::variables_map values = parse(visible_options(), arguments);
    if (values.contains("help")) {
        std::cout << introduction << visible_options() << examples;
        return;
    }
    if (!values.contains("file")) throw std::runtime_error("name a DLX file; see --help");
    std::cout << CoverBenchmark(values).run(values["file"].as<Strings>());
}

}  // namespace bench
