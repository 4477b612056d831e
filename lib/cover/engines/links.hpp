#pragma once

#include "engine.hpp"

namespace gavotte::detail {

/// Knuth's Dancing Links (The Art of Computer Programming, 7.2.2.1).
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
class Links : public Engine {
public:
    explicit Links(const Matrix& matrix);

    Choice choose() override;
    void list(Index item, std::vector<Index>& options) const override;

    void cover(Index item) override;
    void uncover(Index item) override;

    void ban(Index option) override;
    void unban(Index option) override;

    void take(Index option, Index covered) override;
    void untake(Index option, Index covered) override;

private:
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

    void unlink(const Node* node);
    void relink(Node* node);

    std::span<Node> row(Index option);

    const Matrix& matrix_;
    Node root_;
    std::vector<Node> heads_;     // one for each item
    std::vector<Node> nodes_;     // one for each entry
    std::vector<Index> lengths_;  // the number of nodes under each head
};

}  // namespace gavotte::detail
