#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <utility>

namespace gridpath {

/// A place in a file. Lines and columns count from 1, and 0 means unknown.
struct Location {
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;

    /// As compilers write it: `file:line:column`.
    [[nodiscard]] std::string text() const {
        std::string place = file;
        for (const std::size_t number : {line, column}) {
            if (number != 0) {
                place.append(":").append(std::to_string(number));
            }
        }
        return place;
    }
};

/// Bad input or usage. The message names the cause and, where there is one, the way out.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)) {}

    template <class... Args>
    Error(Location where, fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error(fmt::format(message, std::forward<Args>(args)...)), where_(std::move(where)) {}

    [[nodiscard]] const Location& where() const { return where_; }
    [[nodiscard]] std::string text() const { return where_.file.empty() ? what() : where_.text() + ": " + what(); }

    /// The same error, at `where` unless it has a place already.
    [[nodiscard]] Error placed_at(const Location& where) const {
        return {where_.file.empty() ? where : where_, "{}", what()};
    }

private:
    Location where_;
};

/// Runs `work`. An Error without a location, or a lack of memory, is reported at `where`.
template <class Work> auto with_location(const Location& where, Work work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.placed_at(where);
    } catch (const std::bad_alloc&) {
        throw Error(where, "out of memory");
    }
}

} // namespace gridpath
