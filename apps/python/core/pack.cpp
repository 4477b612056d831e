#include <packing/read.hpp>
#include <packing/sets.hpp>

#include "bindings.hpp"
#include "interruption.hpp"
#include "settings.hpp"

namespace gavotte::python {
namespace {

using packing::Board;
using packing::Puzzle;
using packing::Source;

Source source_in(const std::string& name, nb::handle file) {
    Lines lines = to_lines(file, packing::longest_line);
    return Source::of_lines(name, lines);
}

/// With its warnings.
nb::tuple packing_puzzle(Source board, std::vector<Source> pieces, std::optional<Source> start,
                         const nb::dict& rules) {
    const Keywords keywords(rules);
    packing::Request request{std::move(board), std::move(pieces), std::move(start)};
    std::optional<std::pair<std::int64_t, std::int64_t>> each;
    keywords.read("grid", request.grid);
    keywords.read("each", each);
    keywords.read("holes", request.holes);
    keywords.read("flip", request.may_flip);
    keywords.read("gaps", request.allows_gaps);
    if (each) request.each = {each->first, each->second};
    nb::list warnings;
    try {
        const Puzzle puzzle =
            read_request(request, [&](const std::string& /*source*/, const std::string& warning) {
                warnings.append(to_str(warning));
            });
        return nb::make_tuple(puzzle, warnings);
    } catch (const packing::SourceError& error) {
        error.throw_as<InputError>();
    }
}

/// A puzzle as exact cover, and the way back from its solutions.
class Placements {
public:
    Placements(const Puzzle& puzzle, bool is_distinct, bool only_counts) {
        const packing::Keeping keeping = packing::keeping_for(is_distinct, only_counts);
        Interruption interruption;
        const StopCheck stop({interruption.token(), std::nullopt});
        packing_ = interruption.run(
            [&] { return std::make_unique<packing::Packing>(puzzle, keeping, stop); });
        letters_.emplace(*packing_);
    }

    FilteredProblem problem() const { return {packing_->problem, packing_->filter}; }
    nb::str proof() const { return to_str(packing_->proof); }
    nb::str why_none() const { return to_str(packing::why_none(*packing_)); }

    nb::tuple placement(std::uint32_t option) const {
        const auto& [piece, places] = packing_->placements.at(option);
        const Board& board = packing_->puzzle.board;
        nb::list cells;
        for (const std::uint32_t place : places) {
            const auto [layer, row, column] = board.cells[place];
            cells.append(is_flat(board.cells) ? nb::make_tuple(row, column)
                                              : nb::make_tuple(row, column, layer));
        }
        return nb::make_tuple(to_str(packing_->puzzle.pieces[piece].name), cells);
    }

    nb::str text(const std::vector<std::uint32_t>& options) const {
        std::string rows;
        write_text(rows, *letters_, {to_options(options)}, false);
        return to_str(rows);
    }

    nb::str svg(const std::vector<std::uint32_t>& options) const {
        return to_str(svg_of(*letters_, std::array{Solution{to_options(options)}}));
    }

    nb::str lesson(const nb::dict& keywords) const {
        return page_for(problem(), teach::packing_lesson(*letters_), Keywords(keywords));
    }

private:
    std::unique_ptr<packing::Packing> packing_;
    std::optional<packing::Letters> letters_;
};

}  // namespace

void bind_pack(nb::module_& module) {
    nb::enum_<packing::Grid>(module, "PackingGrid")
        .value("square", packing::Grid::square)
        .value("hexagon", packing::Grid::hexagon)
        .value("triangle", packing::Grid::triangle)
        .value("sphere", packing::Grid::sphere);
    nb::class_<Source>(module, "PackingSource")
        .def_static("of_word", &Source::of_word)
        .def_static("of_file", source_in);
    nb::class_<Puzzle>(module, "PackingPuzzle")
        .def("area_mismatch", packing::area_mismatch)
        .def("summary", packing::summary_of);
    nb::class_<Placements>(module, "Placements")
        .def(nb::init<const Puzzle&, bool, bool>())
        .def("problem", &Placements::problem, nb::keep_alive<0, 1>())
        .def("proof", &Placements::proof)
        .def("why_none", &Placements::why_none)
        .def("placement", &Placements::placement)
        .def("text", &Placements::text)
        .def("svg", &Placements::svg)
        .def("lesson", &Placements::lesson);
    module.def("is_board_size", packing::is_board_size);
    module.def("is_set_name", packing::is_set_name);
    module.def("wins_over_file", packing::wins_over_file);
    module.def("set_names", [] {
        return std::vector(packing::set_names().begin(), packing::set_names().end());
    });
    module.def("packing_puzzle", packing_puzzle, nb::arg(), nb::arg(), nb::arg().none(), nb::arg());
}

}  // namespace gavotte::python
