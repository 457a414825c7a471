#include "parser/input/decimal_commas.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace gridpath {

std::string_view DecimalCommas::plain(std::string_view field, char separator) {
    const std::string_view digits = field.substr(field.starts_with('-') ? 1 : 0);
    const bool may_group =
        digits.size() > 4 && digits.size() < 8 && digits[0] != '0' && is_one_of(digits[digits.size() - 4], ",.");
    if (!is_one_of(',', field)) {
        if (may_group && ambiguous_.empty()) {
            ambiguous_ = field;
        }
    } else {
        with_point_ = field;
        std::ranges::replace(with_point_, ',', '.');
        if (!parse_number(with_point_)) {
            return field;
        }
        // Only a spreadsheet whose decimal mark is the comma parts its fields with semicolons.
        if (may_group && separator != ';') {
            ambiguous_ = field;
        }
        field = with_point_;
        has_commas_ = true;
    }
    if (has_commas_ && !ambiguous_.empty()) {
        throw InputError(
            "the mark in {} could be a decimal point or group thousands; save the numbers without grouping, "
            "with one kind of decimal mark",
            in_quotes(ambiguous_));
    }
    return field;
}

} // namespace gridpath
