// Makes a problem of Python's own values. It is in C++ because it runs once for every entry. It
// finds each mistake before the library does, so that the error can show the user's own item.
#include <support/concat.hpp>

#include <algorithm>
#include <set>

#include "bindings.hpp"
#include "interruption.hpp"
#include "item_table.hpp"
#include "settings.hpp"

namespace gavotte::python {
namespace {

template <class... Parts>
[[noreturn]] void refuse_type(const Parts&... parts) {
    throw nb::type_error(concat(parts...).c_str());
}

template <class... Parts>
[[noreturn]] void refuse_value(const Parts&... parts) {
    throw nb::value_error(concat(parts...).c_str());
}

bool is_mapping(nb::handle value) {
    return nb::isinstance(value, nb::module_::import_("collections.abc").attr("Mapping"));
}

std::string shown(nb::handle value) { return to_text(nb::repr(value)); }

/// What DLX text and lessons call an item or a colour. ("r", 1) is "r,1", and "row 1" is "row_1".
std::string name_of(nb::handle value) {
    std::string name;
    if (nb::isinstance<nb::tuple>(value)) {
        for (const nb::handle part : nb::borrow<nb::tuple>(value))
            name += concat(name.empty() ? "" : ",", to_text(part));
    } else {
        name = to_text(value);
    }
    const auto is_reserved = [](unsigned char c) { return c <= ' ' || c == ':' || c == '|'; };
    std::ranges::replace_if(name, is_reserved, '_');
    return name;
}

class Builder {
public:
    /// `option_names` is None if options are known by their numbers. `in_order` sorts a set.
    Builder(nb::handle option_names, nb::handle in_order)
        : option_names_(option_names), in_order_(in_order) {}

    /// A secondary item has no multiplicity.
    void declare(nb::handle key, std::optional<Multiplicity> multiplicity) {
        std::string name = name_of(key);
        while (name.empty() || problem_.find_item(name)) name += concat('_', problem_.item_count());
        const Item item = multiplicity ? problem_.add_item(name, *multiplicity)
                                       : problem_.add_secondary_item(name);
        table_.add(hashed(key), item);
        keys_.append(key);
        last_option_.push_back(SIZE_MAX);
    }

    /// From now on, an item that has not been declared is an error.
    void refuse_new_items() { infers_items_ = false; }

    void add_option(nb::handle option, nb::handle cost) {
        entries_.clear();
        const bool is_sequence = PyList_Check(option.ptr()) || PyTuple_Check(option.ptr());
        if (PyAnySet_Check(option.ptr()))
            add_unordered_entries(option);
        else if (!is_sequence && (PyDict_Check(option.ptr()) || is_mapping(option)))
            add_coloured_entries(option);
        else
            for (const Key& key : keys_in(is_sequence ? option : items_in(option))) add_entry(key);
        problem_.add_option(entries_, cost ? cost_from(cost) : 0);
    }

    nb::tuple result() const {
        nb::dict colours;
        for (const auto [colour, name] : colour_names_) colours[name] = colour;
        bool holds_secondary = false;
        for (const Item item : problem_.items())
            holds_secondary |= !problem_.is_primary(item) && last_option_[item.index] != SIZE_MAX;
        return nb::make_tuple(FilteredProblem{problem_}, keys_, colours, holds_secondary);
    }

private:
    using Key = ItemTable::Key;

    /// "option 3" or "option 'A'", for the one that is being added.
    std::string this_option() const {
        const std::size_t number = problem_.option_count();
        return "option " +
               (option_names_.is_none() ? concat(number) : shown(option_names_[nb::int_(number)]));
    }

    // A string would pass for its characters, which is seldom what was meant.
    nb::handle items_in(nb::handle option) const {
        const bool is_text = nb::isinstance<nb::str>(option) || nb::isinstance<nb::bytes>(option);
        if (!is_text && nb::isinstance<nb::iterable>(option)) return option;
        refuse_type(this_option(), " is ", shown(option), ", not a list, set or dict of items");
    }

    /// For an item or a colour of this option.
    Key hashed(nb::handle value) const {
        const Py_hash_t hash = PyObject_Hash(value.ptr());
        if (hash != -1) return {nb::borrow(value), hash};
        if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
        PyErr_Clear();
        refuse_type(this_option(), " holds ", shown(value),
                    ", which is not hashable; use a tuple for a list, or a frozenset for a set");
    }

    std::span<const Key> keys_in(nb::handle option) {
        own_keys_.clear();
        for (const nb::handle value : option) own_keys_.push_back(hashed(value));
        table_.prefetch(own_keys_);
        return own_keys_;
    }

