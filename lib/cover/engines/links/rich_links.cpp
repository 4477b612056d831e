#include "rich_links.hpp"

namespace gavotte::detail {

Choice RichLinks::choose() {
    Priority best;
    for (const Node* at = root().right; at != &root() && !best.is_urgent(); at = at->right) {
        const Priority priority = ranker_.priority(at->item, length(at->item), needs_[at->item]);
        if (priority.rank < best.rank) best = priority;
    }
    return best.choice();
}

void RichLinks::take(Index option, Index covered) {
    for (const Node& node : row(option)) {
        if (node.item == covered || !needs_.use(node.item)) continue;
        if (colour(&node) == none)
            cover(node.item);
        else
            purify(&node);
    }
}

void RichLinks::untake(Index option, Index covered) {
    const std::span<Node> nodes = row(option);
    for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
        if (node->item == covered || !needs_.unuse(node->item)) continue;
        if (colour(&*node) == none)
            uncover(node->item);
        else
            unpurify(&*node);
    }
}

void RichLinks::purify(const Node* chosen) {
    report(Event::Kind::purify, chosen->item, chosen->option);
    const Node* top = &head(chosen->item);
    for (const Node* node = top->down; node != top; node = node->down)
        if (colour(node) != colour(chosen)) hide(node);
}

void RichLinks::unpurify(const Node* chosen) {
    const Node* top = &head(chosen->item);
    for (const Node* node = top->up; node != top; node = node->up)
        if (colour(node) != colour(chosen)) unhide(node);
    report(Event::Kind::unpurify, chosen->item, chosen->option);
}

}  // namespace gavotte::detail
