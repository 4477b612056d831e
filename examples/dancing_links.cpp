// Sudoku by Algorithm X on Dancing Links, with nothing but the standard library.
// docs/tutorial.md walks through it.
//
//     c++ -O2 dancing_links.cpp -o dancing_links
//     ./dancing_links < judge-input.txt        a solution of each puzzle
//     ./dancing_links 10 < judge-input.txt     up to ten of each
//
// A puzzle is 81 numbers, with 0 for a blank.
#include <array>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <vector>

class DancingLinks {
public:
    /// Is given the options of a solution, and returns whether the search should go on.
    using Visit = std::function<bool(const std::vector<int>&)>;

    // Node i is the head of item i. The root follows the heads, and is in one ring with them.
    explicit DancingLinks(int items) : root_(items), lengths_(items) {
        for (int i = 0; i <= items; ++i)
            nodes_.push_back({i == 0 ? root_ : i - 1, i == root_ ? 0 : i + 1, i, i, i, -1});
    }

    // Each new node goes at the bottom of its item's ring.
    void add_option(int option, const std::vector<int>& items) {
        const int first = static_cast<int>(nodes_.size()), size = static_cast<int>(items.size());
        for (int i = 0; i < size; ++i) {
            const int left = first + (i + size - 1) % size, right = first + (i + 1) % size;
            nodes_.push_back({left, right, nodes_[items[i]].up, items[i], items[i], option});
            relink(first + i);
        }
    }

    /// Algorithm X. Returns false once `visit` has.
    bool search(const Visit& visit) {
        if (nodes_[root_].right == root_) return visit(taken_);
        const int item = choose();
        bool goes_on = true;
        cover(item);
        for (int node = nodes_[item].down; node != item && goes_on; node = nodes_[node].down) {
            take(node);
            goes_on = search(visit);
            untake(node);
        }
        uncover(item);
        return goes_on;
    }

private:
    struct Node {
        int left, right, up, down, item, option;
    };

    /// The first of the items with the fewest options.
    int choose() const {
        int best = nodes_[root_].right;
        for (int item = best; item != root_; item = nodes_[item].right)
            if (lengths_[item] < lengths_[best]) best = item;
        return best;
    }

    // Taking an option covers its other items. Each undoing goes in the reverse order.
    void take(int node) {
        taken_.push_back(nodes_[node].option);
        for (int n = nodes_[node].right; n != node; n = nodes_[n].right) cover(nodes_[n].item);
    }
    void untake(int node) {
        for (int n = nodes_[node].left; n != node; n = nodes_[n].left) uncover(nodes_[n].item);
        taken_.pop_back();
    }

    // Covering an item takes its head out of the ring, and hides its options from their other
    // items.
    void cover(int item) {
        nodes_[nodes_[item].left].right = nodes_[item].right;
        nodes_[nodes_[item].right].left = nodes_[item].left;
        for (int node = nodes_[item].down; node != item; node = nodes_[node].down)
            for (int n = nodes_[node].right; n != node; n = nodes_[n].right) unlink(n);
    }
    void uncover(int item) {
        for (int node = nodes_[item].up; node != item; node = nodes_[node].up)
            for (int n = nodes_[node].left; n != node; n = nodes_[n].left) relink(n);
        nodes_[nodes_[item].left].right = item;
        nodes_[nodes_[item].right].left = item;
    }

    // A node that is unlinked keeps its own pointers, so it knows its way back.
    void unlink(int n) {
        nodes_[nodes_[n].up].down = nodes_[n].down;
        nodes_[nodes_[n].down].up = nodes_[n].up;
        --lengths_[nodes_[n].item];
    }
    void relink(int n) {
        nodes_[nodes_[n].up].down = n;
        nodes_[nodes_[n].down].up = n;
        ++lengths_[nodes_[n].item];
    }

    int root_;
    std::vector<Node> nodes_;
    std::vector<int> lengths_;  // of each item's ring, without its head
    std::vector<int> taken_;
};

using Grid = std::array<int, 81>;

/// Option 9 * cell + d puts the digit d + 1 in that cell. A given cell has only one option.
DancingLinks encode(const Grid& grid) {
    DancingLinks links(324);
    for (int cell = 0; cell < 81; ++cell) {
        const int row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
        for (int d = 0; d < 9; ++d)
            if (grid[cell] == 0 || grid[cell] == d + 1)
                links.add_option(9 * cell + d,
                                 {cell, 81 + 9 * row + d, 162 + 9 * column + d, 243 + 9 * box + d});
    }
    return links;
}

void print_solutions(Grid grid, long most) {
    long found = 0;
    encode(grid).search([&](const std::vector<int>& options) {
        for (const int option : options) grid[option / 9] = option % 9 + 1;
        for (int cell = 0; cell < 81; ++cell)
            std::cout << grid[cell] << (cell % 9 < 8 ? ' ' : '\n');
        std::cout << '\n';
        return ++found < most;
    });
    if (found == 0) std::cout << "no solution\n\n";
}

int main(int argc, char** argv) {
    Grid grid{};
    int cell = 0;
    for (char mark = 0; std::cin >> mark && mark >= '0' && mark <= '9'; cell = (cell + 1) % 81) {
        grid[cell] = mark - '0';
        if (cell == 80) print_solutions(grid, argc > 1 ? std::strtol(argv[1], nullptr, 10) : 1);
    }
    if (cell == 0 && std::cin.eof()) return 0;
    std::cerr << "r" << cell / 9 + 1 << "c" << cell % 9 + 1 << " needs a digit from 0 to 9\n";
    return 2;
}
