#include <cover/readers.hpp>
#include <gavotte/dlx.hpp>

namespace gavotte {
namespace {

Problem read_stream(std::istream& in, text::Reader* read) {
    Lines lines(in, text::longest_line);
    try {
        return read(lines, [](const Line& /*line*/, bool /*has_primary_item*/) {});
    } catch (const InputError& error) {
        throw ParseError(error.line(), error.what());
    }
}

}  // namespace

Problem read_dlx(std::istream& in) { return read_stream(in, text::read_dlx); }
Problem read_matrix(std::istream& in) { return read_stream(in, text::read_matrix); }

}  // namespace gavotte
