#include "gridpath/error.hpp"

#include <utility>

namespace gridpath {

std::string Location::text() const {
    std::string place = file;
    for (const std::size_t number : {line, column}) {
        if (number != 0) {
            place.append(":").append(std::to_string(number));
        }
    }
    return place;
}

Error::Error(Cause cause, Location where, const std::string& message)
    : std::runtime_error(message), cause_(cause), where_(std::move(where)) {}

std::string Error::text() const { return where_.file.empty() ? what() : where_.text() + ": " + what(); }

Error Error::placed_at(const Location& where) const { return {cause_, where_.file.empty() ? where : where_, what()}; }

} // namespace gridpath
