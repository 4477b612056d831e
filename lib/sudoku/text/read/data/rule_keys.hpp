// The members of a record that state a rule, such as "anti_knight": true.
#pragma once

#include <sudoku_text/parsed_puzzle.hpp>

#include "value.hpp"

namespace gavotte::sudoku {

/// Whether the value is other than false, null, zero and empty.
bool is_on(const Value& value);

/// Whether a key, as Value::key has it, looks like the name of a rule.
bool names_rule(std::string_view key);

/// Whether a member with this key can state a rule at all: by its name, or by listing some.
bool is_rule_key(std::string_view key);

/// The error for a rule that is not obeyed.
std::string lacking_rule(std::string_view name);

/// The note for a name that may be that of a rule, but is not obeyed.
std::string ignored_rule_note(std::string_view name);

/// Whether the member's key looks like a rule, and its value switches that on.
bool states_rule(const Value& member);

/// Gives the puzzle that rule, or an error that names it.
void obey_rule(const Value& member, ParsedPuzzle& parsed);

/// Whether the member may state a rule that cannot be made out: in prose, or by an unknown name.
bool may_state_rule(const Value& member);

}  // namespace gavotte::sudoku
