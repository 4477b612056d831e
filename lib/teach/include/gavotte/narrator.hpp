#pragma once

#include <gavotte/events.hpp>

namespace gavotte {

/// What a puzzle calls its items and options. What is left unset gets the problem's own names.
struct Wording {
    /// An item in the parts of "box 3 has 2 places left for 5".
    struct Need {
        std::string who;              ///< "box 3"
        std::string noun = "option";  ///< "place", which takes an s in the plural
        std::string purpose{};        ///< "for 5"
    };

    std::function<Need(Item)> item{};
    /// "5 in r3c7"
    std::function<std::string(Option)> option{};
    /// The option, when the item has just been named: "r3c7".
    std::function<std::string(Option, Item)> answer{};
};

/// Turns the events of one search into sentences.
class Narrator {
public:
    explicit Narrator(const Problem& problem, Wording wording = {});

    /// It must be given every event, in order. Most have no sentence, and give an empty one.
    std::string sentence(const Event& event);
    /// How many guesses the last sentence depends on.
    std::size_t depth() const { return depth_; }
    /// "1 solution, 4 guesses, 57 forced moves, 2 dead ends"
    std::string totals() const;

    /// With nothing left unset.
    const Wording& wording() const { return wording_; }

private:
    std::string what_is_left(const Event& event) const;
    std::string move(const Event& event);
    std::string retreat(const Event& event);

    Problem problem_;
    Wording wording_;
    std::string all_is_done_;  // what is said at a solution
    std::size_t open_guesses_ = 0, depth_ = 0;
    std::uint64_t solutions_ = 0, guesses_ = 0, forced_moves_ = 0, dead_ends_ = 0;
};

}  // namespace gavotte
