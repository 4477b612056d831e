#include <packing/write.hpp>
#include <support/text.hpp>

#include <set>

namespace gavotte::packing {
namespace {

/// For each option of the solution, the earlier ones that it touches.
std::vector<std::set<std::size_t>> contacts(const Packing& packing, const Solution& solution) {
    const Board& board = packing.puzzle.board;
    std::vector<std::optional<std::size_t>> owners(board.cells.size());
    std::vector<std::set<std::size_t>> touched(solution.options.size());
    for (std::size_t i = 0; i < touched.size(); ++i) {
        const Placement& placement = packing.placements[solution.options[i].index];
        for (const std::uint32_t cell : placement.cells)
            for (const Point step : {Point{0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {0, -1, 0}})
                if (const auto next = board.find(board.cells[cell] + step); next && owners[*next])
                    touched[i].insert(*owners[*next]);
        for (const std::uint32_t cell : placement.cells) owners[cell] = i;
    }
    return touched;
}

}  // namespace

Letters::Letters(const Packing& packing)
    : packing_(packing), spare_("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789") {
    const std::vector<Piece>& pieces = packing.puzzle.pieces;
    own_.resize(pieces.size());
    const auto give = [&](std::size_t piece, char letter) {
        if (own_[piece] == 0 && std::erase(spare_, letter) > 0) own_[piece] = letter;
    };
    for (const bool whole_name : {true, false})
        for (std::size_t piece = 0; piece < pieces.size(); ++piece)
            if (!whole_name || pieces[piece].name.size() == 1) give(piece, pieces[piece].name[0]);
    for (std::size_t piece = 0; piece < pieces.size() && spare_.size() > 10; ++piece)
        give(piece, spare_[0]);
}

std::string Letters::own() const {
    std::string letters = own_;
    std::ranges::replace(letters, '\0', '*');
    return letters;
}

std::vector<Letters::Mark> Letters::marks(const Solution& solution) const {
    const bool all_differ = std::ssize(own_) <= colours &&
                            std::ranges::all_of(packing_.puzzle.pieces,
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
        Mark mark{is_first_copy ? own_[piece_at(i)] : '\0',
                  static_cast<int>(all_differ ? piece_at(i) * std::size_t{colours} / own_.size()
                                              : 5 * i % colours)};
        for (std::size_t tries = 0;
             tries < spare_.size() && (mark.letter == 0 || touches(&Mark::letter, mark.letter));
             ++tries)
            mark.letter = spare_[next_spare++ % spare_.size()];
        if (mark.letter == 0) mark.letter = '*';
        for (int tries = 0; tries < colours && touches(&Mark::colour, mark.colour); ++tries)
            mark.colour = (mark.colour + 1) % colours;
        marks.push_back(mark);
    }
    return marks;
}

}  // namespace gavotte::packing
