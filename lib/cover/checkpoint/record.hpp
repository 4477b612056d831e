// A *record* is the text of a checkpoint, a shard's result, or a message to a remote worker. It is
// one line: a tag, a version, some named values in a fixed order, and a checksum of all that.
//
//     gavotte-shard 1 search=8134 shard=2 shards=4 ... check=9127
#pragma once

#include "tree/subtrees.hpp"

namespace gavotte::detail {

/// It detects accidents, not tampering.
std::uint64_t checksum_of(std::string_view text);

struct RecordKind {
    std::string_view tag;
    /// The one that is written. Earlier ones are read too.
    int version;
    /// What errors call it.
    std::string_view noun;

    /// Throws StoredDataError, which starts with `source`, unless the text starts with the tag.
    void check_start(std::string_view text, const std::string& source) const;
};

class RecordWriter {
public:
    explicit RecordWriter(const RecordKind& kind);

    void number(std::string_view name, WideCost value);
    void text(std::string_view name, std::string_view value);
    void numbers(std::string_view name, std::span<const Index> values);
    void options(std::string_view name, std::span<const Option> values);
    void solutions(std::string_view name, std::span<const Solution> values);
    /// Their routes need version 2 of the record.
    void subtrees(std::span<const Subtrees> values);

    /// The whole line, with its checksum and its end.
    std::string finish() const;

private:
    void start(std::string_view name);

    std::string text_;
    int version_;
};

/// Reads the values in the order they were written. Everything here throws StoredDataError, which
/// starts with `source`, if the text is not as expected.
class RecordReader {
public:
    /// The text must outlive it.
    RecordReader(const RecordKind& kind, std::string_view text, std::string source);

    int version() const { return version_; }

    std::uint64_t number(std::string_view name,
                         std::uint64_t most = std::numeric_limits<std::uint64_t>::max());
    WideCost wide_number(std::string_view name);
    std::string text(std::string_view name);
    /// Each is below `bound`, or is `none`.
    std::vector<Index> numbers(std::string_view name, std::size_t bound);
    // In these, each option is below `bound`.
    std::vector<Option> options(std::string_view name, std::size_t bound);
    std::vector<Solution> solutions(std::string_view name, std::size_t bound);
    std::vector<Subtrees> subtrees(std::size_t bound);

    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::string_view value(std::string_view name);
    [[noreturn]] void fail_at(std::string_view name) const;

    std::string_view rest_;
    std::string source_;
    std::string_view noun_;
    int version_ = 0;
};

}  // namespace gavotte::detail
