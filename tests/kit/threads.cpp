// Counts the threads that the test program starts. Its own pthread_create() takes the place of the
// system's, so it sees them all, with no help from the library.
#include <pthread.h>
#ifndef _WIN32
#include <dlfcn.h>
#endif

#include <atomic>
#include <utility>

#include "test.hpp"

namespace {

using CreateThread = int(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*);

std::atomic<unsigned> started = 0;

}  // namespace

// NOLINTBEGIN(*-identifier-naming, *-inconsistent-declaration-parameter-name)
#ifdef _WIN32

// The program is static, and the linker's --wrap gives the two functions these names.
extern "C" CreateThread __real_pthread_create;

extern "C" int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                                     void* (*run)(void*), void* argument) {
    ++started;
    return __real_pthread_create(thread, attributes, run, argument);
}

#else

#ifdef __linux__
// A sanitizer must see each thread too. Clang links its version into the program, under this name.
extern "C" [[gnu::weak]] CreateThread __interceptor_pthread_create;
#endif

namespace {

CreateThread* system_pthread_create() {
#ifdef __linux__
    if (__interceptor_pthread_create != nullptr) return __interceptor_pthread_create;
#endif
    return reinterpret_cast<CreateThread*>(dlsym(RTLD_NEXT, "pthread_create"));
}

// Only some systems declare it so.
constexpr bool never_throws = noexcept(
    pthread_create(std::declval<pthread_t*>(), nullptr, std::declval<void* (*)(void*)>(), nullptr));

}  // namespace

extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                              void* (*run)(void*), void* argument) noexcept(never_throws) {
    static CreateThread* const create = system_pthread_create();
    ++started;
    return create(thread, attributes, run, argument);
}

#endif
// NOLINTEND(*-identifier-naming, *-inconsistent-declaration-parameter-name)

unsigned test::threads_started_by(const std::function<void()>& action) {
    const unsigned before = started;
    action();
    return started - before;
}
