// What follows from one assumption, by singles alone.
#pragma once

#include "position.hpp"

namespace gavotte::sudoku::logic {

/// A statement says that an option is true, or that it is false.
constexpr int statement_count = 2 * option_count;
constexpr int statement_that(int option, bool is_true) { return 2 * option + (is_true ? 1 : 0); }
constexpr int option_in(int statement) { return statement / 2; }
constexpr bool says_true(int statement) { return statement % 2 == 1; }
constexpr int opposite(int statement) { return statement ^ 1; }

/// A bit for each statement.
using Statements = std::array<Word, (statement_count + 63) / 64>;

/// How an assumption is followed up.
struct Following {
    /// Whether to keep to the assumption's digit.
    bool is_one_digit = false;
    /// Whether the options that turn out false are taken away, so that any item can come down to
    /// one. Otherwise only items that have two options make one true.
    bool is_dynamic = false;
};

class Consequences {
public:
    /// Goes on until nothing more follows, or two statements contradict each other. The position
    /// must outlive the other calls.
    void follow(const Position& position, int assumption, Following following);

    const Statements& all() const { return all_; }
    bool holds(int statement) const { return has(all_[statement / 64], statement % 64); }
    /// A statement that holds, and so does its opposite.
    std::optional<int> contradiction() const { return contradiction_; }

    /// The statements that this one rests on, from the assumption to itself. Each follows from
    /// those before it.
    void add_proof(int statement, std::vector<int>& proof) const;
    /// A quick lower bound on their number.
    int least_length(int statement) const { return steps_[statement].least_length; }
    /// The item in which a statement that an option is true found it to be the last.
    int item_behind(int statement) const { return steps_[statement].cause; }

private:
    struct Inference {
        /// The item in which a true option is the last, or the true option that makes one false.
        std::uint16_t cause;
        std::uint16_t least_length;
    };

    bool add(int statement, int cause, int least_length);
    void add_proof(int statement, Statements& seen, std::vector<int>& proof) const;

    const Position* position_ = nullptr;
    int assumption_ = 0;
    std::optional<int> contradiction_;
    Statements all_{};
    std::array<Inference, statement_count> steps_{};  // of the statements that hold
};

}  // namespace gavotte::sudoku::logic
