#include "problem_record.hpp"

namespace gavotte::detail {

constexpr std::uint64_t unusable = UINT64_MAX;

void write_problem(RecordWriter& record, const Problem& problem, const Settings& settings) {
    const Matrix& matrix = Matrix::of(problem);
    record.number("items", matrix.item_count());
    for (Index item = 0; item < matrix.item_count(); ++item) {
        record.text("name", matrix.item_names[item]);
        record.number("least", matrix.items[item].least);
        // A `most` of 0 marks a secondary item, so one that may not be used has another mark.
        const Uses most = matrix.items[item].most;
        record.number("most", !matrix.items[item].primary ? 0 : most == 0 ? unusable : most);
    }
    record.number("options", matrix.option_count());
    std::vector<Index> items, colours;
    for (Index option = 0; option < matrix.option_count(); ++option) {
        items.clear();
        colours.clear();
        for (const Matrix::Entry entry : matrix.row(option)) {
            items.push_back(entry.item);
            colours.push_back(entry.colour);
        }
        record.numbers("items", items);
        record.numbers("colours", colours);
        record.number("cost", matrix.costs[option]);
    }
    record.number("branch", static_cast<int>(settings.branch));
    record.numbers("taken", Assumed::as_set(matrix, settings.assumptions.taken));
    record.numbers("banned", Assumed::as_set(matrix, settings.assumptions.banned));
}

Problem read_problem(RecordReader& record, Settings& settings) {
    Problem problem;
    for (std::uint64_t left = record.number("items"); left > 0; --left) {
        const std::string name = record.text("name");
        const std::uint64_t least = record.number("least"), most = record.number("most");
        most == 0 ? problem.add_secondary_item(name)
                  : problem.add_item(name, {least, most == unusable ? 0 : most});
    }
    for (std::uint64_t left = record.number("options"); left > 0; --left) {
        const std::vector<Index> items = record.numbers("items", problem.item_count()),
                                 colours = record.numbers("colours", none);
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < items.size(); ++i)
            entries.push_back(colours.at(i) == none ? Item{items[i]}
                                                    : Item{items[i]}.coloured(colours[i]));
        problem.add_option(entries, static_cast<Cost>(record.number("cost")));
    }
    settings.branch =
        static_cast<Branch>(record.number("branch", static_cast<int>(Branch::nonsharp)));
    settings.assumptions.taken = record.options("taken", problem.option_count());
    settings.assumptions.banned = record.options("banned", problem.option_count());
    return problem;
}

std::uint64_t fingerprint(const Problem& problem, const Settings& settings, std::string_view more) {
    RecordWriter record({"search", 1, "search"});
    write_problem(record, problem, settings);
    record.number("limit", settings.limit ? WideCost{*settings.limit} + 1 : 0);
    record.number("filter", settings.filter ? 1 : 0);
    if (settings.cost_below) record.text("beat", std::to_string(*settings.cost_below));
    record.text("more", more);
    return checksum_of(record.finish());
}

}  // namespace gavotte::detail
