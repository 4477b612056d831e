// Users' words in error messages.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gavotte {

/// The text in quotes, cut short if it is long, with '?' for control characters.
std::string in_quotes(std::string_view text);

/// "; did you mean 'count'?" if one of `names` is near `word`, and otherwise nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> names);

}  // namespace gavotte
