// Every reader, as a function of bytes. Each may refuse its input in the documented way, and must
// otherwise give something sound; anything else throws or crashes.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace test {

using FuzzTarget = void(std::string_view bytes);

const std::map<std::string, FuzzTarget*>& fuzz_targets();

}  // namespace test
