#include <cover/source.hpp>
#include <cover/why_none.hpp>
#include <support/concat.hpp>

#include "puzzle.hpp"

namespace gavotte::playground {
namespace {

class CoverPuzzle : public Puzzle {
public:
    explicit CoverPuzzle(const Request& request) {
        text::Reader* const read = request.at("matrix") ? text::read_matrix : text::read_dlx;
        read_field(request, "cover", [&](Lines& lines) { source_ = {lines, read}; });
        for (const auto& [line, text] : source_.warnings()) notes.push_back({"cover", line, text});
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
