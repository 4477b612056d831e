// A reason starts as every assumption and item. Runs of them are left out, ever shorter, for as
// long as the rest has no solution.
//
// Leaving something out can make that far harder to show. So each question has only so much effort,
// and those that need more are put off until the easy ones have made the reason small. They run on
// one thread, so the reason is the same on every run.
//
// Where counting shows that there is no solution, the linear relaxation answers most of the
// questions about items, and far sooner than a search would.
#include <gavotte/solver.hpp>

#include <bit>
#include <numeric>
#include <set>

#include "methods/arguer.hpp"
#include "model/extractor.hpp"
#include "reused_search.hpp"

namespace gavotte {

using namespace detail;

namespace {

using List = std::vector<Index>;

/// The items, or the taken or banned options, that are in the reason so far.
struct Suspects {
    List kept;
    std::set<Index> needed{};  // without any one of these, there is a solution

    bool is_minimal() const { return needed.size() == kept.size(); }
};

template <class Numbered>
std::vector<Numbered> numbered_as(const List& numbers) {
    std::vector<Numbered> all;
    for (const Index number : numbers) all.push_back({number});
    return all;
}

class ReasonFinder {
public:
    ReasonFinder(const Problem& problem, const Settings& settings, const Stopper& stopper)
        : matrix_(Matrix::of(problem)),
          stopper_(stopper),
          whole_(problem, {.engine = settings.engine,
                           .any = true,
                           .method = settings.method,
                           .memory_mib = settings.memory_mib}),
          extractor_(matrix_),
          items_{List(matrix_.item_count())},
          taken_{Assumed::as_set(matrix_, settings.assumptions.taken)},
          banned_{Assumed::as_set(matrix_, settings.assumptions.banned)} {
        std::iota(items_.kept.begin(), items_.kept.end(), 0);
    }

    Diagnosis find() {
        for (most_effort_ = 2000; !is_minimal() && !stopper_.requested(); most_effort_ *= 4) {
            shrink(taken_);
            shrink(banned_);
            argue();
            shrink(items_);
        }
        argue();
        // That one item is left with no option, or that taken options clash, needs no argument.
        if (argument_ && argument_->demand <= 1) argument_.reset();
        return {{},
                Reason{numbered_as<Item>(items_.kept), assumptions(), argument_},
                is_minimal(),
                nodes_};
    }

private:
    bool is_minimal() const {
        return items_.is_minimal() && taken_.is_minimal() && banned_.is_minimal();
    }

    Subproblem assumptions() const {
        return {numbered_as<Option>(taken_.kept), numbered_as<Option>(banned_.kept)};
    }

    void shrink(Suspects& suspects) {
        for (std::size_t run = std::bit_floor(suspects.kept.size()); run > 0; run /= 2)
            for (std::size_t first = 0; first < suspects.kept.size() && !stopper_.requested();)
                if (!can_spare(suspects, first, run)) first += run;
    }

    /// If so, it leaves them out.
    bool can_spare(Suspects& suspects, std::size_t first, std::size_t run) {
        List& kept = suspects.kept;
        const auto begin = kept.begin() + static_cast<std::ptrdiff_t>(first);
        const List spared(begin,
                          begin + static_cast<std::ptrdiff_t>(std::min(run, kept.size() - first)));
        if (std::ranges::any_of(spared, [&](Index one) { return suspects.needed.contains(one); }))
            return false;
        const auto place = kept.erase(begin, begin + std::ssize(spared));
        const Total total = seek_solution();
        const Outcome outcome = total.outcome;
        nodes_ += total.nodes;
        if (outcome == Outcome::exhausted) {
            argument_.reset();
            return true;
        }
        if (outcome == Outcome::limit_reached && spared.size() == 1)
            suspects.needed.insert(spared[0]);
        kept.insert(place, spared.begin(), spared.end());
        return false;
    }

    Total seek_solution() {
        if (items_.kept.size() == matrix_.item_count())
            return whole_.answer({assumptions(), 1, false, stopper_, most_effort_}).total;
        if (!can_take_all()) return {0, true, Outcome::exhausted, 0};
        return search_afresh(kept_part(), whole_.settings(), {{}, 1, false, stopper_, most_effort_})
            .total;
    }

    /// Looks for an argument by counting, and leaves out the items that one can do without.
    void argue() {
        using enum Arguer::Verdict;
        constexpr int most_turns = 100;
        if (argument_ || !may_argue_ || !can_take_all() || stopper_.requested()) return;
        const List items = items_.kept;
        const auto count = static_cast<Index>(items.size());
        const Effort budget = std::min<Effort>(most_effort_, 100'000);
        Arguer arguer(kept_part(), count);
        Arguer::Verdict verdict = unknown;
        for (int turn = 0; turn < most_turns && verdict == unknown && !stopper_.requested(); ++turn)
            verdict = arguer.judge(budget);
        // Fractions that cover these items would cover fewer too.
        may_argue_ = verdict == argued || verdict == unknown;
        if (verdict != argued) return;

        for (Index place = 0; place < count && !stopper_.requested(); ++place)
            if (arguer.keeps(place) && !items_.needed.contains(items[place]) &&
                arguer.judge_without(place, 10 * budget) == has_solution)
                items_.needed.insert(items[place]);
        items_.kept.clear();
        for (Index place = 0; place < count; ++place)
            if (arguer.keeps(place)) items_.kept.push_back(items[place]);
        argument_ = arguer.argument();
        for (auto* const terms : {&argument_->needed, &argument_->scarce})
            for (WeightedItem& term : *terms) term.item = {items[term.item.index]};
    }

    Problem kept_part() { return extractor_.extract(items_.kept, useful_options(), taken_.kept); }

    bool can_take_all() const {
        return std::ranges::all_of(taken_.kept, [&](Index option) { return is_allowed(option); });
    }

    bool is_allowed(Index option) const {
        return matrix_.has_primary_item(option) &&
               !std::ranges::binary_search(banned_.kept, option);
    }

    /// Those that are taken, or hold an item that needs them.
    List useful_options() const {
        std::vector<bool> needs(matrix_.item_count());
        for (const Index item : items_.kept) needs[item] = matrix_.items[item].least > 0;
        List options;
        for (Index option = 0; option < matrix_.option_count(); ++option) {
            const bool is_useful = std::ranges::any_of(
                matrix_.row(option), [&](Matrix::Entry entry) { return needs[entry.item]; });
            if (is_useful ? is_allowed(option) : std::ranges::binary_search(taken_.kept, option))
                options.push_back(option);
        }
        return options;
    }

    const Matrix& matrix_;
    const Stopper& stopper_;
    ReusedSearch whole_;  // for the questions that have every item
    Extractor extractor_;
    Suspects items_, taken_, banned_;
    std::optional<CountingArgument> argument_;  // for what is kept now
    bool may_argue_ = true;
    Effort most_effort_ = 0;
    std::uint64_t nodes_ = 0;
};

}  // namespace

Diagnosis why(const Problem& problem, const Settings& settings) {
    if (settings.filter || settings.observer || !settings.checkpoint.path.empty())
        throw std::invalid_argument("why() takes no filter, observer or checkpoint");
    const Stopper stopper(settings.stop, settings.time_limit);
    Result result = solve(problem, settings);
    if (result.outcome() != Outcome::exhausted)
        return {std::move(result.solution), {}, result.complete, result.nodes};
    Diagnosis diagnosis = ReasonFinder(problem, settings, stopper).find();
    diagnosis.nodes += result.nodes;
    return diagnosis;
}

}  // namespace gavotte
