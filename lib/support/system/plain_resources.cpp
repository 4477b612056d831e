// Cores and memory on any system, as far as the standard library knows them.
#include <support/system.hpp>

#include <algorithm>
#include <thread>

namespace gavotte {

unsigned usable_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

void keep_freed_memory() {}

}  // namespace gavotte
