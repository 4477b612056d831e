#include "engine.hpp"

#include "bits.hpp"
#include "cells.hpp"
#include "rich_links.hpp"

namespace gavotte::detail {
namespace {

/// A step of `bits` reads the whole matrix, eight words at a time; one of `cells` moves the entries
/// of the options that it rules out.
bool is_dense(const Matrix& matrix) {
    const std::uint64_t columns = matrix.item_count() + matrix.colours.size();
    const std::uint64_t words = columns * (matrix.option_count() / 64 + 1);
    // It also keeps a state for each option taken, and multiplicities can make those many.
    const std::uint64_t options = matrix.option_count();
    const bool deep = matrix.has_multiplicities && options > 8192;
    return words <= 2 * matrix.cells.size() && words <= 1 << 18 && !deep &&
           options <= Key::most_options;
}

}  // namespace

std::unique_ptr<Engine> make_engine(const Matrix& matrix, const Settings& settings) {
    using enum gavotte::Engine;
    const Branching branching(matrix, settings.branch);
    if (settings.engine == links) {
        const bool plain = !matrix.has_multiplicities && matrix.colours.size() == 0 &&
                           settings.branch == Branch::fewest;
        if (plain) return std::make_unique<Links>(matrix, Reporter(settings.observer));
        return std::make_unique<RichLinks>(matrix, branching, Reporter(settings.observer));
    }
    if (settings.engine == bits || (settings.engine == automatic && is_dense(matrix)))
        return std::make_unique<Bits>(matrix, branching);
    return std::make_unique<Cells>(matrix, branching);
}

}  // namespace gavotte::detail
