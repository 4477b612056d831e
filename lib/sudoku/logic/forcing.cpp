// A forcing chain proves a statement in one of two ways: its opposite leads to a contradiction, or
// it follows in each of several cases, of which one must hold. The cases are the options of an
// item, or that one option is true and that it is false.
#include <support/per_thread.hpp>

#include "consequences.hpp"
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

/// Of two proofs of one length, the earlier kind is taken.
enum class Argument { true_or_false, cell, house, contradiction };

/// Statements in order, each with the item behind it.
using Proof = std::vector<std::pair<int, int>>;

// To keep it short, it leaves out the options that turn out false on the way.
std::string proof_text(const Proof& proof) {
    std::string text = statement_text(option_in(proof[0].first), says_true(proof[0].first));
    for (const auto& [statement, item] : std::span(proof).subspan(1)) {
        if (says_true(statement))
            text += concat(" -> ", statement_text(option_in(statement), true), " (",
                           is_cell(item) ? "cell" : house_text(house_of(item)), ')');
        else if (statement == proof.back().first)
            text += " -> " + statement_text(option_in(statement), false);
    }
    return text;
}

std::string argument_text(std::span<const Proof> proofs, Argument argument) {
    std::vector<std::string> parts;
    Cells starts = 0;
    for (const Proof& proof : proofs) {
        parts.push_back(proof_text(proof));
        starts |= cell_set(cell_of(option_in(proof[0].first)));
    }
    if (argument == Argument::contradiction) return listed(parts, ", but also ");
    const std::string cases = "either " + listed(parts, ", or ");
    if (argument != Argument::house) return cases;
    // Where the cells lie in both a line and a box, locked candidates have made the two alike.
    const std::array<int, 3> houses = houses_of(first_of(starts));
    const int house =
        *std::ranges::find_if(houses, [&](int one) { return (starts & ~cells_of(one)) == 0; });
    return concat("in ", house_text(house), ", ", cases);
}

class ForcingSearch {
public:
    ForcingSearch(const Position& position, Following following)
        : position_(position),
          following_(following),
          store_(per_thread<std::vector<Consequences>>()) {
        std::size_t count = 0;
        for_each_option([&](int option) {
            for (const bool is_true : {true, false}) {
                if (!is_true && !following.is_dynamic) continue;
                if (count == store_.size()) store_.emplace_back();
                index_[statement_that(option, is_true)] = count;
                store_[count++].follow(position, statement_that(option, is_true), following);
            }
        });
    }

    void try_contradictions() {
        for_each_option([&](int option) {
            for (const int assumption :
                 {statement_that(option, true), statement_that(option, false)}) {
                const std::optional<int> clash = from(assumption).contradiction();
                if (!clash) continue;
                const std::array<Branch, 2> branches{
                    {{assumption, *clash}, {assumption, opposite(*clash)}}};
                consider(Argument::contradiction, branches, opposite(assumption));
            }
        });
    }

    void try_true_or_false() {
        for_each_option([&](int option) {
            if (size_of(position_.live(cell_of(option))) == 2) return;  // the cell gives the same
            try_cases(Argument::true_or_false,
                      std::array{statement_that(option, true), statement_that(option, false)});
        });
    }

    void try_items() {
        for (int item = 0; item < item_count; ++item) {
            if (position_.live(item) == 0) continue;
            // Unless it is dynamic, Explainer passes over an item whose first cell has two digits.
            const int first_cell = cell_of(option_at(item, first_of(position_.live(item))));
            if (!following_.is_dynamic && size_of(position_.live(first_cell)) == 2) continue;
            std::array<int, 9> cases{};
            std::size_t count = 0;
            for (const int slot : each(position_.live(item)))
                cases[count++] = statement_that(option_at(item, slot), true);
            try_cases(is_cell(item) ? Argument::cell : Argument::house,
                      std::span(cases).first(count));
        }
    }

    /// `names` has one for each kind of argument.
    Found result(const std::array<std::string_view, 4>& names, int rating) const {
        if (best_.empty()) return std::nullopt;
        Cells cells = 0;
        std::vector<Proof> proofs;
        for (const auto [assumption, end] : best_) {
            std::vector<int> statements;
            from(assumption).add_proof(end, statements);
            Proof& proof = proofs.emplace_back();
            for (const int statement : statements) {
                cells |= cell_set(cell_of(option_in(statement)));
                proof.emplace_back(statement, from(assumption).item_behind(statement));
            }
        }
        Deduction deduction{
            names[static_cast<int>(argument_)], rating + length_rating(length_), cells,
            [proofs, argument = argument_] { return argument_text(proofs, argument); }};
        if (says_true(conclusion_))
            deduction.placed = option_in(conclusion_);
        else
            deduction.removed = {option_in(conclusion_)};
        return deduction;
    }

private:
    struct Branch {
        int assumption, end;
    };

    void for_each_option(const auto& visit) const {
        for (const int cell : each(position_.blanks()))
            for (const int digit : each(position_.live(cell))) visit(option_of(cell, digit));
    }

    const Consequences& from(int assumption) const { return store_[index_[assumption]]; }

    void try_cases(Argument argument, std::span<const int> cases) {
        Statements common = from(cases[0]).all();
        for (const int assumption : cases.subspan(1))
            for (std::size_t i = 0; i < common.size(); ++i) common[i] &= from(assumption).all()[i];
        std::array<Branch, 9> branches{};
        for (std::size_t word = 0; word < common.size(); ++word) {
            for (const int bit : each(common[word])) {
                const int statement = 64 * static_cast<int>(word) + bit;
                for (std::size_t i = 0; i < cases.size(); ++i) branches[i] = {cases[i], statement};
                consider(argument, std::span(branches).first(cases.size()), statement);
            }
        }
    }

    void consider(Argument argument, std::span<const Branch> branches, int conclusion) {
        const auto beats_best = [&](int length) {
            return best_.empty() || std::pair(length, argument) < std::pair(length_, argument_);
        };
        int least = 0;
        for (const auto [assumption, end] : branches) least += from(assumption).least_length(end);
        if (!beats_best(least)) return;
        scratch_.clear();
        for (const auto [assumption, end] : branches) from(assumption).add_proof(end, scratch_);
        if (!beats_best(static_cast<int>(scratch_.size()))) return;

        length_ = static_cast<int>(scratch_.size());
        argument_ = argument;
        conclusion_ = conclusion;
        best_.assign(branches.begin(), branches.end());
    }

    const Position& position_;
    Following following_;
    std::vector<Consequences>& store_;                    // kept, since clearing it would take long
    std::array<std::uint16_t, statement_count> index_{};  // into the store, by assumption
    std::vector<int> scratch_;

    // The shortest so far.
    std::vector<Branch> best_;
    int length_ = 0, conclusion_ = 0;
    Argument argument_{};
};

}  // namespace

Found nishio(const Position& position) {
    ForcingSearch search(position, {.is_one_digit = true, .is_dynamic = true});
    search.try_contradictions();
    return search.result({"", "", "", "Nishio"}, 75);
}

Found forcing_chains(const Position& position) {
    ForcingSearch search(position, {});
    search.try_items();
    return search.result({"", "cell forcing chains", "house forcing chains"}, 80);
}

Found dynamic_forcing_chains(const Position& position) {
    ForcingSearch search(position, {.is_dynamic = true});
    search.try_contradictions();
    search.try_true_or_false();
    search.try_items();
    return search.result({"dynamic double forcing chains", "dynamic cell forcing chains",
                          "dynamic house forcing chains", "dynamic contradiction chains"},
                         85);
}

}  // namespace gavotte::sudoku::logic
