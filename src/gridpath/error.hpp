#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace gridpath {

/// A place in a file. Lines and columns count from 1, and 0 means unknown.
struct Location {
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;

    /// As compilers write it: `file:line:column`.
    [[nodiscard]] std::string text() const;
};

/// All that the library throws, besides std::bad_alloc. That there is no route is an answer, and no error.
class Error : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        bad_input,
        /// The algorithm cannot honour the map or the rules.
        unsupported,
        /// An index would not fit Options::memory_budget.
        memory_budget,
    };

    Error(Cause cause, Location where, const std::string& message);

    [[nodiscard]] Cause cause() const { return cause_; }
    /// Its file is empty if no file is to blame.
    [[nodiscard]] const Location& where() const { return where_; }
    /// The place, if there is one, and then what().
    [[nodiscard]] std::string text() const;
    /// The same error, at `where` unless it has a place already.
    [[nodiscard]] Error placed_at(const Location& where) const;

private:
    Cause cause_;
    Location where_;
};

} // namespace gridpath
