#pragma once

#include <cover/readers.hpp>

#include "model/matrix.hpp"

namespace gavotte::text {

/// Makes a problem from lines in Knuth's syntax. Other formats are translated into such lines. It
/// throws InputError.
class DlxBuilder {
public:
    /// The callback must outlive it.
    explicit DlxBuilder(const OnOption& on_option) : on_option_(on_option) {}

    bool has_items() const { return problem_.item_count() > 0; }
    bool has_item(std::string_view name) const { return problem_.find_item(name).has_value(); }

    /// Takes the line of items, and from then on options.
    void add(const Line& line);
    Problem finish() const;

private:
    void read_items();
    void read_item(std::string_view token, bool primary);
    Multiplicity read_bounds(std::string_view token) const;
    void read_option();
    void read_entry(std::string_view token);
    Cost add_cost(Cost sum, std::string_view token) const;

    [[noreturn]] void fail_unknown(std::string_view name) const;
    template <class... Parts>
    [[noreturn]] void fail(const Parts&... parts) const;

    const OnOption& on_option_;
    Problem problem_;
    Line line_{"", 1};
    std::vector<Entry> entries_;
    std::vector<detail::Index> last_option_of_;  // by item
};

}  // namespace gavotte::text
