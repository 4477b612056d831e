#pragma once

#include <limits>
#include <map>

#include "flag.hpp"

namespace gavotte::cli {

constexpr bool common = false, rare = true;

/// A flag as one command offers it.
struct FlagUse {
    Flag flag;
    std::string_view value;  // what the help calls its value; empty if it takes none
    std::string_view help;
    bool is_rare = false;  // if so, only --help-all explains it
    bool is_list = false;  // if so, repeating it adds to its value, after a comma
};

/// What a command accepts, and its help.
struct Syntax {
    std::string_view usage;
    std::vector<FlagUse> flags;
    std::string_view examples;

    std::string help(bool all) const;
};

/// Thrown for --help, which ends a command before it starts.
struct Help {
    std::string text;
};

/// The words of a command line, checked against a syntax. Every mistake throws.
class Arguments {
public:
    Arguments(const Syntax& syntax, const std::vector<std::string>& words);

    bool has(Flag flag) const { return values_.contains(flag); }
    std::optional<std::string> text(Flag flag) const;
    std::optional<std::uint64_t> number(
        Flag flag, std::uint64_t least,
        std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
    std::optional<std::chrono::duration<double>> seconds(Flag flag) const;
    /// The value of --to, which must be one of those offered.
    std::optional<OutputFormat> format(std::initializer_list<OutputFormat> offered) const;

    /// The row of a table that has this name, which is a value of the flag.
    template <class Table>
    static const typename Table::value_type& row_named(Flag flag, std::string_view name,
                                                       const Table& table) {
        std::vector<std::string_view> names;
        names.reserve(table.size());
        for (const auto& row : table) names.push_back(row.name);
        return table[position(flag, name, names)];
    }

    /// The value in a table of Named whose name the flag gives.
    template <class Table>
    auto choice(Flag flag, const Table& table) const {
        return has(flag) ? std::optional(row_named(flag, *text(flag), table).value) : std::nullopt;
    }

    /// The words that are not options, or "-" if there are none.
    const std::vector<std::string>& files() const { return files_; }
    /// For a command that reads none.
    void refuse_files() const;
    /// The whole command, with each flag and each value as a word.
    const std::vector<std::string>& command() const { return command_; }

private:
    void add(const FlagUse& use, const std::string& value);
    static std::size_t position(Flag flag, std::string_view word,
                                std::span<const std::string_view> names);

    std::map<Flag, std::string> values_;
    std::vector<std::string> files_, command_;
};

}  // namespace gavotte::cli
