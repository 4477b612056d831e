// libFuzzer's entry. The environment variable GAVOTTE_READER says which reader gets the bytes.
#include <cstdint>
#include <cstdlib>

#include "readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("GAVOTTE_READER");
    static test::FuzzTarget* const target = test::fuzz_targets().at(name != nullptr ? name : "");
    target({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
