// The text of checkpoints, shard results and messages to helpers: a kind, a version, some values in
// a fixed order, and a checksum of all that.
//
//     gavotte-shard 1 search=8134 shard=2 shards=4 ... check=9127
#pragma once

#include <gavotte/search.hpp>

#include "matrix.hpp"

namespace gavotte::detail {

/// Tells apart texts that differ by accident.
std::uint64_t hash_of(std::string_view text);

class FormWriter {
public:
    FormWriter(std::string_view kind, int version);

    void number(std::string_view name, WideCost value);
    void text(std::string_view name, std::string_view value);
    void numbers(std::string_view name, std::span<const Index> values);
    void options(std::string_view name, std::span<const Option> values);
    void solutions(std::string_view name, std::span<const Solution> values);

    /// One line, with its end.
    std::string sealed() const;

private:
    void start(std::string_view name);

    std::string text_;
};

/// Everything here throws StoredDataError, which starts with `source`, if the text is not as
/// expected.
class FormReader {
public:
    /// The text must outlive it. `noun` is what errors call this kind.
    FormReader(std::string_view text, std::string_view kind, int newest_version, std::string source,
               std::string_view noun);

    /// Checks the start of a text before the rest has been read.
    static void check_kind(std::string_view text, std::string_view kind, const std::string& source,
                           std::string_view noun);

    std::uint64_t number(std::string_view name,
                         std::uint64_t most = std::numeric_limits<std::uint64_t>::max());
    WideCost wide_number(std::string_view name);
    std::string text(std::string_view name);
    /// Each is below `bound`, or is `none`.
    std::vector<Index> numbers(std::string_view name, std::size_t bound);
    std::vector<Option> options(std::string_view name, std::size_t bound);
    std::vector<Solution> solutions(std::string_view name, std::size_t bound);

    [[noreturn]] void fail(std::string_view cause) const;

private:
    std::string_view value(std::string_view name);
    [[noreturn]] void fail_at(std::string_view name) const;

    std::string_view rest_;
    std::string source_;
    std::string_view noun_;
};

void write_problem(FormWriter& form, const Problem& problem, const Settings& settings);
Problem read_problem(FormReader& form, Settings& settings);

/// Stands for a search: its problem, its tree, its limit, whether it has a filter, and `more`.
std::uint64_t fingerprint(const Problem& problem, const Settings& settings, std::string_view more);

}  // namespace gavotte::detail
