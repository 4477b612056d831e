#pragma once

#include <support/text.hpp>

#include <string>
#include <vector>

namespace gavotte::sudoku {

/// A value of JSON or of a program's literal: an atom, or a list of parts. In a *record*, the parts
/// have keys.
struct Value {
    bool is_atom() const { return bracket == 0; }

    std::size_t line = 0;
    /// In capitals, and with only its letters and digits: "ANTIKNIGHT" for "anti_knight".
    std::string key{};
    std::string key_as_written{};

    std::string text{};
    bool is_quoted = false;

    char bracket = 0;
    std::vector<Value> parts{};
    bool is_record = false;
    /// Whether it has other parts too, which came earlier, come later, or are lost.
    bool is_partial = false;
    /// It tells the lists and records of a document apart, in whichever slice they are.
    std::size_t number = 0;
};

/// The text as Value::key has it.
inline std::string as_key(std::string_view text) {
    std::string key;
    for (const char mark : text)
        if (is_alphanumeric(mark)) key += to_upper(mark);
    return key;
}

}  // namespace gavotte::sudoku
