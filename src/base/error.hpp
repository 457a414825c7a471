#pragma once

#include "gridpath/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace gridpath {

/// Bad input or usage, with a message in fmt's notation that names the cause.
class InputError : public Error {
public:
    template <class... Args>
    explicit InputError(fmt::format_string<Args...> message, Args&&... args)
        : Error(Cause::bad_input, {}, fmt::format(message, std::forward<Args>(args)...)) {}

    template <class... Args>
    InputError(Location where, fmt::format_string<Args...> message, Args&&... args)
        : Error(Cause::bad_input, std::move(where), fmt::format(message, std::forward<Args>(args)...)) {}
};

/// Runs `work`. An Error without a location, or a lack of memory, is reported at `where`.
template <class Work> auto with_location(const Location& where, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.placed_at(where);
    } catch (const std::bad_alloc&) {
        throw InputError(where, "out of memory");
    }
}

} // namespace gridpath
