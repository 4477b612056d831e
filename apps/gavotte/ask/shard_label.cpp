// Stored results hold these labels, so their form must stay:   FORMAT;explained;JUDGE_WORDS;WHY
// The last three fields may be empty.
#include "shard_label.hpp"

#include <support/concat.hpp>

namespace gavotte::cli {

ShardLabel ShardLabel::read(std::string_view text) {
    const auto pop_field = [&] {
        const std::string_view field = text.substr(0, text.find(';'));
        text.remove_prefix(std::min(field.size() + 1, text.size()));
        return std::string(field);
    };
    ShardLabel label{pop_field(), {}};
    NoSolution& if_none = label.if_none;
    if (!pop_field().empty()) if_none.way = NoSolution::Way::note_for_count_too;
    if_none.judge_words = pop_field();
    if (!if_none.judge_words.empty()) if_none.way = NoSolution::Way::judge_words;
    if_none.why = [why = std::string(text)] { return why; };
    return label;
}

std::string ShardLabel::text() const {
    const bool is_explained = if_none.way == NoSolution::Way::note_for_count_too;
    return concat(format, ';', is_explained ? "explained" : "", ';', if_none.judge_words, ';',
                  if_none.why());
}

}  // namespace gavotte::cli
