#include <cover/source.hpp>
#include <cover/why_none.hpp>
#include <support/text.hpp>

#include "puzzle.hpp"

namespace gavotte::playground {
namespace {

/// A warning is "NAME:LINE: warning: TEXT", or the same with no line. The name is empty here.
Remark remark_of(std::string_view warning) {
    constexpr std::string_view label = ": warning: ";
    const std::size_t end = warning.find(label);
    return {"cover", end == 0 ? 0 : to_number<std::size_t>(warning.substr(1, end - 1)).value_or(0),
            std::string(warning.substr(end + label.size()))};
}

class CoverPuzzle : public Puzzle {
public:
    explicit CoverPuzzle(const Request& request) {
        text::Reader* const read = request.at("matrix") ? text::read_matrix : text::read_dlx;
        read_field(request, "cover", [&](Lines& lines) { source_ = {lines, read, ""}; });
        for (const std::string& warning : source_.warnings()) notes.push_back(remark_of(warning));
    }

    Answer solve(const OnProgress& on_progress) override {
        const Result result = gavotte::solve(source_.problem(), {.on_progress = on_progress});
        if (!result.solution) return no_solution(why_none(source_.problem()));
        Answer answer{
            concat("This solution has ", counted(result.solution->options.size(), "option"), '.')};
        for (const Option option : *result.solution)
            answer.text += concat(source_.text(option), '\n');
        return answer;
    }

    Total count(const OnProgress& on_progress) override {
        return gavotte::count(source_.problem(), {.on_progress = on_progress});
    }

    std::string record(const Settings& settings, const Guide& guide) override {
        return record_search(source_.problem(), teach::Lesson{"Exact cover"}, settings, guide);
    }

private:
    text::Source source_;
};

}  // namespace

std::unique_ptr<Puzzle> read_cover(const Request& request) {
    return std::make_unique<CoverPuzzle>(request);
}

}  // namespace gavotte::playground
