// A Round, for whatever instruction set is in force. No jump here depends on the state of a node.

using Lanes = Word __attribute__((vector_size(sizeof(Plane)), may_alias));

inline Lanes* as_lanes(Plane* planes) { return reinterpret_cast<Lanes*>(planes); }

inline std::uint64_t count_lanes(const Lanes& lanes) {
    std::uint64_t count = 0;
    for (std::size_t w = 0; w < plane_words; ++w) count += __builtin_popcountll(lanes[w]);
    return count;
}

class Player {
public:
    explicit Player(Round& round)
        : round_(round),
          matrix_(round.matrix),
          parents_(as_lanes(round.parents)),
          children_(as_lanes(round.children)),
          taken_(as_lanes(round.taken.data())),
          blocked_(as_lanes(round.blocked.data())),
          degrees_(as_lanes(round.degrees.data())),
          alive_(*as_lanes(&round.busy)) {}

    void play() {
        take_due_options();
        cover_items();
        settle_colours();
        remove_blocked_options();
        count_options();
        choose_items();
    }

private:
    /// A degree takes this many planes: three bits, and whether it fits in them.
    static constexpr std::size_t degree_planes = 4;
    static constexpr Index largest_degree = 7;

    void take_due_options() {
        Lanes* const live = parents_;
        Lanes* const taken = taken_;
        const Lanes* const due = parents_ + matrix_.first_due();
        const Lanes is_fork = parents_[matrix_.is_fork()];
        const Index* item = matrix_.primary_rows.members.data();
        const Index *const first = item, *const starts = matrix_.primary_rows.starts.data();
        Lanes has_taken{}, has_more{};
        for (Index option = 0, options = matrix_.options; option < options; ++option) {
            Lanes wanted = due[*item++];
            for (const Index* const end = first + starts[option + 1]; item != end; ++item)
                wanted |= due[*item];
            wanted &= live[option];
            const Lanes now = wanted & ~has_taken;
            has_more |= wanted & has_taken;
            has_taken |= wanted & is_fork;
            taken[option] = now;
            live[option] ^= now;
        }
        taken[matrix_.zero()] = Lanes{};
        *as_lanes(&round_.busy) &= has_more;
    }

    /// Forced moves that want the same item make a dead end.
    void cover_items() {
        const Lanes* const taken = taken_;
        Lanes* const blocked = blocked_;
        const Index* option = matrix_.columns.members.data();
        const Index *const first = option, *const starts = matrix_.columns.starts.data();
        Lanes clash{};
        for (Index use = 0, uses = matrix_.first_coloured; use < uses; ++use) {
            Lanes used{};
            for (const Index* const end = first + starts[use + 1]; option != end; option += 2) {
                const Lanes one = taken[option[0]], other = taken[option[1]];
                clash |= (one & other) | (used & (one | other));
                used |= one | other;
            }
            blocked[use] = used;
        }
        alive_ &= ~clash;
    }

    /// A colour blocks every other use of its item.
    void settle_colours() {
        Lanes clash{};
        for (std::size_t item = 0; item + 1 < matrix_.colourings.starts.size(); ++item) {
            const std::span<const Index> uses = matrix_.colourings[item];
            Lanes used{};
            for (const Index option : matrix_.columns[uses[0]]) {
                clash |= used & taken_[option];
                used |= taken_[option];
            }
            for (const Index use : uses.subspan(1)) {
                const std::span<const Index> options = matrix_.columns[use];
                Lanes coloured{};
                for (std::size_t i = 0; i < options.size(); i += 2)
                    coloured |= taken_[options[i]] | taken_[options[i + 1]];
                clash |= used & coloured;
                used |= coloured;
                blocked_[use] = coloured;
            }
            blocked_[uses[0]] = used;
            for (const Index use : uses.subspan(1)) blocked_[use] ^= used;
        }
        alive_ &= ~clash;
    }

    void remove_blocked_options() {
        const Lanes *const live = parents_, *const blocked = blocked_;
        Lanes* const still_live = children_;
        const Index* use = matrix_.rows.members.data();
        const Index *const first = use, *const starts = matrix_.rows.starts.data();
        for (Index option = 0, options = matrix_.options; option < options; ++option) {
            Lanes is_blocked = blocked[*use++];
            for (const Index* const end = first + starts[option + 1]; use != end; ++use)
                is_blocked |= blocked[*use];
            still_live[option] = live[option] & ~is_blocked;
        }
        still_live[matrix_.zero()] = Lanes{};
    }

