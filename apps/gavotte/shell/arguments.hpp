#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace gavotte::cli {

constexpr bool common = false, rare = true;

struct Flag {
    std::string_view name;   // without the dashes
    std::string_view value;  // what the help calls its value; empty if it takes none
    std::string_view help;
    bool is_rare = false;  // if so, only --help-all explains it
    bool is_list = false;  // if so, repeating it adds to its value, after a comma
};

/// What a command accepts, and its help.
struct Syntax {
    std::string_view usage;
    std::vector<Flag> flags;
    std::string_view examples;

    std::string help(bool all) const;
};

template <class Value>
struct Named {
    std::string_view name;
    Value value;
};

/// Thrown for --help, which ends a command before it starts.
struct Help {
    std::string text;
};

/// The words of a command line, checked against a syntax. Every mistake throws.
class Arguments {
public:
    Arguments(const Syntax& syntax, const std::vector<std::string>& words);

    bool has(std::string_view flag) const { return values_.contains(flag); }
    std::optional<std::string> text(std::string_view flag) const;
    std::optional<std::uint64_t> number(
        std::string_view flag, std::uint64_t least,
        std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
    std::optional<double> seconds(std::string_view flag) const;

    /// The row of a table whose name the flag gives, or null without the flag.
    template <class Table>
    const typename Table::value_type* choice(std::string_view flag, const Table& table) const {
        return has(flag) ? &row_named(flag, *text(flag), table) : nullptr;
    }

    template <class Table>
    static const typename Table::value_type& row_named(std::string_view flag, std::string_view name,
                                                       const Table& table) {
        std::vector<std::string_view> names;
        names.reserve(table.size());
        for (const auto& row : table) names.push_back(row.name);
        return table[position(flag, name, names)];
    }

    /// That row's value.
    template <class Table, class Value>
    Value value(std::string_view flag, const Table& table, Value otherwise) const {
        return has(flag) ? choice(flag, table)->value : otherwise;
    }

    /// The words that are not options, or "-" if there are none.
    const std::vector<std::string>& files() const { return files_; }
    /// For a command that reads none.
    void refuse_files() const;

private:
    static std::size_t position(std::string_view flag, std::string_view word,
                                std::span<const std::string_view> names);

    std::map<std::string, std::string, std::less<>> values_;
    std::vector<std::string> files_;
};

}  // namespace gavotte::cli
