// --to svg: one sheet with a drawing of each packing. Nothing else may be printed beside it.
#include "problem_writer.hpp"
#include "shell/exit.hpp"

namespace gavotte::cli {
namespace {

/// A sheet's size is known only at the end, so the solutions are kept until then.
class SvgWriter : public ProblemWriter {
public:
    explicit SvgWriter(const packing::Letters* letters) : letters_(letters) {}

    void describe(std::string& /*out*/, const Solution& solution) override {
        const std::size_t cells = letters_->packing().puzzle.board.cells.size();
        const std::size_t most = packing::most_cells / std::max<std::size_t>(cells, 1);
        if (solutions_.size() == most)
            refuse_usage("a sheet holds ", counted(most, "solution"),
                         " of this board, and there are more; give --limit");
        solutions_.push_back(solution);
    }

    void solution(std::string& /*out*/, std::string_view /*description*/,
                  std::optional<BoundedCost> /*cost*/, bool /*is_first*/) const override {}
    void status(std::string& /*out*/, Status /*status*/) const override {}

    void finish(std::string& out) const override {
        if (!solutions_.empty()) out += svg_of(*letters_, solutions_);
    }

private:
    const packing::Letters* letters_;
    std::vector<Solution> solutions_;
};

}  // namespace

std::unique_ptr<ProblemWriter> make_svg_writer(const packing::Letters* letters) {
    return std::make_unique<SvgWriter>(letters);
}

}  // namespace gavotte::cli
