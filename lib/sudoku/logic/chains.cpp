// Two options of an item are *weakly* linked: if one is true, the other is false. If the item has
// no others, they are also *strongly* linked: if one is false, the other is true. A chain takes
// those in turn, and starts and ends with a strong link:
//
//     a is false -> b is true -> c is false -> d is true
//
// So a or d is true, and whatever conflicts with both is false. If a and d conflict with each
// other, the chain is a loop, in which either all the odd options are true or all the even ones.
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

/// The links that a chain may use. Weak links in houses are always allowed.
struct ChainKind {
    bool strong_in_cells, strong_in_houses;
    int loop_rating, open_rating;

    bool weak_in_cells() const { return strong_in_cells && strong_in_houses; }
};

// An open chain on cells alone counts as mixed.
constexpr std::array<ChainKind, 3> chain_kinds{
    {{false, true, 65, 66}, {true, false, 65, 70}, {true, true, 70, 70}}};

/// Options that are false and true in turn.
using Path = std::vector<int>;

/// The strong links of a position, each in both directions, and which can follow which.
class LinkGraph {
public:
    struct Link {
        int from, to;  // options
        int first_next = 0, end_next = 0;
    };

    LinkGraph(const Position& position, const ChainKind& kind) {
        std::array<std::uint16_t, option_count> starts{}, ends{};  // of each option's links
        LiveSlots linked{};
        for (int cell = 0; cell < cell_count; ++cell) {
            for (const int digit : each(position.live(cell))) {
                const int option = option_of(cell, digit);
                starts[option] = links.size();
                add_links(position, kind, option);
                ends[option] = links.size();
                if (starts[option] == ends[option]) continue;
                for (const auto [item, slot] : nodes_of(option)) linked[item] |= slot_set(slot);
            }
        }
        for (Link& link : links) {
            link.first_next = static_cast<int>(next_.size());
            for (const auto [item, slot] : nodes_of(link.to)) {
                if (is_cell(item) && !kind.weak_in_cells()) continue;
                for (const int other : each(linked[item] & ~slot_set(slot))) {
                    const int option = option_at(item, other);
                    if (option == link.from) continue;
                    for (int i = starts[option]; i < ends[option]; ++i) next_.push_back(i);
                }
            }
            link.end_next = static_cast<int>(next_.size());
        }
    }

    std::span<const int> after(const Link& link) const {
        return {next_.begin() + link.first_next, next_.begin() + link.end_next};
    }

    /// In the order of `from`.
    std::vector<Link> links;

private:
    void add_links(const Position& position, const ChainKind& kind, int option) {
        for (const auto [item, slot] : nodes_of(option)) {
            const Slots others = position.live(item) & ~slot_set(slot);
            if (size_of(others) != 1 ||
                !(is_cell(item) ? kind.strong_in_cells : kind.strong_in_houses))
                continue;
            const int other = option_at(item, first_of(others));
            // Two cells may share both a box and a line.
            if (links.empty() || links.back().from != option || links.back().to != other)
                links.push_back({option, other});
        }
    }

    std::vector<int> next_;
};

class ChainSearch {
public:
    explicit ChainSearch(const Position& position) : position_(position) {}

    void try_kind(const ChainKind& kind) {
        if (!beats_best(kind.loop_rating, 4)) return;
        const LinkGraph graph(position_, kind);
        // For each option: the latest start that has made it true, plus one.
        std::array<std::int16_t, option_count> reached_from{};
        for (std::size_t next = 0; next < graph.links.size();) {
            const int start = graph.links[next].from;
            queue_.clear();
            for (; next < graph.links.size() && graph.links[next].from == start; ++next) {
                queue_.push_back({&graph.links[next], -1, 2});
                reached_from[graph.links[next].to] = start + 1;
            }
            reached_from[start] = start + 1;
            // Breadth first, so that each option is reached by a shortest chain.
            for (int i = 0; i < std::ssize(queue_); ++i) {
                const int length = queue_[i].length + 2;
                if (!beats_best(kind.loop_rating, length)) break;
                for (const int index : graph.after(*queue_[i].link)) {
                    const LinkGraph::Link& link = graph.links[index];
                    if (std::exchange(reached_from[link.to], start + 1) == start + 1) continue;
                    queue_.push_back({&link, i, length});
                    try_ends(kind, start, link.to, length);
                }
            }
        }
    }

