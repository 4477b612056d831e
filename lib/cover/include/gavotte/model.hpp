#pragma once

#include <gavotte/search.hpp>

#include <map>
#include <sstream>
#include <stdexcept>
#include <tuple>

namespace gavotte {

/// A problem in your own types. Each item is known by a `Key`, which needs `<`, and each option
/// carries a `Label`. A model goes wherever a Problem does.
///
/// An item exists from its first mention, so mention up front any that must be covered but may be
/// in no option. Its name is what `<<` prints for the key, or for the parts of a pair or tuple.
template <class Key, class Label>
class Model {
public:
    // These three throw std::invalid_argument if the key stands for another kind of item already.

    /// The primary item of this key. A new one is used exactly once.
    Item item(const Key& key) {
        const auto known = items_.find(key);
        const bool primary = known != items_.end() && problem_.is_primary(known->second);
        return primary ? known->second : item(key, {});
    }
    /// The same, with a multiplicity.
    Item item(const Key& key, Multiplicity multiplicity) { return find_or_add(key, multiplicity); }
    /// The secondary item of this key.
    Item secondary_item(const Key& key) { return find_or_add(key, std::nullopt); }

    /// As Problem::add_option().
    Option add_option(Label label, const std::vector<Entry>& entries, Cost cost = 0) {
        return labelled(problem_.add_option(entries, cost), std::move(label));
    }
    /// The same from any vector, array or span, of items or of entries.
    template <class Parts>
    Option add_option(Label label, const Parts& parts, Cost cost = 0) requires
        std::convertible_to<const Parts&, std::span<const Item>> ||
        std::convertible_to<const Parts&, std::span<const Entry>> {
        return labelled(problem_.add_option(parts, cost), std::move(label));
    }

    /// The same with a floating-point cost, which must be whole.
    template <class Parts = std::vector<Entry>>
    Option add_option(Label label, const Parts& parts, std::floating_point auto cost) {
        return add_option(std::move(label), parts, detail::whole_cost(cost));
    }

    /// The key that the item stands for. Throws std::invalid_argument if it has no item of that
    /// number.
    Key key(Item item) const {
        if (const auto known = keys_.find(item); known != keys_.end()) return known->second;
        throw std::invalid_argument("item " + std::to_string(item.index) + " is not in this model");
    }

    /// What the option was added with.
    Label label(Option option) const {
        if (option.index < labels_.size()) return labels_[option.index];
        throw std::invalid_argument("option " + std::to_string(option.index) +
                                    " is not in this model");
    }

    /// The labels of the chosen options, in the order they were added.
    std::vector<Label> labels(const Solution& solution) const {
        std::vector<Label> chosen;
        for (const Option option : solution) chosen.push_back(label(option));
        return chosen;
    }

    /// It lasts as long as the model.
    const Problem& problem() const { return problem_; }
    operator const Problem&() const { return problem_; }

private:
    Option labelled(Option option, Label label) {
        labels_.push_back(std::move(label));
        return option;
    }

    Item find_or_add(const Key& key, std::optional<Multiplicity> primary) {
        if (const auto known = items_.find(key); known != items_.end()) {
            const Item old = known->second;
            if (problem_.is_primary(old) ? primary == problem_.multiplicity(old) : !primary)
                return old;
            throw std::invalid_argument("the item '" + problem_.name(old) +
                                        "' was first mentioned with another kind or multiplicity");
        }
        std::ostringstream printed;
        print(printed, key);
        std::string name = printed.str();
        while (name.empty() || problem_.find_item(name))
            name += '_' + std::to_string(items_.size());
        const Item added =
            primary ? problem_.add_item(name, *primary) : problem_.add_secondary_item(name);
        items_.emplace(key, added);
        keys_.emplace_hint(keys_.end(), added, key);
        return added;
    }

    template <class Part>
    static void print(std::ostringstream& out, const Part& part) {
        if constexpr (requires { out << part; })
            out << part;
        else if constexpr (std::is_enum_v<Part>)
            out << static_cast<long long>(part);
        else if constexpr (requires { std::tuple_size<Part>::value; })
            std::apply([&](const auto&... parts) { ((separate(out), print(out, parts)), ...); },
                       part);
    }

    static void separate(std::ostringstream& out) {
        if (out.tellp() > 0) out << ',';
    }

    Problem problem_;
    std::map<Key, Item> items_;
    std::map<Item, Key> keys_;   // a vector would need keys that can be assigned
    std::vector<Label> labels_;  // by option
};

}  // namespace gavotte
