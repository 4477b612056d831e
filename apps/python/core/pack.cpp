#include <packing/read.hpp>
#include <support/refuse.hpp>

#include "bindings.hpp"
#include "interruption.hpp"
#include "settings.hpp"

namespace gavotte::python {
namespace {

using packing::Board;
using packing::Piece;
using packing::Puzzle;

nb::tuple board_in(nb::handle file) {
    Lines lines = to_lines(file, packing::longest_line);
    const Board board = packing::read_board(lines);
    return nb::make_tuple(board, to_str(warning_for(board)));
}

nb::tuple pieces_in(nb::handle file, const Board& board) {
    Lines lines = to_lines(file, packing::longest_line);
    const std::vector<Piece> pieces = packing::read_pieces(lines);
    if (const std::string mismatch = layer_mismatch(board, pieces); !mismatch.empty())
        refuse(mismatch);
    return nb::make_tuple(pieces, to_str(packing::warning_for(pieces)));
}

Puzzle packing_puzzle(Board board, std::vector<Piece> pieces, bool may_flip, bool allows_gaps) {
    Puzzle puzzle{std::move(board), std::move(pieces), may_flip, allows_gaps};
    if (const std::string mismatch = flip_mismatch(puzzle); !mismatch.empty()) refuse(mismatch);
    return puzzle;
}

/// A puzzle as exact cover, and the way back from its solutions.
class Placements {
public:
    Placements(const Puzzle& puzzle, bool distinct) {
        Interruption interruption;
        const StopCheck stop({interruption.token(), std::nullopt});
        packing_ = interruption.run(
            [&] { return std::make_unique<packing::Packing>(puzzle, distinct, stop); });
        letters_.emplace(*packing_);
    }

    FilteredProblem problem() const { return {packing_->problem, packing_->filter}; }
    nb::str why_none() const { return to_str(packing::why_none(*packing_)); }

    nb::tuple placement(std::uint32_t option) const {
        const auto& [piece, places] = packing_->placements.at(option);
        const Board& board = packing_->puzzle.board;
        nb::list cells;
        for (const std::uint32_t place : places) {
            const auto [layer, row, column] = board.cells[place];
            cells.append(board.is_flat() ? nb::make_tuple(row, column)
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
    nb::class_<Board>(module, "Board").def("make_hole", &Board::make_hole);
    const nb::class_<Piece> piece(module, "Piece");
    nb::class_<Puzzle>(module, "PackingPuzzle")
        .def("area_mismatch", packing::area_mismatch)
        .def("summary", packing::summary_of);
    nb::class_<Placements>(module, "Placements")
        .def(nb::init<const Puzzle&, bool>())
        .def("problem", &Placements::problem, nb::keep_alive<0, 1>())
        .def("why_none", &Placements::why_none)
        .def("placement", &Placements::placement)
        .def("text", &Placements::text)
        .def("svg", &Placements::svg)
        .def("lesson", &Placements::lesson);
    module.attr("catalogue") = std::vector(packing::catalogue.begin(), packing::catalogue.end());
    module.def("board_of_size", packing::board_of_size);
    module.def("pieces_named", packing::pieces_named);
    module.def("read_board", board_in);
    module.def("read_pieces", pieces_in);
    module.def("packing_puzzle", packing_puzzle);
}

}  // namespace gavotte::python