    Found result() { return std::move(best_); }

private:
    struct Visit {
        const LinkGraph::Link* link;
        int before;  // in the queue
        int length;  // in options
    };

    bool beats_best(int rating, int statements) const {
        return !best_ || std::pair(rating + length_rating(statements), statements) <
                             std::pair(best_->rating, best_statements_);
    }

    void try_ends(const ChainKind& kind, int a, int b, int length) {
        const int cell_a = cell_of(a), cell_b = cell_of(b), digit_a = digit_of(a),
                  digit_b = digit_of(b);
        const bool are_peers = has(peers_of(cell_a), cell_b);
        const bool is_loop =
            digit_a == digit_b ? are_peers : cell_a == cell_b && kind.weak_in_cells();
        if (is_loop && beats_best(kind.loop_rating, length)) try_loop(kind, length);

        if (digit_a != digit_b && cell_a != cell_b && !are_peers) return;
        // Explainer counts a removed option as two more statements: that it is true, and false.
        if (!beats_best(kind.open_rating, length + 2)) return;
        std::vector<int> removed;
        if (digit_a == digit_b) {
            for (const int cell :
                 each(position_.places(digit_a) & peers_of(cell_a) & peers_of(cell_b)))
                removed.push_back(option_of(cell, digit_a));
        } else if (cell_a == cell_b) {
            for (const int digit :
                 each(position_.live(cell_a) & ~slot_set(digit_a) & ~slot_set(digit_b)))
                removed.push_back(option_of(cell_a, digit));
        } else {
            if (has(position_.live(cell_a), digit_b)) removed.push_back(option_of(cell_a, digit_b));
            if (has(position_.live(cell_b), digit_a)) removed.push_back(option_of(cell_b, digit_a));
        }
        if (!removed.empty())
            keep(latest_path(), false, kind.open_rating, length + 2, std::move(removed));
    }

    // A cell loses a digit if it sees that digit among both the odd options and the even ones.
    void try_loop(const ChainKind& kind, int length) {
        const Path path = latest_path();
        std::array<std::array<Cells, 9>, 2> seen{};
        Cells cells = 0;
        for (int i = 0; i < length; ++i) {
            seen[i % 2][digit_of(path[i])] |= peers_of(cell_of(path[i]));
            cells |= cell_set(cell_of(path[i]));
        }
        std::vector<int> removed;
        for (int digit = 0; digit < 9; ++digit)
            for (const int cell :
                 each(position_.places(digit) & seen[0][digit] & seen[1][digit] & ~cells))
                removed.push_back(option_of(cell, digit));
        if (!removed.empty()) keep(path, true, kind.loop_rating, length, std::move(removed));
    }

    Path latest_path() const {
        Path path(queue_.back().length);
        for (int i = static_cast<int>(queue_.size()) - 1; i >= 0; i = queue_[i].before) {
            path[queue_[i].length - 2] = queue_[i].link->from;
            path[queue_[i].length - 1] = queue_[i].link->to;
        }
        return path;
    }

    void keep(const Path& path, bool is_loop, int rating, int statements,
              std::vector<int> removed) {
        Cells cells = 0;
        bool has_one_digit = true, is_on_cells = true;
        for (std::size_t i = 0; i < path.size(); ++i) {
            cells |= cell_set(cell_of(path[i]));
            has_one_digit &= digit_of(path[i]) == digit_of(path[0]);
            is_on_cells &= cell_of(path[i]) == cell_of(path[i ^ 1]);
        }
        constexpr std::array chains{"X-chain", "XY-chain", "alternating chain"};
        constexpr std::array loops{"X-loop", "XY-loop", "alternating loop"};
        const auto reason = [=] {
            std::string text = statement_text(path[0], false);
            for (std::size_t i = 1; i < path.size() + (is_loop ? 1 : 0); ++i)
                text += " -> " + statement_text(path[i % path.size()], i % 2 == 1);
            return text;
        };
        const int name = has_one_digit ? 0 : is_on_cells ? 1 : 2;
        best_ = {(is_loop ? loops : chains)[name], rating + length_rating(statements), cells,
                 reason, std::move(removed)};
        best_statements_ = statements;
    }

    const Position& position_;
    std::vector<Visit> queue_;
    Found best_;
    int best_statements_ = 0;
};

}  // namespace

Found chain(const Position& position) {
    ChainSearch search(position);
    for (const ChainKind& kind : chain_kinds) search.try_kind(kind);
    return search.result();
}

}  // namespace gavotte::sudoku::logic
