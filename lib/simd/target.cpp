#include "simd/target.hpp"

#include <gavotte/simd.hpp>
#include <support/concat.hpp>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace gavotte {
namespace {

using simd::Target;

constexpr std::array best_first{Target::avx512, Target::avx2, Target::neon, Target::portable};

std::string_view name(Target target) {
    constexpr std::array names{"avx512", "avx2", "neon", "portable"};
    return names.at(static_cast<std::size_t>(target));
}

bool available(Target target) {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (target == Target::avx2)
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
               __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    if (target == Target::avx512)
        return available(Target::avx2) && __builtin_cpu_supports("avx512f") &&
               __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512vl");
#elif defined(__aarch64__)
    if (target == Target::neon) return true;
#endif
    return target == Target::portable;
}

Target choose_target() {
    const char* variable = std::getenv("GAVOTTE_SIMD");
    const std::string_view wanted = variable != nullptr ? variable : "";
    std::string choices;
    for (const Target target : best_first) {
        if (!available(target)) continue;
        if (wanted.empty() || wanted == name(target)) return target;
        choices += concat(choices.empty() ? "" : ", ", name(target));
    }
    throw std::runtime_error(concat("GAVOTTE_SIMD asks for '", wanted,
                                    "', which this processor lacks; it has ", choices));
}

}  // namespace

simd::Target simd::target() {
    static const Target chosen = choose_target();
    return chosen;
}

bool simd::has_fast_pext() {
#ifdef __x86_64__
    return target() != Target::portable && !__builtin_cpu_is("amdfam15h") &&
           !__builtin_cpu_is("amdfam17h");
#else
    return false;
#endif
}

bool simd::has_vector_popcount() {
#ifdef __x86_64__
    return target() == Target::avx512 && __builtin_cpu_supports("avx512vpopcntdq");
#else
    return false;
#endif
}

std::string_view instruction_set() { return name(simd::target()); }

}  // namespace gavotte
