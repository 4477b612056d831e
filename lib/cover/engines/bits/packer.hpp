#pragma once

#include "bit_matrix.hpp"
#include "model/needs.hpp"

namespace gavotte::detail {

/// Makes a BitMatrix of some options of a problem, in a time that depends on those options alone.
class Packer {
public:
    Packer(const Matrix& matrix, ItemRanker ranker)
        : matrix_(matrix),
          ranker_(ranker),
          slot_of_(matrix.item_count() + matrix.colours.size(), none) {}

    /// Completes a bit matrix whose `options` are set, and writes its first state. Its items are
    /// the primary items of those options, and any that `bits.items` holds already. Returns false
    /// if that would take more than `most_words`.
    bool pack(BitMatrix& bits, const Needs& needs, Words& state, std::size_t most_words);

    /// Writes the keep row of an option of the matrix that was packed last.
    void write_keep_row(const BitMatrix& bits, Index place, Word* row) const;

private:
    /// Numbers the *uses*: each item, and each item in each of its colours.
    Index use_of(Matrix::Entry entry) const {
        return entry.colour == none ? entry.item : matrix_.item_count() + entry.colour;
    }

    void number_uses(BitMatrix& bits);
    void add_use(Matrix::Entry entry);
    void set_columns(BitMatrix& bits);

    const Matrix& matrix_;
    ItemRanker ranker_;
    std::vector<Matrix::Entry> uses_;  // the primary items first, by place
    std::vector<Index> slot_of_;       // where each use is in `uses_`
    Words clashes_;                    // for each use, the options that it rules out
};

}  // namespace gavotte::detail
