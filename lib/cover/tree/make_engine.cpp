#include "make_engine.hpp"

#include "engines/bits/bits.hpp"
#include "engines/cells/cells.hpp"
#include "engines/links/rich_links.hpp"

namespace gavotte::detail {
namespace {

/// Whether `bits` is likely to beat `cells`. A step of `bits` reads the whole matrix, though
/// several words at a time. One of `cells` touches only the entries of the options that it rules
/// out.
bool is_dense(const Matrix& matrix) {
    const std::uint64_t columns = matrix.item_count() + matrix.colours.size();
    const std::uint64_t words = columns * (matrix.option_count() / 64 + 1);
    // `bits` also keeps a state for each option taken, and multiplicities can make those many.
    const std::uint64_t options = matrix.option_count();
    const bool deep = matrix.has_multiplicities && options > 8192;
    return words <= 2 * matrix.entries.size() && words <= 1 << 18 && !deep &&
           options <= Key::most_options;
}

}  // namespace

std::unique_ptr<EngineState> make_engine(const Matrix& matrix, const Settings& settings) {
    using enum Engine;
    const Engine engine = engine_in_use(settings);
    const ItemRanker ranker(matrix, settings.branch);
    if (engine == links) {
        const bool plain = !matrix.has_multiplicities && matrix.colours.size() == 0 &&
                           settings.branch == Branch::fewest;
        if (plain) return std::make_unique<Links>(matrix, Reporter(settings.observer));
        return std::make_unique<RichLinks>(matrix, ranker, Reporter(settings.observer));
    }
    if (engine == bits || (engine == automatic && is_dense(matrix)))
        return std::make_unique<Bits>(matrix, ranker);
    return std::make_unique<Cells>(matrix, ranker);
}

}  // namespace gavotte::detail
