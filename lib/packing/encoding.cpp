// The public calls of <gavotte/packing.hpp>.
#include <packing/read.hpp>
#include <packing/write.hpp>
#include <support/refuse.hpp>

#include <algorithm>

namespace gavotte::packing {

Puzzle read_puzzle(const Description& description) {
    try {
        Request request{.board = board_source("the board", description.board),
                        .grid = description.grid,
                        .each = description.each,
                        .holes = description.holes,
                        .may_flip = description.may_flip,
                        .allows_gaps = description.allows_gaps};
        for (const std::string& text : description.pieces)
            for (Source& source : piece_sources("the pieces", text))
                request.pieces.push_back(std::move(source));
        if (!description.start.empty())
            request.start = Source::of_text("the start", description.start);
        return read_request(request,
                            [&](const std::string& /*source*/, const std::string& warning) {
                                if (description.on_warning) description.on_warning(warning);
                            });
    } catch (const SourceError& error) {
        error.throw_as<ParseError>();
    }
}

struct Encoding::State {
    State(Puzzle puzzle, Keeping keeping) : packing(checked(std::move(puzzle)), keeping) {}

    /// With its options in order.
    Solution sound(Solution solution) const {
        if (const Verification verification = verify(packing.problem, solution); !verification)
            refuse("this is no solution: ", verification.fault);
        std::ranges::sort(solution.options);
        return solution;
    }

    Packing packing;
    Letters letters{packing};
};

Encoding::Encoding(Puzzle puzzle, Which which)
    : state_(std::make_shared<State>(std::move(puzzle), keeping_for(which == Which::distinct))) {}

const Puzzle& Encoding::puzzle() const { return state_->packing.puzzle; }
const Problem& Encoding::problem() const { return state_->packing.problem; }

Settings Encoding::settings(Settings yours) const {
    if (const auto& own = state_->packing.filter)
        yours.filter = [own, first = yours.filter](const Solution& solution) {
            return (!first || first(solution)) && own(solution);
        };
    return yours;
}

std::string Encoding::why_impossible() const {
    const std::string mismatch = area_mismatch(puzzle());
    if (!mismatch.empty()) return mismatch;
    return state_->packing.misfit ? why_none(state_->packing) : state_->packing.proof;
}

std::vector<PlacedPiece> Encoding::placed(const Solution& solution) const {
    std::vector<PlacedPiece> pieces;
    for (const Option option : state_->sound(solution)) {
        const Placement& placement = state_->packing.placements[option.index];
        pieces.push_back({placement.piece, state_->packing.cells_of(placement)});
    }
    return pieces;
}

std::string Encoding::to_text(const Solution& solution) const {
    std::string text;
    write_text(text, state_->letters, state_->sound(solution), false);
    return text;
}

std::string Encoding::to_svg(const Solution& solution) const {
    return svg_of(state_->letters, std::array{state_->sound(solution)});
}

Total count(const Puzzle& puzzle, Which which, const Settings& settings) {
    if (settings.filter || settings.observer || !settings.assumptions.taken.empty() ||
        !settings.assumptions.banned.empty())
        refuse("a count of a puzzle takes no assumptions, filter or observer; count an Encoding");
    const Total none{0, true, Outcome::exhausted};
    const Stopper stopper(settings.stop, settings.time_limit);
    Puzzle sound = checked(puzzle);
    if (!area_mismatch(sound).empty()) return none;
    const Keeping keeping = keeping_for(which == Which::distinct, settings.checkpoint.path.empty());
    try {
        const Packing packing(std::move(sound), keeping, StopCheck(stopper));
        if (!packing.proof.empty()) return none;
        Settings rest = settings;
        rest.filter = packing.filter;
        rest.time_limit = stopper.time_left();
        return gavotte::count(packing.problem, rest);
    } catch (const Stopped&) {
        return {};
    }
}

}  // namespace gavotte::packing
