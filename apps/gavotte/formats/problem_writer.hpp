#pragma once

#include <gavotte/long_search.hpp>
#include <gavotte/solver.hpp>
#include <packing/write.hpp>
#include <support/json_writer.hpp>

#include "options/flag.hpp"
#include "status.hpp"

namespace gavotte::cli {

/// What a solution costs, and the least that any can.
struct BoundedCost {
    Cost cost, lower_bound;
};

/// Writes the answers about one exact-cover problem in one format. Each call appends to `out`.
///
/// A solution is written in two stages, since a shard stores the first and `merge` does the second.
class ProblemWriter {
public:
    virtual ~ProblemWriter() = default;

    /// The solution in the command's own terms.
    virtual void describe(std::string& out, const Solution& solution) = 0;
    /// That description, with its cost and whatever else the format puts round it.
    virtual void solution(std::string& out, std::string_view description,
                          std::optional<BoundedCost> cost, bool is_first) const = 0;
    virtual void status(std::string& out, Status status) const = 0;
    /// Called at the end of a list of solutions.
    virtual void finish(std::string& /*out*/) const {}

    // A format that has no form of its own for these writes them as text.
    virtual void count(std::string& out, const Total& total) const;
    virtual void stopped(std::string& out, const CostBounds& /*bounds*/) const {
        status(out, Status::stopped);
    }
    virtual void estimate(std::string& out, const Estimate& estimate) const;
    virtual void reason(std::string& out, const Problem& problem, const Reason& reason,
                        bool is_minimal) const;

    /// What the text of each solution ends with.
    virtual std::string_view solution_end() const { return "\n"; }
    /// Whether its text is for print_drawing().
    virtual bool is_drawing() const { return false; }

    /// What a shard's result calls the format. If it can be used with --shard, make_writer_named()
    /// must know it for ever.
    virtual std::string_view stored_name() const { return ""; }
};

/// Appends a solution as text, with the end of its last line.
using DescribeAsText = std::function<void(std::string& out, const Solution&)>;
/// Writes a solution as some members of an object.
using DescribeAsJson = std::function<void(JsonWriter& json, const Solution&)>;

/// For solutions that take one line each.
std::unique_ptr<ProblemWriter> make_line_writer(DescribeAsText describe);
/// For solutions that take several lines, and end with an empty one.
std::unique_ptr<ProblemWriter> make_block_writer(DescribeAsText describe);
/// The same for pictures, which may be in colour and hold no names.
std::unique_ptr<ProblemWriter> make_drawing_writer(DescribeAsText describe);
std::unique_ptr<ProblemWriter> make_json_writer(DescribeAsJson describe);
/// An option as a line of DLX text, with no line end.
using OptionText = std::function<std::string_view(Option)>;
/// For solutions as their options, in the format `text`, `ids` or `json`.
std::unique_ptr<ProblemWriter> make_option_writer(OutputFormat format, const OptionText& text_of);
/// One drawing of all the solutions. The letters must outlive it, and may be null if there is none.
std::unique_ptr<ProblemWriter> make_svg_writer(const packing::Letters* letters);

/// The writer with this stored name. It cannot describe solutions.
inline std::unique_ptr<ProblemWriter> make_writer_named(std::string_view name) {
    if (name == "json") return make_json_writer({});
    return name == "block" ? make_block_writer({}) : make_line_writer({});
}

/// "12", or "at least 12".
std::string count_text(const Total& total);
/// The members of a JSON object that tell a count.
void write_count(JsonWriter& json, const Total& total);

}  // namespace gavotte::cli
