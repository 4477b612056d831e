#include "brancher.hpp"

#include <utility>

namespace gavotte::detail {
namespace {

// Trials may use this share of a search's effort.
constexpr double trials_share = 0.6;
// A trial is cut short after these pivots. A candidate with this many trials is not tried again.
constexpr int pivots_in_a_trial = 25, enough_trials = 2;
// At one node, trials end after so many, after so many with no better split, or at this effort.
constexpr int most_trials = 8, most_vain_trials = 4;
constexpr Effort most_trials_effort = 100'000;

bool is_fraction(double value) {
    return value > Simplex::tolerance && value < 1 - Simplex::tolerance;
}

}  // namespace

// ---- Choosing

std::optional<Split> Brancher::split_for_proof(Fractions values, double enough) {
    std::vector<Candidate> all = candidates(values);
    if (all.empty()) return std::nullopt;
    for (Candidate& candidate : all) candidate.gains = expected_gains(candidate);
    std::ranges::stable_sort(all, std::greater(), &Candidate::score);

    const Effort start = node_.effort();
    const bool can_afford =
        static_cast<double>(trials_effort_) <= trials_share * static_cast<double>(start);
    const Candidate best = can_afford && all.size() > 1 ? best_on_trial(all, enough) : all.front();
    trials_effort_ += node_.effort() - start;

    Split split = split_for(best);
    if (best.gains.no < best.gains.yes - 0.1) std::swap(split.first, split.second);
    return split;
}

// The candidates come with the most promising first.
Brancher::Candidate Brancher::best_on_trial(std::span<const Candidate> candidates, double enough) {
    const Effort deadline = node_.effort() + most_trials_effort;
    const double bound = node_.simplex.bound();
    std::optional<Simplex::Basis> basis;
    std::optional<Candidate> best;
    int trials = 0, vain_trials = 0;
    for (Candidate candidate : candidates) {
        const auto history = histories_.find(candidate.key());
        if (history != histories_.end() && history->second.trials >= enough_trials) {
            if (!best || candidate.score() > best->score()) best = candidate;
            break;
        }
        if (!basis) basis = node_.simplex.basis();
        candidate.gains = try_out(candidate, *basis, bound, enough);
        const bool ends_a_branch =
            bound + std::max(candidate.gains.yes, candidate.gains.no) >= enough;
        const bool is_best = ends_a_branch || !best || candidate.score() > best->score();
        if (is_best) best = candidate;
        vain_trials = is_best ? 0 : vain_trials + 1;
        if (ends_a_branch || ++trials == most_trials || vain_trials == most_vain_trials ||
            node_.effort() > deadline)
            break;
    }
    if (basis) node_.simplex.load(*basis);
    return *best;
}

// Some noise keeps one dive from repeating the last.
std::optional<Split> Brancher::split_for_dive(Fractions values) {
    std::optional<Split> split;
    double highest = 0;
    for (const auto [option, value] : values) {
        const double score = value * static_cast<double>(400 + random_.below(100));
        if (!is_fraction(value) || score <= highest) continue;
        highest = score;
        split = Split::take_or_ban({option});
    }
    return split;
}

Split Brancher::split_on_item(Index item, Fractions values) const {
    for (const auto [option, value] : values)
        if (node_.relaxation.is_live(option) && matrix_.holds(option, item))
            return Split::take_or_ban({option});
    const auto reduced_cost = [&](Cells::Slot slot) {
        return std::pair(node_.check.reduced_cost(slot.option), slot.option);
    };
    Split split = Split::take_or_ban(
        {std::ranges::min(node_.relaxation.slots_of(item), {}, reduced_cost).option});
    if (node_.trail.need(item) <= 0) std::swap(split.first, split.second);
    return split;
}

// ---- The candidates

std::vector<Brancher::Candidate> Brancher::candidates(Fractions values) {
    holders_.resize(matrix_.item_count());
    shared_.resize(matrix_.item_count());
    const Needs& needs = node_.trail.cells().needs();
    std::vector<Candidate> options, pairs;
    std::vector<Index> items;
    for (const auto [option, value] : values) {
        if (!is_fraction(value) || !node_.relaxation.is_live(option)) continue;
        options.push_back({option, none, value});
        for (const auto [item, colour] : matrix_.row(option)) {
            if (needs[item] != 1 || needs.room(item) != 1) continue;
            if (holders_[item].empty()) items.push_back(item);
            holders_[item].push_back({option, value});
        }
    }
    for (const Index item : items) {
        add_pairs(item, holders_[item], pairs);
        holders_[item].clear();
    }
    node_.trail.charge(100 * (options.size() + 3 * pairs.size()));
    return pairs.empty() ? options : pairs;
}

void Brancher::add_pairs(Index item, Fractions holders, std::vector<Candidate>& candidates) {
    for (const auto [option, value] : holders) {
        for (const Matrix::Entry entry : matrix_.row(option)) shared_[entry.item] += value;
        node_.trail.charge(8 * matrix_.row(option).size());
    }
    const double whole = shared_[item];
    Candidate best{item, none, 0};
    for (const auto [option, value] : holders) {
        for (const auto [partner, colour] : matrix_.row(option)) {
            const double yes = std::exchange(shared_[partner], 0);
            if (!is_fraction(yes / whole) || matrix_.items[partner].coloured) continue;
            if (std::abs(yes - 0.5) < std::abs(best.yes - 0.5)) best = {item, partner, yes};
        }
    }
    if (best.partner != none) candidates.push_back(best);
}

Split Brancher::split_for(const Candidate& candidate) const {
    const Index item = candidate.subject, partner = candidate.partner;
    if (partner == none) return Split::take_or_ban({candidate.subject});
    Split split;
    for (const auto [number, option] : node_.relaxation.slots_of(item))
        (matrix_.holds(option, partner) ? split.second : split.first).banned.push_back({option});
    if (node_.trail.cells().needs().room(partner) == 1)
        for (const auto [number, option] : node_.relaxation.slots_of(partner))
            if (!matrix_.holds(option, item)) split.first.banned.push_back({option});
    return split;
}

// ---- What they gain

Brancher::Gains Brancher::expected_gains(const Candidate& candidate) const {
    const auto found = histories_.find(candidate.key());
    const History& history = found != histories_.end() ? found->second : all_;
    if (history.trials == 0) return {1 - candidate.yes, candidate.yes};
    return {history.yes / history.trials * (1 - candidate.yes),
            history.no / history.trials * candidate.yes};
}

Brancher::Gains Brancher::try_out(const Candidate& candidate, const Simplex::Basis& basis,
                                  double bound, double enough) {
    const Split split = split_for(candidate);
    const Gains gains{std::max(bound_of(split.first, basis, enough) - bound, 0.0),
                      std::max(bound_of(split.second, basis, enough) - bound, 0.0)};
    for (History* const history : {&histories_[candidate.key()], &all_}) {
        history->yes += gains.yes / (1 - candidate.yes);
        history->no += gains.no / candidate.yes;
        ++history->trials;
    }
    return gains;
}

double Brancher::bound_of(const Subproblem& branch, const Simplex::Basis& basis, double enough) {
    Trail& trail = node_.trail;
    const std::size_t moves = trail.moves(), taken = trail.taken().size();
    double bound = enough;
    if (trail.narrow_to(branch) && !trail.propagate().dead_end()) {
        const auto spent = static_cast<double>(matrix_.cost_of(trail.taken().subspan(taken)));
        node_.simplex.load(basis);
        if (node_.simplex.try_pivots(pivots_in_a_trial, enough - spent) !=
            Simplex::State::infeasible)
            bound = std::min(spent + node_.simplex.bound(), enough);
    }
    trail.undo_from(moves);
    return bound;
}

}  // namespace gavotte::detail
