#include "links.hpp"

namespace gavotte::detail {

using Kind = Event::Kind;

// ---- Choosing

// An item with one option or none cannot be bettered, so the scan ends there.
Choice Links::choose() {
    Choice best;
    for (const Node* head = root_.right; head != &root_ && best.degree > 1; head = head->right)
        if (lengths_[head->item] < best.degree) best = {head->item, lengths_[head->item]};
    return best;
}

void Links::list(Index item, std::vector<Index>& options) const {
    const Node* head = &heads_[item];
    for (const Node* node = head->down; node != head; node = node->down)
        options.push_back(node->option);
}

void Links::list_all(std::vector<Index>& options) const {
    const std::ptrdiff_t first = std::ssize(options);
    for (const Node* head = root_.right; head != &root_; head = head->right)
        list(head->item, options);
    std::sort(options.begin() + first, options.end());
    options.erase(std::unique(options.begin() + first, options.end()), options.end());
}

// ---- Taking an option covers its items, except the one that was covered to branch on it.

void Links::take(Index option, Index covered) {
    for (const Node& node : row(option))
        if (node.item != covered) cover(node.item);
}

// Undo in the reverse order: a node's own links are right only if all later changes are undone.
void Links::untake(Index option, Index covered) {
    const std::span<Node> nodes = row(option);
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node)
        if (node->item != covered) uncover(node->item);
}

// ---- Covering an item takes its head out of the list, and hides its options.

void Links::cover(Index item) {
    report(Kind::cover, item);
    const Node* head = &heads_[item];
    head->left->right = head->right;
    head->right->left = head->left;
    for (const Node* node = head->down; node != head; node = node->down) hide(node);
}

void Links::uncover(Index item) {
    Node* head = &heads_[item];
    for (const Node* node = head->up; node != head; node = node->up) unhide(node);
    head->left->right = head;
    head->right->left = head;
    report(Kind::uncover, item);
}

// ---- Hiding an option unlinks its nodes. The one we came by stays, so that we can find it again.

void Links::hide(const Node* node) {
    for (const Node* other = node->right; other != node; other = other->right) unlink(other);
    if (report) report_hiding(node);
}

void Links::unhide(const Node* node) {
    for (Node* other = node->left; other != node; other = other->left) relink(other);
    if (report) report_unhiding(node);
}

// ---- Banning an option unlinks all its nodes. Assumptions and multiplicities need that.

void Links::ban(Index option) {
    report(Kind::hide, none, option);
    for (const Node& node : row(option)) {
        unlink(&node);
        report(Kind::unlink, node.item, option);
    }
}

void Links::unban(Index option) {
    const std::span<Node> nodes = row(option);
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        relink(&*node);
        report(Kind::relink, node->item, option);
    }
    report(Kind::unhide, none, option);
}

// ---- The dance itself.

void Links::unlink(const Node* node) {
    node->up->down = node->down;
    node->down->up = node->up;
    --lengths_[node->item];
}

void Links::relink(Node* node) {
    node->up->down = node;
    node->down->up = node;
    ++lengths_[node->item];
}

// ---- The nodes are reported in a loop of their own, so that the loops above need no test for an
// observer.

void Links::report_hiding(const Node* node) const {
    report(Kind::hide, node->item, node->option);
    for (const Node* other = node->right; other != node; other = other->right)
        report(Kind::unlink, other->item, other->option);
}

void Links::report_unhiding(const Node* node) const {
    for (const Node* other = node->left; other != node; other = other->left)
        report(Kind::relink, other->item, other->option);
    report(Kind::unhide, node->item, node->option);
}

// ---- Building: each node is pointed at its future neighbours, and relink() does the rest.

Links::Links(const Matrix& matrix, Reporter reporter)
    : report(reporter),
      matrix_(matrix),
      heads_(matrix.item_count()),
      nodes_(matrix.entries.size()),
      lengths_(matrix.item_count()) {
    const auto put_before = [](Node& next, Node& node) {
        node.left = next.left;
        node.right = &next;
        node.left->right = node.right->left = &node;
    };
    for (Index item = 0; item < matrix.item_count(); ++item) {
        heads_[item].item = item;
        if (matrix.items[item].primary) put_before(root_, heads_[item]);
    }
    for (Index option = 0; option < matrix.option_count(); ++option) {
        if (!matrix.can_be_chosen(option)) continue;
        const std::span<Node> nodes = row(option);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Node& node = nodes[i];
            node.item = matrix.row(option)[i].item;
            node.option = option;
            node.up = heads_[node.item].up;
            node.down = &heads_[node.item];
            relink(&node);
            if (i > 0) put_before(nodes.front(), node);
        }
    }
}

std::span<Links::Node> Links::row(Index option) {
    return std::span(nodes_).subspan(matrix_.row_start[option], matrix_.row(option).size());
}

}  // namespace gavotte::detail
