#pragma once

#include "links.hpp"
#include "model/needs.hpp"

namespace gavotte::detail {

/// Dancing Links with colours, multiplicities and every branching rule.
///
/// An item is covered only by the last use that it can take. A coloured item is never covered, but
/// *purified* by its first use: the options that give it another colour, or none, are hidden.
class RichLinks : public Links {
public:
    RichLinks(const Matrix& matrix, ItemRanker ranker, Reporter reporter)
        : Links(matrix, reporter), ranker_(ranker), needs_(matrix) {}

    Choice choose() override;
    void take(Index option, Index covered) override;
    void untake(Index option, Index covered) override;

private:
    void purify(const Node* chosen);
    void unpurify(const Node* chosen);

    ItemRanker ranker_;
    Needs needs_;
};

}  // namespace gavotte::detail
