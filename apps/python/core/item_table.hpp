#pragma once

#include <gavotte/problem.hpp>
#include <support/random.hpp>

#include <nanobind/nanobind.h>

namespace gavotte::python {

/// Finds items by the user's keys, which it compares as a dict does. A big dict spends most of a
/// look-up waiting for memory, whereas this table can fetch for several keys at once.
class ItemTable {
public:
    struct Key {
        nanobind::object value;
        Py_hash_t hash = 0;
    };

    /// Makes it quicker to find these keys next.
    void prefetch(std::span<const Key> keys) const {
        for (const Key& key : keys) __builtin_prefetch(&slots_[first_slot(key)]);
        for (const Key& key : keys) __builtin_prefetch(slots_[first_slot(key)].key.value.ptr());
    }

    std::optional<Item> find(const Key& key) const {
        for (std::size_t at = first_slot(key); slots_[at].key.value; at = next_slot(at))
            if (are_equal(slots_[at].key, key)) return slots_[at].item;
        return std::nullopt;
    }

    /// The key must be new.
    void add(const Key& key, Item item) {
        if (2 * ++size_ > slots_.size())
            for (Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
                if (old.key.value) put(std::move(old));
        put({key, item});
    }

private:
    struct Slot {
        Key key;
        Item item;
    };

    static bool are_equal(const Key& a, const Key& b) {
        if (a.hash != b.hash) return false;
        const int answer = PyObject_RichCompareBool(a.value.ptr(), b.value.ptr(), Py_EQ);
        if (answer < 0) throw nanobind::python_error();
        return answer != 0;
    }

    std::size_t first_slot(const Key& key) const { return mix(key.hash) & (slots_.size() - 1); }
    std::size_t next_slot(std::size_t at) const { return (at + 1) & (slots_.size() - 1); }

    void put(Slot slot) {
        std::size_t at = first_slot(slot.key);
        while (slots_[at].key.value) at = next_slot(at);
        slots_[at] = std::move(slot);
    }

    std::vector<Slot> slots_ = std::vector<Slot>(32);  // a power of two, and at most half full
    std::size_t size_ = 0;
};

}  // namespace gavotte::python
