// Stored results hold these labels, so their form must stay:   SHAPE;ZERO;VERDICT;WHY
#include "shard_label.hpp"

#include <support/concat.hpp>

#include <algorithm>

namespace gavotte::cli {
namespace {

constexpr std::array<std::string_view, 3> shapes{"line", "block", "json"};

std::string_view pop_field(std::string_view& text) {
    const std::string_view field = text.substr(0, text.find(';'));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    return field;
}

}  // namespace

std::string label_of(const Subject& subject) {
    return concat(shapes.at(static_cast<std::size_t>(subject.shape)), ';',
                  subject.explains_zero ? "explained" : "", ';', subject.verdict_if_none, ';',
                  subject.why_none ? subject.why_none() : "");
}

Subject subject_of(std::string_view label) {
    const auto* const shape = std::ranges::find(shapes, pop_field(label));
    Subject subject{
        .name = "gavotte",
        .problem = {},
        .shape = shape == shapes.end() ? Shape::line : static_cast<Shape>(shape - shapes.begin())};
    subject.explains_zero = !pop_field(label).empty();
    subject.verdict_if_none = pop_field(label);
    subject.why_none = [label] { return std::string(label); };
    return subject;
}

}  // namespace gavotte::cli
