#pragma once

#include "engines/engine_state.hpp"
#include "engines/reporter.hpp"

namespace gavotte::detail {

/// Knuth's Dancing Links ("Dancing links", 2000; The Art of Computer Programming, 7.2.2.1).
///
/// Algorithm X, in tree/walk.cpp, does this until no item is left:
///
///     choose the item with the fewest options, and cover it
///     for each of those options:  take it, solve the rest, untake it
///     uncover the item
///
/// Each 1 of the matrix is a node. It is linked to the other nodes of its option (left, right) and
/// of its item (up, down). Each item has a head node, and the heads of the primary items that are
/// still to be covered are linked to a root. Every list is a ring.
///
///     root ── a ── b ── c        the heads
///             │    │    │
///             ● ───┼─── ●        option 0: a c
///             │    │    │
///             │    ● ── ●        option 1: b c
///             │    │
///             ● ── ●             option 2: a b
///
/// A node leaves a list when its two neighbours are made to point at each other. Its own links are
/// left alone, so it still knows the way back: that is the whole trick.
///
/// The head of a secondary item is a ring by itself, so it is never chosen. Colours, multiplicities
/// and the other ways to choose are in rich_links.hpp.
class Links : public EngineState {
public:
    Links(const Matrix& matrix, Reporter reporter);

    Choice choose() override;
    void list(Index item, std::vector<Index>& options) const override;
    Index lowest(Choice choice) const override { return heads_[choice.item].down->option; }
    void list_all(std::vector<Index>& options) const override;

    void cover(Index item) final;
    void uncover(Index item) final;

    void ban(Index option) final;
    void unban(Index option) final;

    void take(Index option, Index covered) override;
    void untake(Index option, Index covered) override;

protected:
    struct Node {
        Node* left = this;
        Node* right = this;
        Node* up = this;
        Node* down = this;
        Index item = none;
        Index option = none;
    };

    void hide(const Node* node);
    void unhide(const Node* node);

    const Node& root() const { return root_; }
    const Node& head(Index item) const { return heads_[item]; }
    Index length(Index item) const { return lengths_[item]; }
    Index colour(const Node* node) const { return matrix_.entries[node - nodes_.data()].colour; }
    std::span<Node> row(Index option);

    const Reporter report;

private:
    void unlink(const Node* node);
    void relink(Node* node);
    [[gnu::cold]] void report_hiding(const Node* node) const;
    [[gnu::cold]] void report_unhiding(const Node* node) const;

    const Matrix& matrix_;
    Node root_;
    std::vector<Node> heads_;     // one for each item
    std::vector<Node> nodes_;     // one for each entry
    std::vector<Index> lengths_;  // the number of nodes under each head
};

}  // namespace gavotte::detail
