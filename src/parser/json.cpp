#include "parser/json.hpp"

namespace gridpath {

Json parse_json(const Source& source) {
    const std::string_view text = source.text();
    return reading_json("valid JSON", [&] {
        try {
            return Json::parse(text);
        } catch (const Json::parse_error& error) {
            const std::string_view message = error.what();
            throw Error(source.locate(text.data() + std::min(error.byte - 1, text.size())), "not valid JSON{}",
                        message.substr(std::min(message.find(": "), message.size()), 200));
        }
    });
}

} // namespace gridpath
