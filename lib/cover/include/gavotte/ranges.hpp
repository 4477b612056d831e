// The ranges and iterators that other headers return. Nobody needs to include this, or name them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>

namespace gavotte::detail {

/// A random-access view of the values `Value{0}`, `Value{1}` and so on, up to a size. It stands in
/// for std::views::iota and transform, which Clang 14 cannot compile with GCC's library.
template <class Value>
class NumberedRange : public std::ranges::view_base {
public:
    class Iterator {
    public:
        using value_type = Value;
        using reference = Value;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::random_access_iterator_tag;

        explicit Iterator(difference_type index = 0) : index_(index) {}

        Value operator*() const { return {static_cast<std::uint32_t>(index_)}; }
        Value operator[](difference_type n) const { return *(*this + n); }

        Iterator& operator+=(difference_type n) { return *this = *this + n; }
        Iterator& operator-=(difference_type n) { return *this = *this - n; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return Iterator(index_++); }
        Iterator operator--(int) { return Iterator(index_--); }

        friend Iterator operator+(Iterator at, difference_type n) {
            return Iterator(at.index_ + n);
        }
        friend Iterator operator+(difference_type n, Iterator at) { return at + n; }
        friend Iterator operator-(Iterator at, difference_type n) { return at + -n; }
        friend difference_type operator-(Iterator a, Iterator b) { return a.index_ - b.index_; }
        friend auto operator<=>(Iterator, Iterator) = default;

    private:
        difference_type index_;
    };

    explicit NumberedRange(std::size_t size = 0) : size_(size) {}

    Iterator begin() const { return Iterator(0); }
    Iterator end() const { return Iterator(static_cast<std::ptrdiff_t>(size_)); }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    Value operator[](std::size_t index) const { return {static_cast<std::uint32_t>(index)}; }

private:
    std::size_t size_;
};

/// An iterator over what `source.next()` gives. It asks for a value only when it is read or
/// compared, so a loop that leaves early pays for nothing more. The source keeps in `current_` the
/// value that has been looked at but not passed.
template <class Source, class Value>
class LazyIterator {
public:
    using value_type = Value;
    using difference_type = std::ptrdiff_t;

    explicit LazyIterator(Source& source) : source_(&source) {}

    const Value& operator*() const { return *fetched(); }
    const Value* operator->() const { return &*fetched(); }
    bool operator==(std::default_sentinel_t /*end*/) const { return !fetched(); }
    void operator++(int) { ++*this; }
    LazyIterator& operator++() {
        fetched().reset();
        return *this;
    }

private:
    std::optional<Value>& fetched() const {
        if (!source_->current_) source_->current_ = source_->next();
        return source_->current_;
    }

    Source* source_;
};

}  // namespace gavotte::detail

/// Its iterators stay valid after it is gone.
template <class Value>
inline constexpr bool std::ranges::enable_borrowed_range<gavotte::detail::NumberedRange<Value>> =
    true;
