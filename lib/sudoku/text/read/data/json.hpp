#pragma once

#include <support/literal.hpp>

namespace gavotte::sudoku {

/// Reads the parser's next few tokens as JSON, and appends them. Returns false, having changed
/// nothing, if the text there is not JSON or the build has no nlohmann/json. Throws InputError.
bool read_json(LiteralParser& parser, std::deque<Token>& tokens);

}  // namespace gavotte::sudoku
