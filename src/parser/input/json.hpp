#pragma once

#include "parser/input/source.hpp"

#include <nlohmann/json.hpp>

namespace gridpath {

using Json = nlohmann::json;

/// Errors name their place. A list of 32-bit whole numbers under `packed_key` becomes a binary value of their
/// bytes, which for a map's tiles takes a tenth of the memory.
Json parse_json(const Source& source, std::string_view packed_key = {});

/// Runs `read`, turning a missing key or a wrong type into an Error that says what the file should have been.
template <class Read> auto reading_json(std::string_view what, Read read) {
    try {
        return read();
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw InputError("this is not {}: {}", what, message.substr(message.find(' ') + 1));
    }
}

/// Calls `visit(value, line_number)` for each line that is not blank. Errors name the line, and say that it should have
/// been `what`.
void for_each_json_line(const Source& source, std::string_view what,
                        const std::function<void(const Json&, std::size_t)>& visit);

} // namespace gridpath
