// A digit's places in a house make a strong link if they fall into two ends: one end or the other
// has the digit. Where each link's far end sees the next one's near end, the digit is at one of the
// chain's two outer ends, and no cell that sees both can have it.
#include "techniques.hpp"
#include "words.hpp"

namespace gavotte::sudoku::logic {
namespace {

/// A strong link, in one direction.
struct HouseLink {
    int house;
    Cells near, far;
    Cells near_peers = peers_of_all(near), far_peers = peers_of_all(far);
    Word next = 0;  // the links whose near end this one's far end sees

    bool is_grouped() const { return has_several(near) || has_several(far); }
};

/// The ends that these places of a house fall into: two cells, or a line's places in two boxes, or
/// a box's places on a row and a column. Both are empty if there is no link.
constexpr std::array<Slots, 2> ends_of(Slots places, bool is_box) {
    if (std::popcount(places) == 2) return {places & -places, places & (places - 1)};
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j) {
            const Slots near = places & 0007U << 3 * i;
            const Slots far = places & (is_box ? 0111U << j : 0007U << 3 * j);
            if ((near | far) == places && near != places && far != places) return {near, far};
        }
    }
    return {};
}

constexpr auto link_ends = [] {
    std::array<std::array<std::array<Slots, 2>, 512>, 2> table{};
    for (Slots places = 0; places < 512; ++places)
        for (const bool is_box : {false, true}) table[is_box][places] = ends_of(places, is_box);
    return table;
}();

class LinkSearch {
public:
    LinkSearch(const Position& position, int length) : position_(position), length_(length) {}

    Found run() {
        for (digit_ = 0; digit_ < 9; ++digit_) {
            links_.clear();
            for (int house = 0; house < house_count; ++house) {
                const int item = item_of(house, digit_);
                const auto [near, far] = link_ends[house >= first_box][position_.live(item)];
                if (near == 0) continue;
                const HouseLink link{house, cells_at(item, near), cells_at(item, far)};
                links_.push_back(link);
                links_.push_back({house, link.far, link.near, link.far_peers, link.near_peers});
            }
            for (HouseLink& link : links_)
                for (std::size_t i = 0; i < links_.size(); ++i)
                    link.next |= Word{(links_[i].near & ~link.far_peers) == 0} << i;
            for (const HouseLink& first : links_) {
                // A cell that loses the digit must see this end, and lie outside this house.
                losers_ = position_.places(digit_) & first.near_peers & ~cells_of(first.house);
                path_ = {&first};
                if (losers_ != 0) extend(first.near | first.far, first.next);
            }
        }
        return std::move(best_);
    }

private:
    void extend(Cells used, Word choices) {
        const bool is_last = std::ssize(path_) + 1 == length_;
        for (const int choice : each(choices)) {
            const HouseLink& link = links_[choice];
            const Cells cells = link.near | link.far;
            if ((is_last && (losers_ & link.far_peers) == 0) || (cells & used) != 0) continue;
            path_.push_back(&link);
            is_last ? conclude(used | cells) : extend(used | cells, link.next);
            path_.pop_back();
        }
    }

    void conclude(Cells used) {
        const Cells losers = losers_ & path_.back()->far_peers & ~used;
        if (losers == 0) return;
        std::vector<HouseLink> path;
        std::array<int, 3> counts{};  // of rows, columns and boxes
        bool is_grouped = false;
        for (const HouseLink* link : path_) {
            path.push_back(*link);
            ++counts[link->house / 9];
            is_grouped |= link->is_grouped();
        }
        if (length_ == 2 && counts[2] == 2) return;  // Explainer has no name for two boxes
        // The shape picks from the two tables below.
        const int shape = is_grouped                       ? 3
                          : counts[2] > 0                  ? 2
                          : counts[0] > 0 && counts[1] > 0 ? 1
                                                           : 0;
        constexpr std::array names{"skyscraper", "kite", "turbot fish", "grouped turbot fish"};
        constexpr std::array ratings_of_three{54, 56, 55, 57};
        Deduction deduction{length_ == 2 ? names[shape] : "three strong links",
                            length_ == 2 ? 40 + shape : ratings_of_three[shape], used,
                            [path, digit = digit_] { return text_of(path, digit); }};
        deduction.remove(losers, digit_);
        keep_better(best_, std::move(deduction));
    }

    static std::string text_of(std::span<const HouseLink> path, int digit) {
        std::vector<std::string> parts;
        for (const HouseLink& link : path)
            parts.push_back(concat(house_text(link.house), " has ", digit + 1, " in ",
                                   cells_text(link.near, "/"), " or ", cells_text(link.far, "/")));
        return concat(listed(parts, ", "), ", so it is in ", cells_text(path.front().near, "/"),
                      " or ", cells_text(path.back().far, "/"));
    }

    const Position& position_;
    int length_, digit_ = 0;
    std::vector<HouseLink> links_;
    std::vector<const HouseLink*> path_;
    Cells losers_ = 0;
    Found best_;
};

}  // namespace

Found strong_links(const Position& position, int links) {
    return LinkSearch(position, links).run();
}

}  // namespace gavotte::sudoku::logic
