#include <gavotte/narrator.hpp>
#include <support/concat.hpp>

#include <algorithm>

namespace gavotte {
namespace {

using enum Event::Kind;

std::string text_of(const Problem& problem, Option option) {
    std::string text;
    for (const auto& [item, colour] : problem.entries(option))
        text +=
            concat(text.empty() ? "" : " ", problem.name(item), colour.empty() ? "" : ":", colour);
    return concat('{', text, '}');
}

/// In a solution, an item is still open if it is secondary, or could take more than it needs.
std::string all_is_done(const Problem& problem) {
    const auto is_exact = [&](Item item) {
        const Multiplicity bounds = problem.multiplicity(item);
        return problem.is_primary(item) && bounds.least == bounds.most;
    };
    return std::ranges::all_of(problem.items(), is_exact) ? "nothing is left to cover"
                                                          : "every item has all that it needs";
}

}  // namespace

Narrator::Narrator(const Problem& problem, Wording wording)
    : problem_(problem), wording_(std::move(wording)), all_is_done_(all_is_done(problem)) {
    if (!wording_.item)
        wording_.item = [problem](Item item) { return Wording::Need{problem.name(item)}; };
    if (!wording_.option)
        wording_.option = [problem](Option option) { return text_of(problem, option); };
    if (!wording_.answer)
        wording_.answer = [name = wording_.option](Option option, Item /*item*/) {
            return name(option);
        };
}

std::string Narrator::sentence(const Event& event) {
    depth_ = open_guesses_;
    switch (event.kind) {
        case choose:
            if (event.branches == 1) return "";
            if (problem_.multiplicity(event.item.value()) == Multiplicity())
                return what_is_left(event) + ", and no move is forced";
            return concat(what_is_left(event), ", and may take ", event.live > 1 ? "one" : "it",
                          " or do without it");
        case try_option:
        case skip: return move(event);
        case undo: return retreat(event);
        case dead_end:
            ++dead_ends_;
            return concat(what_is_left(event), event.live > 0 ? ", and needs more" : "",
                          open_guesses_ > 0 ? ", so undo that guess" : ", so there is no solution");
        case solution: return concat(all_is_done_, ": this is solution ", ++solutions_);
        case filtered: return all_is_done_ + ", but this solution is filtered out";
        default: return "";
    }
}

std::string Narrator::what_is_left(const Event& event) const {
    const auto [who, noun, purpose] = wording_.item(event.item.value());
    const std::string amount =
        event.live > 1 ? counted(event.live, noun) : concat(event.live == 0 ? "no " : "one ", noun);
    return concat(who, " has ", amount, " left", purpose.empty() ? "" : " ", purpose);
}

std::string Narrator::move(const Event& event) {
    if (event.branches == 1) {
        ++forced_moves_;
        return concat(what_is_left(event), event.live > 1 ? ", and needs them all: " : ": ",
                      wording_.answer(event.option.value(), event.item.value()));
    }
    ++guesses_;
    ++open_guesses_;
    const std::string option = wording_.option(event.option.value());
    return concat("guess ", event.branch, " of ", event.branches, ": ",
                  event.kind == skip
                      ? concat("do without ", option, ", since every way with it has been tried")
                      : option);
}

std::string Narrator::retreat(const Event& event) {
    if (event.branches == 1) return "";
    depth_ = --open_guesses_;
    if (event.branch < event.branches) return "";
    const auto [who, noun, purpose] = wording_.item(event.item.value());
    return concat(who, " has no other ", noun, " to try", purpose.empty() ? "" : " ", purpose,
                  open_guesses_ > 0 ? ", so undo the guess before" : ", so the search is over");
}

std::string Narrator::totals() const {
    return concat(counted(solutions_, "solution"), ", ", guesses_,
                  guesses_ == 1 ? " guess, " : " guesses, ", counted(forced_moves_, "forced move"),
                  ", ", counted(dead_ends_, "dead end"));
}

}  // namespace gavotte
