// The ranges and iterators that other headers return. Nobody needs to include this, or name them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

namespace gavotte::detail {

/// The values `Value{0}`, `Value{1}` and so on, up to a size.
template <class Value>
class NumberedRange {
public:
    class Iterator {
    public:
        using value_type = Value;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::input_iterator_tag;
        using iterator_concept = std::forward_iterator_tag;

        explicit Iterator(std::uint32_t index = 0) : index_(index) {}

        Value operator*() const { return {index_}; }
        Iterator operator++(int) { return Iterator(index_++); }
        Iterator& operator++() {
            ++index_;
            return *this;
        }
        friend bool operator==(Iterator, Iterator) = default;

    private:
        std::uint32_t index_;
    };

    explicit NumberedRange(std::size_t size) : size_(static_cast<std::uint32_t>(size)) {}

    Iterator begin() const { return Iterator(0); }
    Iterator end() const { return Iterator(size_); }
    std::size_t size() const { return size_; }

private:
    std::uint32_t size_;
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