    Item item_for(const Key& key) {
        if (const std::optional<Item> item = table_.find(key)) return *item;
        if (!infers_items_)
            refuse_value(this_option(), " holds the item ", shown(key.value),
                         ", which is in neither primary nor secondary");
        declare(key.value, Multiplicity());
        return {static_cast<std::uint32_t>(problem_.item_count() - 1)};
    }

    Entry& add_entry(const Key& key) { return add_entry(key, item_for(key)); }

    Entry& add_entry(const Key& key, Item item) {
        const std::size_t option = problem_.option_count();
        if (std::exchange(last_option_[item.index], option) == option) {
            const bool is_bit = name_of(key.value) == "0" || name_of(key.value) == "1";
            refuse_value(
                this_option(), " holds the item ", shown(key.value), " twice",
                is_bit ? "; if these are the rows of a 0/1 matrix, give one NumPy array" : "");
        }
        return entries_.emplace_back(item);
    }

    // The order of a set changes from run to run, and the order of the items decides which solution
    // comes first.
    void add_unordered_entries(nb::handle option) {
        nb::set new_keys;
        for (const Key& key : keys_in(option)) {
            if (const std::optional<Item> item = table_.find(key))
                add_entry(key, *item);
            else
                new_keys.add(key.value);
        }
        for (const nb::handle key : new_keys.size() > 1 ? in_order_(new_keys) : new_keys)
            add_entry(hashed(key));
        std::ranges::sort(entries_, {}, &Entry::item);
    }

    void add_coloured_entries(nb::handle option) {
        for (const nb::handle pair : option.attr("items")()) {
            const nb::object key = pair[0], colour = pair[1];
            Entry& entry = add_entry(hashed(key));
            if (colour.is_none()) continue;
            if (problem_.is_primary(entry.item))
                refuse_value(this_option(), " gives the colour ", shown(colour), " to the item ",
                             shown(key), ", but only secondary items take colours");
            entry.colour = colour_name(colour);
        }
    }

    // The library compares colours as text, but 7 and "7" differ in Python, and 7 and 7.0 do not.
    std::string colour_name(nb::handle colour) {
        if (colour_names_.contains(hashed(colour).value)) return to_text(colour_names_[colour]);
        std::string name = name_of(colour);
        while (name.empty() || !used_colour_names_.insert(name).second)
            name += concat('_', used_colour_names_.size());
        colour_names_[colour] = to_str(name);
        return name;
    }

    Cost cost_from(nb::handle value) const {
        const nb::object whole = nb::steal(PyNumber_Long(value.ptr()));
        if (!whole) PyErr_Clear();
        Cost cost = 0;
        if (whole && whole.equal(value) && nb::try_cast(whole, cost) && cost >= 0) return cost;
        refuse_value(
            this_option(), " costs ", shown(value),
            ", but a cost is a whole number from 0 to 2**63 - 1; scale or round the costs");
    }

    nb::handle option_names_, in_order_;
    bool infers_items_ = true;
    Problem problem_;
    ItemTable table_;
    nb::list keys_;                         // by item
    std::vector<std::size_t> last_option_;  // that has held each item
    nb::dict colour_names_;
    std::set<std::string> used_colour_names_;

    // Of the option that is being added.
    std::vector<Key> own_keys_;
    std::vector<Entry> entries_;
};

nb::tuple build_problem(nb::handle options, nb::handle option_names, nb::handle costs,
                        const nb::dict& declared, bool infers_items, nb::handle in_order) {
    using Bounds = std::pair<std::int64_t, std::int64_t>;
    Builder builder(option_names, in_order);
    for (const auto [key, value] : declared) {
        const auto bounds = nb::cast<std::optional<Bounds>>(value);
        builder.declare(key, bounds ? std::optional(Multiplicity(bounds->first, bounds->second))
                                    : std::nullopt);
    }
    if (!infers_items) builder.refuse_new_items();
    std::size_t number = 0;
    for (const nb::handle option : options) {
        handle_signals();
        builder.add_option(option, costs.is_none() ? nb::object() : nb::object(costs[number++]));
    }
    return builder.result();
}

}  // namespace

void bind_build(nb::module_& module) {
    module.def("build_problem", build_problem, nb::arg("options"), nb::arg("option_names").none(),
               nb::arg("costs").none(), nb::arg("declared"), nb::arg("infers_items"),
               nb::arg("in_order"));
}

}  // namespace gavotte::python
