#pragma once

#ifdef _WIN32
#include <pthread.h>
#endif

namespace gavotte {

/// This thread's own T, which lasts until the thread ends. Each use needs a type of its own.
///
/// Use it instead of a thread_local that has a destructor. MinGW frees the memory of such a
/// variable before it runs the destructor, so there the T lies on the heap.
template <class T>
T& per_thread() {
#ifdef _WIN32
    static const pthread_key_t owner = [] {
        pthread_key_t key{};
        ::pthread_key_create(&key, [](void* ended) { delete static_cast<T*>(ended); });
        return key;
    }();
    thread_local T* value = nullptr;
    if (value == nullptr) {
        value = new T();
        ::pthread_setspecific(owner, value);
    }
    return *value;
#else
    thread_local T value;
    return value;
#endif
}

}  // namespace gavotte
