// Counts the threads that the test program starts. A program's own pthread_create() takes the place
// of the system's, so this one sees them all, with no help from the library.
#include <dlfcn.h>
#include <pthread.h>

#include <atomic>

#include "test.hpp"

namespace {

using CreateThread = int(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*);

std::atomic<unsigned> started = 0;

}  // namespace

// A sanitizer must see each thread too. Clang links its version into the program, under this name.
extern "C" [[gnu::weak]] CreateThread __interceptor_pthread_create;  // NOLINT(*-identifier-naming)

// NOLINTNEXTLINE(*-inconsistent-declaration-parameter-name)
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                              void* (*run)(void*), void* argument) noexcept {
    static CreateThread* const create =
        __interceptor_pthread_create != nullptr
            ? __interceptor_pthread_create
            : reinterpret_cast<CreateThread*>(dlsym(RTLD_NEXT, "pthread_create"));
    ++started;
    return create(thread, attributes, run, argument);
}

unsigned test::threads_started_by(const std::function<void()>& action) {
    const unsigned before = started;
    action();
    return started - before;
}
