// A simulation of many workers, from the measured sizes of a real tree's subtrees.
#include <gavotte/dlx.hpp>

#include <fstream>
#include <iostream>
#include <numeric>
#include <queue>

#include "commands.hpp"
#include "table.hpp"
#include "tree/cursor.hpp"
#include "tree/work_sharing.hpp"

namespace bench {
namespace {

using namespace gavotte::detail;

/// Cuts a tree as the scheduler does, by splitting each subtree that runs long.
class CutTree {
public:
    CutTree(const gavotte::Problem& problem, std::size_t workers)
        : cursor_(Matrix::of(problem), settings_),
          walk_(Matrix::of(problem), settings_, Goal::count),
          sharing_(walk_, settings_),
          longest_(measure() / static_cast<double>(workers) / 20) {
        cut();
    }

    std::vector<double> sizes;  // in nodes, in the tree's order

private:
    double measure() {
        sharing_.start_on(cursor_.node(), none);
        while (walk_.run() != Walk::Halt::end) continue;
        return static_cast<double>(walk_.take_progress().nodes);
    }

    void cut() {
        const std::vector<Index> branches = cursor_.branches();
        if (const double size = measure(); size <= longest_ || branches.empty())
            return sizes.push_back(size);
        for (std::size_t i = 0; i < branches.size(); ++i) {
            cursor_.descend(branches, i);
            cut();
            cursor_.ascend();
        }
    }

    gavotte::Settings settings_;
    Cursor cursor_;
    Walk walk_;
    WorkSharing sharing_;
    double longest_;
};

/// The share of the workers' time that goes to searching, if that is `seconds` each.
double efficiency(const std::vector<double>& sizes, std::size_t workers, double seconds) {
    constexpr double leader_seconds = 0.0002, round_trip = 0.001;
    const double per_node =
        seconds * static_cast<double>(workers) / std::reduce(sizes.begin(), sizes.end());
    std::priority_queue<double, std::vector<double>, std::greater<>> idle_at(
        std::greater<>{}, std::vector<double>(workers));
    double leader_free = 0, end = 0;
    for (const double size : sizes) {
        leader_free = std::max(leader_free, idle_at.top()) + leader_seconds;
        const double done = leader_free + round_trip + size * per_node;
        idle_at.pop();
        idle_at.push(done);
        end = std::max(end, done);
    }
    return seconds / end;
}

}  // namespace

void spread_benchmark(const Strings& arguments) {
    po::options_description options("options", 100);
    options.add_options()("workers", po::value<long>()->value_name("N"), "default: 1000")(
        "help,h", "print this help");
    const po::variables_map values = parse(options, arguments);
    if (values.contains("help") || !values.contains("file")) {
        std::cout << "usage: gavotte-bench spread FILE... [OPTION...]\n\n"
                     "Simulates the efficiency of many workers on the tree of each DLX file.\n\n"
                  << options;
        return;
    }
    const std::size_t workers = positive(values, "workers", 1000);
    Table table{.header = {"simulated efficiency", "subtrees", "a minute's job", "an hour's job"}};
    for (const std::filesystem::path file : values["file"].as<Strings>()) {
        std::ifstream text(file);
        const gavotte::Problem problem = gavotte::read_dlx(text);
        const std::vector<double> sizes = CutTree(problem, workers).sizes;
        table.rows.push_back({file.stem(), figure(static_cast<double>(sizes.size())),
                              figure(100 * efficiency(sizes, workers, 60)) + '%',
                              figure(100 * efficiency(sizes, workers, 3600)) + '%'});
    }
    std::cout << table;
}

}  // namespace bench
