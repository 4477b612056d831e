#include "brancher.hpp"

#include <utility>

namespace gavotte::detail {
namespace {

double P(const char* n, double d) { const char* v = getenv(n); return v ? atof(v) : d; }

bool is_fraction(double value) {
    return value > Simplex::tolerance && value < 1 - Simplex::tolerance;
}

}  // namespace

// ---- Choosing

std::optional<Split> Brancher::split_for_proof(Fractions values, double enough) {
    static const int most_trials = P("MT", 8), enough_trials = P("ET", 2), patience = P("PA", 4);
    static const double share = P("SH", 0.6);
    constexpr Effort longest = 100'000;
    std::vector<Candidate> all = candidates(values);
    if (all.empty()) return std::nullopt;
    const auto score_of = [](Gains gains) { return (gains.yes + 1e-3) * (gains.no + 1e-3); };
    for (Candidate& candidate : all) candidate.score = score_of(expected_gains(candidate));
    std::ranges::stable_sort(all, std::greater(), &Candidate::score);

    const Effort start = node_.effort();
    const double bound = node_.simplex.bound();
    const bool can_afford = trials_effort_ <= share * start && all.size() > 1;
    std::optional<Simplex::Basis> basis;
    const Candidate* best = nullptr;
    Gains best_gains{};
    int trials = 0, last_gain = 0;
    for (const Candidate& candidate : all) {
        const auto record = records_.find(candidate.key());
        const bool is_known = record != records_.end() && record->second.trials >= enough_trials;
        Gains gains = expected_gains(candidate);
        if (can_afford && !is_known) {
            if (trials == most_trials || trials - last_gain == patience || node_.effort() - start > longest) break;
            if (!basis) basis = node_.simplex.basis();
            gains = try_out(candidate, *basis, bound, enough);
            ++trials;
        }
        if (best == nullptr || score_of(gains) > score_of(best_gains)) {
            best = &candidate;
            best_gains = gains;
            last_gain = trials;
        }
        if (!can_afford || is_known) break;
        if (bound + std::max(gains.yes, gains.no) >= enough) { best = &candidate; best_gains = gains; break; }
    }
    if (basis) node_.simplex.load(*basis);
    trials_effort_ += node_.effort() - start;

    Split split = split_for(*best);
    if (best_gains.no < best_gains.yes - 0.1) std::swap(split.first, split.second);
    return split;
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
    static const bool rf = P("RF", 1);
    return pairs.empty() || !rf ? options : pairs;
}

void Brancher::add_pairs(Index item, Fractions holders, std::vector<Candidate>& candidates) {
    for (const auto [option, value] : holders) {
        for (const Matrix::Entry entry : matrix_.row(option)) shared_[entry.item] += value;
        node_.trail.charge(8 * matrix_.row(option).size());
    }
    const double whole = shared_[item];
    Candidate best{item, none, 0};
    static const double mn = P("MN", 0);
    for (const auto [option, value] : holders) {
        for (const auto [partner, colour] : matrix_.row(option)) {
            const double yes = std::exchange(shared_[partner], 0);
            if (!is_fraction(yes / whole) || matrix_.items[partner].coloured) continue;
            if (mn > 0) { if (std::min(yes,1-yes) > mn && (partner > item || !matrix_.items[partner].ordinary())) candidates.push_back({item, partner, yes}); continue; }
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
    const auto found = records_.find(candidate.key());
    const Record& record = found != records_.end() ? found->second : all_;
    if (record.trials == 0) return {1 - candidate.yes, candidate.yes};
    return {record.yes / record.trials * (1 - candidate.yes),
            record.no / record.trials * candidate.yes};
}

Brancher::Gains Brancher::try_out(const Candidate& candidate, const Simplex::Basis& basis,
                                  double bound, double enough) {
    const Split split = split_for(candidate);
    const Gains gains{std::max(bound_of(split.first, basis, enough) - bound, 0.0),
                      std::max(bound_of(split.second, basis, enough) - bound, 0.0)};
    for (Record* const record : {&records_[candidate.key()], &all_}) {
        record->yes += gains.yes / (1 - candidate.yes);
        record->no += gains.no / candidate.yes;
        ++record->trials;
    }
    return gains;
}

double Brancher::bound_of(const Subproblem& branch, const Simplex::Basis& basis, double enough) {
    static const int pivots = P("PV", 25);
    Trail& trail = node_.trail;
    const std::size_t moves = trail.moves(), taken = trail.taken().size();
    double bound = enough;
    if (trail.narrow_to(branch) && !trail.propagate().dead_end()) {
        const auto spent = static_cast<double>(matrix_.cost_of(trail.taken().subspan(taken)));
        node_.simplex.load(basis);
        if (node_.simplex.try_pivots(pivots, enough - spent) != Simplex::State::infeasible)
            bound = std::min(spent + node_.simplex.bound(), enough);
    }
    trail.undo_from(moves);
    return bound;
}

}  // namespace gavotte::detail
