#include "plan.hpp"

#include <bit>
#include <map>
#include <stdexcept>

#include "model/usage.hpp"
#include "order.hpp"

namespace gavotte::detail {

class Plan::Builder {
public:
    Builder(Plan& plan, const Matrix& matrix, const Assumed& assumed, StopCheck stop)
        : plan_(plan),
          matrix_(matrix),
          assumed_(assumed),
          items_(matrix.item_count()),
          colours_(matrix.colours.size()) {
        std::vector<Index> options;
        for (Index option = 0; option < matrix.option_count(); ++option)
            if (assumed.leaves_open(option)) options.push_back(option);
        const std::vector<Index> order = narrow_order(matrix, options, stop);
        std::vector<Index> place_of(matrix.item_count(), none);
        for (Index place = 0; place < order.size(); ++place) place_of[order[place]] = place;
        for (const Index option : options) {
            items_[std::ranges::min(matrix.row(option), {},
                                    [&](Matrix::Entry c) { return place_of[c.item]; })
                       .item]
                .own.push_back(option);
            for (const auto [item, colour] : matrix.row(option)) {
                ++items_[item].options_left;
                if (colour != none && colours_[colour] == 0)
                    colours_[colour] = 1 + ++items_[item].colours;
            }
        }
        add_step({}, 0);
        for (const Index item : order) {
            stop.count();
            add_steps(item);
        }
    }

    /// The width of a state is known only at the end.
    void write_masks(std::size_t most_words) {
        const std::size_t words = plan_.words_;
        if ((plan_.moves_.size() + plan_.steps_.size()) * words > most_words)
            throw std::length_error("the problem is too wide to be remembered in this much memory");
        plan_.masks_.resize(plan_.moves_.size() * words);
        plan_.forgotten_.resize(plan_.steps_.size() * words);
        for (const auto& [move, field] : bits_)
            plan_.masks_[move * words + field.word] |= field.mask();
        for (const auto& [step, field] : releases_)
            plan_.forgotten_[step * words + field.word] |= field.mask();
    }

private:
    struct Item {
        std::vector<Index> own;  // the options that it is the first item of
        Uses options_left = 0, least = 0, most = 0;
        Word colours = 0;
        bool is_unbounded = false;
        std::optional<Field> field;
    };

    // An ordinary item is one step, with a move for each option. One with bounds has a step for
    // each option, to take or leave it, and a last that checks the lower bound.
    void add_steps(Index index) {
        const Field field = field_of(index);
        const Item& item = items_[index];
        if (item.least == 1 && item.most == 1 && !item.is_unbounded) {
            add_step(field, 1);
            for (const Index option : item.own) add_move(option);
        } else {
            for (const Index option : item.own) {
                add_step({}, 1);
                add_move(option);
                add_move(none);
            }
            add_step(field, item.least);
        }
        release(field);
    }

    void add_step(Field field, Word enough) {
        for (const Field freed : std::exchange(freed_, {})) free_[freed.width].push_back(freed);
        plan_.steps_.push_back({field, enough, static_cast<Index>(plan_.moves_.size())});
    }

    void add_move(Index option) {
        const auto move = static_cast<Index>(plan_.moves_.size()),
                   first_use = static_cast<Index>(plan_.uses_.size());
        for (const auto [index, colour] :
             option != none ? matrix_.row(option) : std::span<const Matrix::Entry>()) {
            const bool is_primary = matrix_.items[index].primary;
            if (!is_primary && assumed_.usage.uses(index) > 0) continue;  // its colour is settled
            const Field field = field_of(index);
            Item& item = items_[index];
            if (item.colours > 0)
                plan_.uses_.push_back({field,
                                       colour != none ? Use::Kind::colour : Use::Kind::exclusive,
                                       colour != none ? colours_[colour] : 1});
            else if (item.most > 1 || item.is_unbounded)
                plan_.uses_.push_back(
                    {field, item.is_unbounded ? Use::Kind::count_to_enough : Use::Kind::count,
                     static_cast<Word>(item.most)});
            else
                bits_.emplace_back(move, field);
            if (--item.options_left == 0 && !is_primary) release(field);
        }
        plan_.moves_.push_back({option, first_use, static_cast<Index>(plan_.uses_.size())});
    }

    /// An item that can never have too many uses is counted only until it has enough.
    Field field_of(Index index) {
        Item& item = items_[index];
        if (item.field) return *item.field;
        const Matrix::Column& column = matrix_.items[index];
        const Uses used = assumed_.usage.uses(index);
        item.least = std::clamp<Uses>(column.least - used, 0, item.options_left + 1);
        item.is_unbounded = column.most - used > 1 && column.most - used >= item.options_left;
        item.most = item.is_unbounded ? item.least : column.most - used;
        return item.field.emplace(allocate(static_cast<int>(
            std::bit_width(item.colours > 0 ? item.colours + 1 : static_cast<Word>(item.most)))));
    }

    Field allocate(int width) {
        if (std::vector<Field>& free = free_[width]; !free.empty()) {
            const Field field = free.back();
            free.pop_back();
            return field;
        }
        if (width == 0) return {};
        if (next_.shift + width > 64) next_ = {static_cast<Index>(plan_.words_++)};
        return {next_.word, std::exchange(next_.shift, next_.shift + width), width};
    }

    /// The bits are cleared after the present step, and are free from the next.
    void release(Field field) {
        releases_.emplace_back(plan_.steps_.size() - 1, field);
        freed_.push_back(field);
    }

    Plan& plan_;
    const Matrix& matrix_;
    const Assumed& assumed_;
    std::vector<Item> items_;
    std::vector<Word> colours_;  // from 2, for each item; 1 is a use with no colour
    std::vector<std::pair<std::size_t, Field>> bits_, releases_;
    Field next_;
    std::map<int, std::vector<Field>> free_;
    std::vector<Field> freed_;
};

Plan::Plan(const Matrix& matrix, const Subproblem& assumptions, std::size_t most_words,
           const Stopper& stopper) {
    const Assumed assumed(matrix, assumptions);
    is_possible_ = assumed.is_possible;
    if (!is_possible_) return;
    for (const Index option : assumed.taken) assumed_.push_back({option});
    try {
        Builder(*this, matrix, assumed, StopCheck(stopper)).write_masks(most_words);
    } catch (const Stopped&) {
        is_unfinished_ = true;
    }
}

bool Plan::count_uses(Index move, Word* state) const {
    for (Index at = moves_[move].first_use; at < moves_[move].end_use; ++at) {
        const auto [field, kind, value] = uses_[at];
        const Word old = field.get(state);
        if (kind == Use::Kind::count || kind == Use::Kind::count_to_enough) {
            if (old == value && kind == Use::Kind::count) return false;
            if (old < value) state[field.word] += Word{1} << field.shift;
        } else {
            if (old != 0 && (old != value || kind == Use::Kind::exclusive)) return false;
            state[field.word] |= value << field.shift;
        }
    }
    return true;
}

}  // namespace gavotte::detail
