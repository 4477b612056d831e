#pragma once

#include <gavotte/events.hpp>

#include "model/names.hpp"

namespace gavotte::detail {

/// Tells events to an observer, if there is one. Defining GAVOTTE_NO_EVENTS compiles that out,
/// which lets the benchmark measure what it costs to ask.
class Reporter {
public:
    explicit Reporter(const Observer& observer) : observer_(observer ? &observer : nullptr) {}

    explicit operator bool() const {
#ifdef GAVOTTE_NO_EVENTS
        return false;
#else
        return __builtin_expect(static_cast<long>(observer_ != nullptr), 0) != 0;
#endif
    }

    void operator()(Event::Kind kind, Index item = none, Index option = none) const {
        if (*this) tell({kind}, item, option);
    }

    [[gnu::cold, gnu::noinline]] void tell(Event event, Index item, Index option) const {
        if (item != none) event.item = {item};
        if (option != none) event.option = {option};
        (*observer_)(event);
    }

private:
    const Observer* observer_;
};

}  // namespace gavotte::detail
