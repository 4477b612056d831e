#include <algorithm>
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

Counts the solutions of each DLX file, or finds any one or the cheapest, on one thread. The result is
a Markdown table of seconds, and of speed against the best peer, or else against the first column.

)";

constexpr auto examples = R"(
examples:
  gavotte-bench cover *.dlx --counts counts.tsv --peer DLX2=dlx2 --peer SSXCC=ssxcc
  gavotte-bench cover *.dlx --ours 'one=--threads 1' --ours 'two=--threads 2'
  gavotte-bench cover *.dlx --any --peer 'other=solver --seed {seed}'
)";

po::options_description visible_options() {
    po::options_description options("options", 100);
    auto add = options.add_options();
    add("peer", po::value<Strings>()->value_name("NAME=COMMAND"),
        "also time this solver, with the problem on standard input and no shell; one that refuses "
        "a problem is left out there; may be repeated");
    add("ours", po::value<Strings>()->value_name("NAME=WORDS"),
        "time `gavotte solve` with these options; may be repeated");
    add("any",
        "find any solution, and take the median of the seeds 1 to 5; for a peer, that is {seed}");
    add("cheapest", "find the cheapest solution, or show that there is none");
    add("simd", po::value<std::string>()->value_name("A,B"), "time each of these instruction sets");
    add("counts", po::value<Strings>()->value_name("TSV"),
        "check our counts, or least costs, against these lines of FILE and NUMBER; may be "
        "repeated");
    add("seconds", po::value<long>()->value_name("N"), "stop a run after this long (default: 60)");
    add("rounds", po::value<long>()->value_name("N"), "take the best of N rounds (default: 1)");
    add("help,h", "print this help");
    return options;
}

class CoverBenchmark {
public:
    explicit CoverBenchmark(const po::variables_map& values)
        : peers_(entrants(values, "peer")),
          rounds_(positive(values, "rounds", 1)),
          seconds_(positive(values, "seconds", 60)),
          any_(values.contains("any")),
          cheapest_(values.contains("cheapest")) {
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
        for (const Entrant& our : ours_) table.header.push_back(our.name);
        for (const Entrant& peer : peers_) table.header.push_back(peer.name);
        for (const Entrant& our : ours_) table.header.push_back(our.name + ", speed");

        std::vector<double> logarithms(ours_.size());
        for (const fs::path file : files) {
            const std::vector<Cost> costs = race(contestants(file), rounds_);
            Row& row = table.rows.emplace_back(Row{file.stem()});
            for (const Cost& cost : costs) row.push_back(seconds_text(cost));
            const auto peers = std::span(costs).last(peers_.size());
            const Cost base =
                peers.empty() ? costs[0] : std::ranges::min(peers, {}, &Cost::seconds);
            for (std::size_t i = 0; i < ours_.size(); ++i) {
                row.push_back((was_cut(costs[i]) ? "<"
                               : was_cut(base)   ? ">"
                                                 : "") +
                              speedup(costs[i], base));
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
        Entrant& our = ours_.emplace_back(entrant);
        Strings words = any_ ? Strings{"--any", "--seed", "{seed}"}
                             : Strings{cheapest_ ? "--cheapest" : "--count"};
        words.insert(words.begin(), {gavotte_program(), "solve"});
        if (!simd.empty()) words.insert(words.begin(), {"env", "GAVOTTE_SIMD=" + simd});
        our.words.insert(our.words.begin(), words.begin(), words.end());
        if (!simd.empty()) our.name += ' ' + simd;
    }

    std::vector<Contestant> contestants(const fs::path& file) const {
        std::vector<Contestant> all;
        for (const Entrant& our : ours_)
            all.push_back({our.name, [=, this] { return median_run(our, file, true); }});
        for (const Entrant& peer : peers_)
            all.push_back({peer.name, [=, this] { return median_run(peer, file, false); }});
        return all;
    }

    Cost median_run(const Entrant& entrant, const fs::path& file, bool is_ours) const {
        std::vector<Cost> costs;
        for (int seed = 1; seed <= (any_ ? 5 : 1); ++seed)
            costs.push_back(run_once(entrant.with("{seed}", std::to_string(seed)), file, is_ours));
        std::ranges::sort(costs, {}, &Cost::seconds);
        return costs[costs.size() / 2];
    }

    Cost run_once(const Entrant& entrant, const fs::path& file, bool is_ours) const {
        constexpr int no_solution = 1;
        constexpr int cannot_run = 125;  // from here on, the statuses are those of `timeout`
        try {
            const std::optional<Cost> cost =
                run_within(seconds_, {.words = entrant.words, .input = file},
                           is_ours ? output_ : "/dev/null", errors_);
            if (cost && is_ours && !any_) check_number(file);
            return cost.value_or(Cost{static_cast<double>(seconds_)});
        } catch (const ProcessFailed& failure) {
            if (is_ours && cheapest_ && failure.status == no_solution) {
                check_number(file);
                return failure.cost;
            }
            if (failure.status >= cannot_run || is_ours) throw;
            return {INFINITY};
        }
    }

    /// The count or the cost is the output's last word.
    void check_number(const fs::path& file) const {
        std::string number = "none";
        std::ifstream output(output_);
        for (std::string word; output >> word;) number = word;
        if (const auto known = counts_.find(file.filename());
            known != counts_.end() && known->second != number)
            throw std::runtime_error(file.string() + " should give " + known->second + ", not " +
                                     number);
    }

    bool was_cut(const Cost& cost) const { return cost.seconds == static_cast<double>(seconds_); }

    std::string seconds_text(const Cost& cost) const {
        if (std::isinf(cost.seconds)) return "-";
        return was_cut(cost) ? '>' + figure(cost.seconds) : figure(cost.seconds, 3);
    }

    std::vector<Entrant> ours_, peers_;
    std::size_t rounds_, seconds_;
    bool any_, cheapest_;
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