    /// Adds up each item's live options in binary, two at a time. Those with one are due.
    void count_options() {
        const Lanes *const live = children_, *const blocked = blocked_;
        const Lanes* const was_open = parents_ + matrix_.first_open();
        Lanes *const open = children_ + matrix_.first_open(), *const due = open + matrix_.items;
        Lanes* degree = degrees_;
        const Index* option = matrix_.columns.members.data();
        const Index *const first = option, *const starts = matrix_.columns.starts.data();
        Lanes has_bare{}, has_open{}, has_forced{};
        for (Index item = 0, items = matrix_.items; item < items; ++item) {
            Lanes ones = live[option[0]] ^ live[option[1]],
                  twos = live[option[0]] & live[option[1]];
            Lanes fours{}, many{};
            option += 2;
            for (const Index* const end = first + starts[item + 1]; option != end; option += 2) {
                const Lanes one = live[option[0]], other = live[option[1]];
                const Lanes carry = (one & other) | (ones & (one ^ other));
                ones ^= one ^ other;
                many |= fours & twos & carry;
                fours ^= twos & carry;
                twos ^= carry;
            }
            const Lanes is_open = was_open[item] & ~blocked[item];
            const Lanes is_scarce = is_open & ~(twos | fours | many);
            open[item] = is_open;
            due[item] = is_scarce;
            has_open |= is_open;
            has_forced |= is_scarce;
            has_bare |= is_scarce & ~ones;
            degree[0] = ones;
            degree[1] = twos;
            degree[2] = fours;
            degree[3] = is_open & ~many;
            degree += degree_planes;
        }
        alive_ &= ~has_bare;
        round_.solutions += count_lanes(alive_ & ~has_open);
        *as_lanes(&round_.unfinished) = alive_ & has_open;
        children_[matrix_.is_fork()] = alive_ & has_open & ~has_forced;
    }

    /// A fork's due item is the first of the least degree.
    void choose_items() {
        Lanes* const due = children_ + matrix_.first_due();
        Lanes undecided = children_[matrix_.is_fork()];
        std::uint64_t left = count_lanes(undecided);
        for (Index wanted = 2; wanted <= largest_degree && left > 0; ++wanted) {
            const Lanes ones = Lanes{} - (wanted & 1), twos = Lanes{} - (wanted >> 1 & 1),
                        fours = Lanes{} - (wanted >> 2);
            const Lanes* degree = degrees_;
            for (Index item = 0, items = matrix_.items; item < items; ++item) {
                const Lanes differs = (degree[0] ^ ones) | (degree[1] ^ twos) | (degree[2] ^ fours);
                const Lanes fits = degree[3] & ~differs;
                due[item] |= fits & undecided;
                undecided &= ~fits;
                degree += degree_planes;
            }
            const std::uint64_t decided = left - count_lanes(undecided);
            round_.nodes += wanted * decided;
            left -= decided;
        }
        for (std::size_t w = 0; w < plane_words; ++w)
            for (Word lanes = undecided[w]; lanes != 0; lanes &= lanes - 1)
                choose_slowly(w, __builtin_ctzll(lanes));
    }

    /// For one lane, in which every item has many options.
    void choose_slowly(std::size_t word, int bit) {
        Index best = 0, least = none;
        for (Index item = 0; item < matrix_.items; ++item) {
            Index degree = 0;
            for (const Index option : matrix_.columns[item])
                degree += children_[option][word] >> bit & 1;
            if (degree == 0 || degree >= least) continue;
            best = item;
            least = degree;
        }
        children_[matrix_.first_due() + best][word] |= Word{1} << bit;
        round_.nodes += least;
        ++round_.slow_choices;
    }

    Round& round_;
    const PlaneMatrix& matrix_;
    Lanes *parents_, *children_, *taken_, *blocked_, *degrees_;
    Lanes alive_;  // the children that have met no dead end
};

inline void play(Round& round) { Player(round).play(); }
