#pragma once

#include <string>
#include <string_view>

namespace gridpath {

/// Turns the decimal commas of one table into points, and refuses a mark that could group thousands instead.
class DecimalCommas {
public:
    /// `separator` parts the table's fields. The result is valid until the next call.
    std::string_view plain(std::string_view field, char separator);

private:
    bool has_commas_ = false;
    std::string ambiguous_;
    std::string with_point_;
};

} // namespace gridpath
