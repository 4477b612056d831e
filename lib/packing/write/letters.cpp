#include <packing/write.hpp>
#include <support/text.hpp>

#include <set>

namespace gavotte::packing {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/// For each option of the solution, the earlier ones that it touches within a layer.
std::vector<std::set<std::size_t>> contacts(const Packing& packing, const Solution& solution) {
    const Board& board = packing.puzzle.board;
    std::vector<std::optional<std::size_t>> owners(board.cells.size());
    std::vector<std::set<std::size_t>> touched(solution.options.size());
    for (std::size_t i = 0; i < touched.size(); ++i) {
        const Placement& placement = packing.placements[solution.options[i].index];
        for (const std::uint32_t cell : placement.cells) {
            for (const Point step : lattice_of(board).kind_of(board.cells[cell]).steps) {
                if (step.layer != 0) continue;
                const std::optional<std::size_t> next = find(board.cells, board.cells[cell] + step);
                if (next && owners[*next]) touched[i].insert(*owners[*next]);
            }
        }
        for (const std::uint32_t cell : placement.cells) owners[cell] = i;
    }
    return touched;
}

}  // namespace

std::string own_letters(std::span<const Piece> pieces) {
    std::string own(pieces.size(), '*'), spare(alphabet);
    const auto give = [&](std::size_t piece, char letter) {
        if (own[piece] == '*' && std::erase(spare, letter) > 0) own[piece] = letter;
    };
    for (const bool whole_name : {true, false})
        for (std::size_t piece = 0; piece < pieces.size(); ++piece)
            if (!whole_name || pieces[piece].name.size() == 1) give(piece, pieces[piece].name[0]);
    for (std::size_t piece = 0; piece < pieces.size() && spare.size() > 10; ++piece)
        give(piece, spare[0]);
    return own;
}

Letters::Letters(const Packing& packing)
    : packing_(packing), own_(own_letters(packing.puzzle.pieces)), spare_(alphabet) {
    std::erase_if(spare_, [&](char letter) { return own_.find(letter) != std::string::npos; });
}

std::vector<Letters::Mark> Letters::marks(const Solution& solution) const {
    const bool has_few = std::ssize(own_) <= colours;
    const bool all_differ =
        has_few && std::ranges::all_of(packing_.puzzle.pieces,
                                       [](const Piece& p) { return p.copies.most == 1; });
    const auto touched = all_differ ? std::vector<std::set<std::size_t>>(solution.options.size())
                                    : contacts(packing_, solution);
    std::vector<Mark> marks;
    std::size_t next_spare = 0;
    for (std::size_t i = 0; i < touched.size(); ++i) {
        const auto piece_at = [&](std::size_t k) {
            return packing_.placements[solution.options[k].index].piece;
        };
        const auto touches = [&](auto Mark::*part, auto value) {
            return std::ranges::any_of(
                touched[i], [&](std::size_t other) { return marks[other].*part == value; });
        };
        const bool is_first_copy = i == 0 || piece_at(i - 1) != piece_at(i);
        Mark mark{is_first_copy ? own_[piece_at(i)] : '*',
                  static_cast<int>(has_few ? piece_at(i) * std::size_t{colours} / own_.size()
                                           : 5 * piece_at(i) % colours)};
        for (std::size_t tries = 0;
             tries < spare_.size() && (mark.letter == '*' || touches(&Mark::letter, mark.letter));
             ++tries)
            mark.letter = spare_[next_spare++ % spare_.size()];
        for (int tries = 0; !has_few && tries < colours && touches(&Mark::colour, mark.colour);
             ++tries)
            mark.colour = (mark.colour + 1) % colours;
        if (!is_first_copy) mark.colour = marks.back().colour;
        marks.push_back(mark);
    }
    return marks;
}

}  // namespace gavotte::packing
