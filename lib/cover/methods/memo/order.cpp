#include "order.hpp"

#include <cmath>
#include <set>
#include <tuple>

namespace gavotte::detail {
namespace {

using List = std::vector<Index>;

class Graph {
public:
    Graph(const Matrix& matrix, std::span<const Index> options, StopCheck& stop)
        : matrix_(matrix), stop_(stop), neighbours_(matrix.item_count()) {
        std::vector<List> options_of(matrix.item_count());
        for (const Index option : options)
            for (const Matrix::Entry entry : matrix.row(option))
                options_of[entry.item].push_back(option);
        List seen_by(matrix.item_count(), none);
        for (Index item = 0; item < matrix.item_count(); ++item)
            for (const Index option : options_of[item])
                for (const Matrix::Entry entry : matrix.row(option))
                    if (entry.item != item && std::exchange(seen_by[entry.item], item) != item)
                        neighbours_[item].push_back(entry.item);
    }

    std::size_t degree(Index item) const { return neighbours_[item].size(); }

    /// The logarithm of a guess at the number of subproblems, which is exponential in the size of
    /// the front (see order.hpp).
    double cost(const List& order) const {
        std::vector<bool> is_reached(neighbours_.size());
        std::vector<std::size_t> waiting(neighbours_.size());  // for primary neighbours
        for (const Index item : order)
            for (const Index other : neighbours_[item]) ++waiting[other];
        double width = 0, cost = 0;
        for (const Index item : order) {
            stop_.count();
            if (is_reached[item]) --width;
            is_reached[item] = true;
            for (const Index other : neighbours_[item]) {
                if (!is_reached[other]) ++width;
                is_reached[other] = true;
                if (--waiting[other] == 0 && !matrix_.items[other].primary) --width;
            }
            cost =
                std::max(cost, width / 2) + std::log2(1 + std::exp2(-std::abs(cost - width / 2)));
        }
        return cost;
    }

    /// A greedy order from `start`. It takes next the item of the front that adds the fewest new
    /// items to it, but favours those that have waited long. With a large `seniority`, waiting is
    /// all that counts, and this is a breadth-first search.
    List grown(const List& items, Index start, double seniority) const {
        std::vector<std::size_t> unreached(neighbours_.size()), reached_at(neighbours_.size());
        for (Index item = 0; item < neighbours_.size(); ++item) unreached[item] = degree(item);
        std::set<std::tuple<double, std::size_t, Index>> front;
        List order;
        const auto entry = [&](Index item) {
            return std::tuple(static_cast<double>(unreached[item]) +
                                  seniority * static_cast<double>(reached_at[item]),
                              reached_at[item], item);
        };
        const auto reach = [&](Index item) {
            if (reached_at[item] != 0) return;
            stop_.count(degree(item));
            reached_at[item] = order.size() + 1;
            if (matrix_.items[item].primary) front.insert(entry(item));
            for (const Index other : neighbours_[item]) {
                const bool is_waiting = front.erase(entry(other)) > 0;
                --unreached[other];
                if (is_waiting) front.insert(entry(other));
            }
        };
        reach(start);
        for (auto fresh = items.begin(); order.size() < items.size();) {
            while (front.empty()) reach(*fresh++);
            order.push_back(std::get<2>(front.extract(front.begin()).value()));
            for (const Index other : neighbours_[order.back()]) reach(other);
        }
        return order;
    }

    /// Sorts the items by how much nearer they are to one end of the graph than to the other, as
    /// heat would spread between the ends. That gives straight fronts where growing gives ragged
    /// ones.
    List smoothed(List order, int rounds) const {
        std::vector<double> heat(neighbours_.size());
        for (std::size_t place = 0; place < order.size(); ++place)
            heat[order[place]] = static_cast<double>(place) / static_cast<double>(order.size());
        for (int round = 0; round < rounds; ++round) {
            std::vector<double> next = heat;
            for (Index item = 0; item < heat.size(); ++item) {
                for (const Index other : neighbours_[item]) next[item] += heat[other];
                next[item] /= static_cast<double>(degree(item) + 1);
            }
            heat = std::move(next);
            stop_.count(heat.size());
        }
        std::ranges::stable_sort(order, {}, [&](Index item) { return heat[item]; });
        return order;
    }

private:
    const Matrix& matrix_;
    StopCheck& stop_;
    std::vector<List> neighbours_;
};

}  // namespace

std::vector<Index> narrow_order(const Matrix& matrix, std::span<const Index> options,
                                StopCheck& stop) {
    constexpr std::size_t few_items = 16, most_pairs = 30'000'000;
    List given;
    for (Index item = 0; item < matrix.item_count(); ++item)
        if (matrix.items[item].primary) given.push_back(item);
    std::size_t pairs = 0;
    for (const Index option : options)
        pairs += matrix.row(option).size() * matrix.row(option).size();
    if (given.size() <= few_items || pairs > most_pairs) return given;

    const Graph graph(matrix, options, stop);
    List best = given;
    double least = graph.cost(best);
    const auto consider = [&](const List& order) {
        if (const double cost = graph.cost(order); cost < least)
            std::tie(least, best) = std::pair(cost, order);
    };
    Index start = std::ranges::min(given, {}, [&](Index item) { return graph.degree(item); });
    for (int round = 0; round < (pairs < most_pairs / 30 ? 2 : 1); ++round) {
        for (const double seniority : {0.0, 0.1, 1.0, 1000.0}) {
            const List order = graph.grown(given, start, seniority);
            consider(order);
            if (seniority < 1000) continue;
            consider(graph.smoothed(order, 30));
            start = order.back();
        }
    }
    return best;
}

}  // namespace gavotte::detail
